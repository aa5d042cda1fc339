import { borrowNumbers, evaluate, findRoots, numberAt, setNumberAt } from '../math/polynomial';
import { Ray } from '../ray';
import { Shape } from './shape';

/** A polynomial of the fourth degree in the distance along a ray, which is negative inside a solid. */
@unmanaged
export class Quartic {
  constant: f64 = 0;
  linear: f64 = 0;
  square: f64 = 0;
  cube: f64 = 0;
  fourth: f64 = 0;

  @inline setConstant(constant: f64): Quartic {
    for (let power = 0; power <= 4; power++)
      setNumberAt(changetype<usize>(this), power, power === 0 ? constant : 0);
    return this;
  }

  /** Adds `weight · (s² + 2b·s + c)²`. */
  @inline addSquared(weight: f64, b: f64, c: f64): void {
    this.fourth += weight;
    this.cube += weight * 4 * b;
    this.square += weight * (4 * b * b + 2 * c);
    this.linear += weight * 4 * b * c;
    this.constant += weight * c * c;
  }

  /** Ends the ray at the first root within `reach` of `tMiddle` that it can see. Distances count from there. */
  intersect(shape: Shape, ray: Ray, tMiddle: f64, reach: f64): bool {
    const roots = borrowNumbers(4);
    const count = findRoots(changetype<usize>(this), 4, -reach, reach, roots);
    let isInside = evaluate(changetype<usize>(this), 4, -reach) < 0;
    for (let i = 0; i < count; i++, isInside = !isInside) {
      if (ray.tryEndAt(shape, tMiddle + numberAt(roots, i), isInside)) return true;
    }
    return false;
  }
}
