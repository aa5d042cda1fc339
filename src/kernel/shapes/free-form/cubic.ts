import { borrow } from '../../memory/scratch';

/** A polynomial of up to the third degree, laid out as math/polynomial.ts wants it. */
@unmanaged
export class Cubic {
  constant: f64 = 0;
  linear: f64 = 0;
  square: f64 = 0;
  cube: f64 = 0;

  @inline get coefficients(): usize {
    return changetype<usize>(this);
  }

  @inline at(s: f64): f64 {
    return this.constant + s * (this.linear + s * (this.square + s * this.cube));
  }

  @inline slopeAt(s: f64): f64 {
    return this.linear + s * (2 * this.square + 3 * s * this.cube);
  }

  /** One of its four Bézier control values. */
  control(index: i32): f64 {
    return index === 3 ? this.at(1) : this.constant + (index * this.linear + (index >> 1) * this.square) / 3;
  }

  @inline set(constant: f64, linear: f64, square: f64, cube: f64): Cubic {
    this.constant = constant;
    this.linear = linear;
    this.square = square;
    this.cube = cube;
    return this;
  }

  @inline plus(amount: f64): Cubic {
    return borrow<Cubic>().set(this.constant + amount, this.linear, this.square, this.cube);
  }

  @inline times(factor: f64): Cubic {
    return borrow<Cubic>().set(
      this.constant * factor,
      this.linear * factor,
      this.square * factor,
      this.cube * factor,
    );
  }

  /** Changes this one. */
  @inline addScaled(other: Cubic, factor: f64): Cubic {
    return this.set(
      this.constant + other.constant * factor,
      this.linear + other.linear * factor,
      this.square + other.square * factor,
      this.cube + other.cube * factor,
    );
  }
}

/** Element `index` of the cubics that an owner starts with. */
export function cubicIn<Owner>(owner: Owner, index: usize): Cubic {
  return changetype<Cubic>(changetype<usize>(owner) + index * offsetof<Cubic>());
}
