import { borrowNumbers, numberAt, setNumberAt } from '../math/polynomial';
import { greater } from '../math/scalar';
import { borrow } from '../memory/scratch';

/** How far along a ray roots are looked for. */
const FARTHEST_ROOT = 1e7;

/** A polynomial in the distance along a ray. */
@unmanaged
export class Series {
  coefficients: usize = 0;
  /** −1 while it is zero. */
  degree: i32 = 0;

  /** Multiplies by `(offset + rate · s) ^ power`. */
  @inline multiply(offset: f64, rate: f64, power: i32): void {
    for (let times = power; times > 0; times--) {
      let above: f64 = 0;
      for (let index = this.degree; index >= 0; index--) {
        const here = numberAt(this.coefficients, index);
        setNumberAt(this.coefficients, index + 1, above + here * rate);
        above = here * offset;
      }
      setNumberAt(this.coefficients, 0, above);
      this.degree++;
    }
  }

  @inline addAt(power: i32, value: f64): void {
    const earlier = power > this.degree ? 0 : numberAt(this.coefficients, power);
    setNumberAt(this.coefficients, power, earlier + value);
    this.degree = greater(this.degree, power);
  }

  /** Adds itself to another, and becomes zero. */
  @inline pourInto(sum: Series): void {
    for (let power = 0; power <= this.degree; power++) sum.addAt(power, numberAt(this.coefficients, power));
    this.degree = -1;
  }

  /** No root is farther from 0 than this (Fujiwara, 1916), give or take a factor of two. */
  get reach(): f64 {
    const inverseLead = 1 / abs(numberAt(this.coefficients, this.degree));
    let exponent = -30;
    for (let drop = 1; drop <= this.degree; drop++) {
      const ratio = abs(numberAt(this.coefficients, this.degree - drop)) * inverseLead;
      const bits = <i32>(reinterpret<u64>(ratio) >> 52) - 1022;
      exponent = greater(exponent, (bits + drop - 1) / drop);
    }
    return exponent > 24 ? FARTHEST_ROOT : reinterpret<f64>((<u64>(exponent + 1024)) << 52);
  }
}

export function borrowSeries(order: i32): Series {
  const series = borrow<Series>();
  series.coefficients = borrowNumbers(order + 1);
  series.degree = -1;
  return series;
}
