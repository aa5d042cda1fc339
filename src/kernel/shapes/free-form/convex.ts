// Along a ray, a convex function lies above its tangents. So Newton's method from outside never passes the first
// root, and a tangent that rises proves that there is none.

import { Vec3, vec3 } from '../../math/vec3';
import { markScratch, releaseScratch } from '../../memory/scratch';
import { Ray } from '../../ray';
import { Intricate } from '../intricate';
import { Stretch } from '../stretch';

const MOST_STEPS = 60;
/** The step after this leaves an error near its square. */
const TOLERANCE = 1e-7;

@unmanaged
abstract class Convex extends Intricate {
  /** A convex function that is negative inside. Sets its gradient. */
  abstract excessAt(point: Vec3, gradient: Vec3): f64;
}

/** `run` starts and ends outside the shape, and is used up. */
export function intersectConvex<T extends Convex>(shape: T, ray: Ray, run: Stretch): bool {
  if (run.keepBetween(ray.tMin, ray.tMax).isEmpty) return false;
  const entry = approach(shape, ray, run.start, run.end, 1);
  if (Number.isNaN(entry)) return false;
  if (entry > run.start && ray.tryEndAt(shape, entry, false)) return true;
  const exit = approach(shape, ray, run.end, run.start, -1);
  return exit < run.end && ray.tryEndAt(shape, exit, true);
}

/** The first place from `t` toward `limit` that is in the shape, or NaN. */
function approach<T extends Convex>(shape: T, ray: Ray, t: f64, limit: f64, way: f64): f64 {
  const gradient = vec3(0, 0, 0);
  const mark = markScratch();
  for (let step = 0; step < MOST_STEPS; step++) {
    const excess = shape.excessAt(ray.at(t), gradient);
    releaseScratch(mark);
    if (excess <= 0) return t;
    const slope = gradient.dot(ray.direction);
    t -= excess / slope;
    if (!(slope * way < 0 && (limit - t) * way >= 0)) break;
    if (excess < TOLERANCE * slope * -way) return t;
  }
  return NaN;
}
