import { findOccluder, Passage } from '../bvh/shadow';
import { count } from '../counters';
import { black } from '../math/color';
import { borrow, borrowBytes } from '../memory/scratch';
import { Ray } from '../ray';
import { Hit } from '../shading/hit';
import { intersectShape } from '../shapes/dispatch';
import { Shape } from '../shapes/shape';
import { Counter, RayKind } from '../shared/kinds';
import { world } from '../world';
import { Light } from './light';

const CACHE_SLOTS = 256;

/** The shape that last blocked each light at each depth (Haines and Greenberg, 1986). It only ever saves time. */
let occluders: usize = 0;

export function startOccluderCache(): void {
  occluders = borrowBytes(CACHE_SLOTS * sizeof<usize>());
  memory.fill(occluders, 0, CACHE_SLOTS * sizeof<usize>());
}

/** The share of the light that reaches a hit along a ray that starts there and ends at the light. */
export function visibility(hit: Hit, light: Light, ray: Ray, filtersAtExit: bool): v128 {
  count(Counter.ShadowRays);
  ray.skipped = hit.shapeBehind(ray.direction);
  ray.faceShift = RayKind.Shadow;
  ray.stopsAtAnyHit = true;
  ray.shearZ = 0;

  const slot = occluders + <usize>((light.number * 8 + hit.depth) & (CACHE_SLOTS - 1)) * sizeof<usize>();
  const suspect = load<Shape | null>(slot);
  if (suspect !== null && suspect !== ray.skipped && intersectShape(suspect, ray)) return black();

  const passage = borrow<Passage>();
  passage.filtersAtExit = filtersAtExit;
  const occluder = findOccluder(world.root, ray, passage);
  store<Shape | null>(slot, occluder);
  return occluder === null ? passage.transmission : black();
}

/** The share of the light from far away that comes down a ray. */
export function transmissionAlong(ray: Ray): v128 {
  count(Counter.ShadowRays);
  ray.faceShift = RayKind.Shadow;
  ray.stopsAtAnyHit = true;
  const passage = borrow<Passage>();
  passage.filtersAtExit = true;
  return findOccluder(world.root, ray, passage) === null ? passage.transmission : black();
}
