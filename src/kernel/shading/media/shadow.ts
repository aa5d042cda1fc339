import { black, exceeds, scaled, white } from '../../math/color';
import { markScratch, releaseScratch } from '../../memory/scratch';
import { Ray } from '../../ray';
import { retouched } from '../../textures/retouch/apply';
import { world } from '../../world';
import { findHit } from '../hit';
import { MediaMaterial } from './material';
import { NEGLIGIBLE } from './settings';

/** Not an eye ray's, so that its hits are not counted as such. */
const SHADOW_DEPTH = 0;

/** What is left of a light after the surfaces and media along a shadow ray that nothing opaque blocks. */
export function filteredInOrder(ray: Ray): v128 {
  const start = ray.tMin;
  const length = ray.tMax;
  const mark = markScratch();
  ray.stopsAtAnyHit = false;
  let share = white();
  let clarity: f32 = 1;
  let hit = findHit(world.root, ray, SHADOW_DEPTH);
  while (hit !== null && exceeds(share, NEGLIGIBLE)) {
    const site = hit.shape.isCompound ? retouched(hit) : null;
    const material = site === null ? changetype<MediaMaterial>(hit.surface) : site.material;
    if (clarity !== 1) share = scaled(share, clarity ** (ray.tMax - ray.tMin));
    share = f32x4.mul(share, material.transmission);
    clarity = hit.isOnFront ? material.clarity : 1;
    ray.continuePast(hit.clearance);
    ray.tMax = length;
    releaseScratch(mark);
    hit = findHit(world.root, ray, SHADOW_DEPTH);
  }
  ray.tMin = start;
  return exceeds(share, NEGLIGIBLE) ? share : black();
}
