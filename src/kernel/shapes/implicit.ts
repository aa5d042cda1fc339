import { Ray } from '../ray';
import { Shape } from './shape';

/** Two roots that so many halvings do not part are a graze. */
const MOST_HALVINGS = 30;
const MOST_STEPS = 60;
/** Newton's method doubles its digits with each step, so one this small leaves no error. */
const LAST_STEP = 1e-9;

/**
 * A polynomial of the fourth degree in the distance along a ray, which is negative inside a solid. It has no more roots
 * in an interval than its Bernstein coefficients there have changes of sign, so most rays need no root found, and
 * halving isolates the nearest for the rest (Lane and Riesenfeld, 1981).
 */
@unmanaged
export class Quartic {
  constant: f64 = 0;
  linear: f64 = 0;
  square: f64 = 0;
  cube: f64 = 0;
  fourth: f64 = 0;
  shape!: Shape;
  ray!: Ray;
  tMiddle: f64 = 0;

  @inline setConstant(constant: f64): Quartic {
    this.constant = constant;
    this.linear = 0;
    this.square = 0;
    this.cube = 0;
    this.fourth = 0;
    return this;
  }

  /** Adds `weight · (a·s² + 2b·s + c)²`. */
  @inline addSquared(weight: f64, a: f64, b: f64, c: f64): void {
    this.fourth += weight * a * a;
    this.cube += weight * 4 * a * b;
    this.square += weight * (4 * b * b + 2 * a * c);
    this.linear += weight * 4 * b * c;
    this.constant += weight * c * c;
  }

  @inline valueAt(s: f64): f64 {
    return (((this.fourth * s + this.cube) * s + this.square) * s + this.linear) * s + this.constant;
  }

  @inline slopeAt(s: f64): f64 {
    return ((4 * this.fourth * s + 3 * this.cube) * s + 2 * this.square) * s + this.linear;
  }

  /** Ends the ray at the first root between `low` and `high` that it can see. Distances count from `tMiddle`. */
  intersect(shape: Shape, ray: Ray, tMiddle: f64, low: f64, high: f64): bool {
    if (low < ray.tMin - tMiddle) low = ray.tMin - tMiddle;
    if (low >= high || tMiddle + low > ray.tMax) return false;
    this.shape = shape;
    this.ray = ray;
    this.tMiddle = tMiddle;
    const width = high - low;
    const first = this.valueAt(low);
    const last = this.valueAt(high);
    const second = first + 0.25 * width * this.slopeAt(low);
    const fourth = last - 0.25 * width * this.slopeAt(high);
    const third = (16 * this.valueAt((low + high) / 2) - first - last - 4 * (second + fourth)) * (1.0 / 6);
    return this.search(low, high, first, second, third, fourth, last, 0);
  }

  private search(low: f64, high: f64, a: f64, b: f64, c: f64, d: f64, e: f64, halvings: i32): bool {
    const changes = i32(a < 0 !== b < 0) + i32(b < 0 !== c < 0) + i32(c < 0 !== d < 0) + i32(d < 0 !== e < 0);
    if (changes <= 1 || halvings === MOST_HALVINGS) {
      if ((changes & 1) === 0) return false;
      return this.ray.tryEndAt(this.shape, this.tMiddle + this.closeIn(low, high, a, e), a < 0);
    }
    const ab = (a + b) / 2;
    const bc = (b + c) / 2;
    const cd = (c + d) / 2;
    const de = (d + e) / 2;
    const abc = (ab + bc) / 2;
    const bcd = (bc + cd) / 2;
    const cde = (cd + de) / 2;
    const abcd = (abc + bcd) / 2;
    const bcde = (bcd + cde) / 2;
    const value = (abcd + bcde) / 2;
    const middle = (low + high) / 2;
    if (this.search(low, middle, a, ab, abc, abcd, value, halvings + 1)) return true;
    if (this.tMiddle + middle > this.ray.tMax) return false;
    return this.search(middle, high, value, bcde, cde, de, e, halvings + 1);
  }

  /** Newton's method, which falls back on halving whenever it would leave the bracket. */
  private closeIn(low: f64, high: f64, atLow: f64, atHigh: f64): f64 {
    const tolerance = LAST_STEP * (high - low);
    let s = low + ((high - low) * atLow) / (atLow - atHigh);
    for (let step = 0; step < MOST_STEPS; step++) {
      const value = this.valueAt(s);
      const guess = s - value / this.slopeAt(s);
      if (value < 0 === atLow < 0) low = s;
      else high = s;
      // A ray that starts on the surface has a root just outside the bracket, which draws the guess too.
      const isWithin = guess >= low && guess <= high;
      if (isWithin && abs(guess - s) <= tolerance) return guess;
      s = isWithin ? guess : (low + high) / 2;
    }
    return s;
  }
}
