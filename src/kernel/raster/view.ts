// View space. Its z is the depth, in lengths of the camera's `forward`. Its x and y are a pixel's column and row,
// multiplied by the depth unless the camera is parallel. Pixels are sampled at whole numbers.

import { Transform } from '../math/transform';
import { Vec3, vec3 } from '../math/vec3';
import { borrow } from '../memory/scratch';
import { Ray, startRay } from '../ray';
import { world } from '../world';

/** `across` and `down` say where each pixel is sampled, from 0 to 1. */
export function worldFromView(across: f64, down: f64): Transform {
  const camera = world.camera;
  const first = camera.toward(across, down);
  const transform = borrow<Transform>();
  transform.column(0).copy(camera.right.times(camera.rightPerPixel));
  transform.column(1).copy(camera.up.times(-camera.upPerPixel));
  transform.column(2).copy(camera.isParallel ? camera.forward : first);
  transform
    .column(3)
    .copy(camera.isParallel ? camera.position.plus(first).minus(camera.forward) : camera.position);
  return transform;
}

/** What x and y are divided by at a depth. */
export function divisorAt(depth: f64): f64 {
  return world.camera.isParallel ? 1 : depth;
}

/** The point of a pixel at a depth. */
export function viewPoint(x: i32, y: i32, depth: f64): Vec3 {
  return vec3(x * divisorAt(depth), y * divisorAt(depth), depth);
}

/** The line of sight, in some other space, that ends at a point of the view. */
export function rayTo(point: Vec3, spaceFromView: Transform): Ray {
  const start = world.camera.isParallel ? vec3(point.x, point.y, 0) : vec3(0, 0, 0);
  const way = spaceFromView.direction(point.minus(start));
  const ray = startRay(spaceFromView.point(start), 0);
  ray.tMax = way.length();
  ray.direction.copy(way.times(1 / ray.tMax));
  return ray;
}
