import { greater, lesser } from '../math/scalar';
import { borrow } from '../memory/scratch';
import { FARTHEST_HIT, Ray } from '../ray';

/** The part of a line between two distances. It is empty if it starts after it ends. */
@unmanaged
export class Stretch {
  start: f64 = 0;
  end: f64 = 0;

  @inline get isEmpty(): bool {
    return !(this.start <= this.end);
  }

  /** A limit that is NaN changes nothing. */
  @inline keepBetween(start: f64, end: f64): Stretch {
    this.start = greater(start, this.start);
    this.end = lesser(end, this.end);
    return this;
  }

  /** Leaves the part where `offset + t · rate` lies between `low` and `high`. A line along either counts as within. */
  @inline keepInSlab(offset: f64, rate: f64, low: f64, high: f64): Stretch {
    const inverse = 1 / rate;
    const toLow = (low - offset) * inverse;
    const toHigh = (high - offset) * inverse;
    return this.keepBetween(inverse < 0 ? toHigh : toLow, inverse < 0 ? toLow : toHigh);
  }

  /** The ball is round the origin. */
  keepInBall(ray: Ray, radius: f64): Stretch {
    const tClosest = -ray.origin.dot(ray.direction);
    const closest = ray.at(tClosest);
    const room = radius * radius - closest.dot(closest);
    return room > 0 ? this.keepBetween(tClosest - sqrt(room), tClosest + sqrt(room)) : this.keepBetween(1, 0);
  }
}

export function borrowStretch(start: f64, end: f64): Stretch {
  const stretch = borrow<Stretch>();
  stretch.start = start;
  stretch.end = end;
  return stretch;
}

export function wholeLine(): Stretch {
  return inline.always(borrowStretch(-FARTHEST_HIT, FARTHEST_HIT));
}
