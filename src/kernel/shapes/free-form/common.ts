import { greater, lesser } from '../../math/scalar';
import { vec3At } from '../../math/vec3';
import { borrow } from '../../memory/scratch';
import { FARTHEST_HIT, Ray } from '../../ray';

/** The corners of a box that the host has staged. */
export function minOf(box: usize): v128 {
  return vec3At(box, 0).toFloats();
}

export function maxOf(box: usize): v128 {
  return vec3At(box, 1).toFloats();
}

/** A range of distances along a ray. */
@unmanaged
export class Run {
  near: f64 = 0;
  far: f64 = 0;

  @inline get isEmpty(): bool {
    return !(this.near <= this.far);
  }

  @inline keepBetween(near: f64, far: f64): Run {
    this.near = greater(near, this.near);
    this.far = lesser(far, this.far);
    return this;
  }

  /** Keeps the part where one coordinate lies between `low` and `high`. */
  @inline keepInSlab(origin: f64, direction: f64, low: f64, high: f64): Run {
    const inverse = 1 / direction;
    const toLow = (low - origin) * inverse;
    const toHigh = (high - origin) * inverse;
    return this.keepBetween(inverse > 0 ? toLow : toHigh, inverse > 0 ? toHigh : toLow);
  }

  /** The ball is round the origin. */
  keepInBall(ray: Ray, radius: f64): Run {
    const tClosest = -ray.origin.dot(ray.direction);
    const closest = ray.at(tClosest);
    const room = radius * radius - closest.dot(closest);
    return room > 0 ? this.keepBetween(tClosest - sqrt(room), tClosest + sqrt(room)) : this.keepBetween(1, 0);
  }
}

export function borrowRun(near: f64, far: f64): Run {
  const run = borrow<Run>();
  run.near = near;
  run.far = far;
  return run;
}

export function endlessRun(): Run {
  return borrowRun(-FARTHEST_HIT, FARTHEST_HIT);
}
