import { mul, mulAdd, spreadFirst, spreadSecond, spreadThird } from './vector';

/** Three columns of three. */
@unmanaged
export class Matrix {
  first!: v128;
  second!: v128;
  third!: v128;

  @inline
  times(a: v128): v128 {
    const partial = mulAdd(this.first, spreadFirst(a), mul(this.second, spreadSecond(a)));
    return mulAdd(this.third, spreadThird(a), partial);
  }

  @inline
  setTransposed(other: Matrix): void {
    const zero = f32x4.splat(0);
    const low = v128.shuffle<f32>(other.first, other.second, 0, 4, 1, 5);
    const high = v128.shuffle<f32>(other.first, other.second, 2, 6, 3, 7);
    const lastLow = v128.shuffle<f32>(other.third, zero, 0, 4, 1, 5);
    const lastHigh = v128.shuffle<f32>(other.third, zero, 2, 6, 3, 7);
    this.first = v128.shuffle<f32>(low, lastLow, 0, 1, 4, 5);
    this.second = v128.shuffle<f32>(low, lastLow, 2, 3, 6, 7);
    this.third = v128.shuffle<f32>(high, lastHigh, 0, 1, 4, 5);
  }
}
