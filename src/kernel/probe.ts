import { nearestHit } from './bvh/nearest-hit';
import { forgetCounts } from './counters';
import { vec3 } from './math/vec3';
import { markScratch, releaseScratch } from './memory/scratch';
import { createRay } from './ray';
import { findHit } from './shading/hit';
import { illumination } from './shading/physical/lighting';
import { world } from './world';

/** How far one ray goes before it meets a shape, or infinity. */
export function distanceToHit(x: f64, y: f64, z: f64, towardX: f64, towardY: f64, towardZ: f64): f64 {
  const mark = markScratch();
  const ray = createRay(vec3(x, y, z), vec3(towardX, towardY, towardZ).unit(), 0);
  const shape = nearestHit(world.root, ray);
  releaseScratch(mark);
  return shape === null ? Infinity : ray.tMax;
}

/** How bright the lamps would make a white surface at what is seen through a point of the picture. */
export function illuminationThrough(x: f64, y: f64): f32 {
  const mark = markScratch();
  const hit = findHit(world.root, world.camera.rayThrough(x, y), 1);
  const level: f32 = hit === null ? 0 : illumination(hit);
  releaseScratch(mark);
  forgetCounts();
  return level;
}
