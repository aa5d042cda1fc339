import { forgetCounts } from '../../../counters';
import { vec3FromFloats } from '../../../math/vec3';
import { markScratch, releaseScratch } from '../../../memory/scratch';
import { beginSample } from '../../../sampling/sampler';
import { world } from '../../../world';
import { findHit } from '../../hit';
import { sampledLight } from './gather';
import { bounceLight } from './settings';

const POINTS_A_SIDE = 24;
const RAYS_A_POINT = 8;

/** Sets the brightness so that the bounce light on what the eye sees has a mean of 1. The scene must be complete. */
export function meterBounceLight(): void {
  const mark = markScratch();
  let sum: f64 = 0;
  let hits = 0;
  for (let index = 0; index < POINTS_A_SIDE * POINTS_A_SIDE; index++) {
    const column = index % POINTS_A_SIDE;
    const row = index / POINTS_A_SIDE;
    beginSample(column, row, 0);
    const ray = world.camera.rayThrough(
      ((column + 0.5) * world.width) / POINTS_A_SIDE,
      ((row + 0.5) * world.height) / POINTS_A_SIDE,
    );
    const hit = findHit(world.root, ray, 0);
    if (hit !== null) {
      const light = vec3FromFloats(sampledLight(hit, hit.nearNormal, null, RAYS_A_POINT));
      sum += (light.x + light.y + light.z) / 3;
      hits++;
    }
    releaseScratch(mark);
  }
  if (sum > 0) bounceLight().brightness = <f32>(hits / sum);
  forgetCounts();
}
