import { forgetCounts } from './counters';
import { markScratch, releaseScratch } from './memory/scratch';
import { findHit } from './shading/hit';
import { illumination } from './shading/physical/lighting';
import { world } from './world';

/** How bright the lamps would make a white surface at what is seen through a point of the picture. */
export function illuminationThrough(x: f64, y: f64): f32 {
  const mark = markScratch();
  const hit = findHit(world.root, world.camera.rayThrough(x, y), 1);
  const level: f32 = hit === null ? 0 : illumination(hit);
  releaseScratch(mark);
  forgetCounts();
  return level;
}
