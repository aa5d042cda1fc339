import { greater, lesser } from '../math/scalar';
import { borrow } from '../memory/scratch';
import { FARTHEST_HIT } from '../ray';

/** The part of a line between two distances. It is empty if it starts after it ends. */
@unmanaged
export class Stretch {
  start: f64 = 0;
  end: f64 = 0;

  /** Leaves the part where `offset + t · rate` lies between `low` and `high`. */
  @inline narrowBetween(offset: f64, rate: f64, low: f64, high: f64): void {
    const inverse = 1 / rate;
    const toLow = (low - offset) * inverse;
    const toHigh = (high - offset) * inverse;
    // A line along one of the limits gives NaN, which changes neither end.
    this.start = greater(inverse < 0 ? toHigh : toLow, this.start);
    this.end = lesser(inverse < 0 ? toLow : toHigh, this.end);
  }
}

export function wholeLine(): Stretch {
  const stretch = borrow<Stretch>();
  stretch.start = -FARTHEST_HIT;
  stretch.end = FARTHEST_HIT;
  return stretch;
}
