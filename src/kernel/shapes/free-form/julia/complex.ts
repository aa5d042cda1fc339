import { borrow } from '../../../memory/scratch';
import { ComplexMap } from '../../../shared/complex-functions';
import { angleOf, cosine, exponential, logarithm, plus, sine, times, withSignOf } from './lanes';

/** Four complex numbers. Every method changes them in place. */
@unmanaged
export class Complexes {
  real: v128 = f32x4.splat(0);
  imaginary: v128 = f32x4.splat(0);

  @inline set(real: v128, imaginary: v128): Complexes {
    this.real = real;
    this.imaginary = imaginary;
    return this;
  }

  @inline copied(): Complexes {
    return borrow<Complexes>().set(this.real, this.imaginary);
  }

  @inline get sizeSquared(): v128 {
    return f32x4.add(f32x4.mul(this.real, this.real), f32x4.mul(this.imaginary, this.imaginary));
  }

  @inline add(real: v128, imaginary: v128): Complexes {
    return this.set(f32x4.add(this.real, real), f32x4.add(this.imaginary, imaginary));
  }

  @inline scale(factor: v128): Complexes {
    return this.set(f32x4.mul(this.real, factor), f32x4.mul(this.imaginary, factor));
  }

  @inline multiply(real: v128, imaginary: v128): Complexes {
    return this.set(
      f32x4.sub(f32x4.mul(this.real, real), f32x4.mul(this.imaginary, imaginary)),
      f32x4.add(f32x4.mul(this.real, imaginary), f32x4.mul(this.imaginary, real)),
    );
  }

  @inline square(): Complexes {
    return this.multiply(this.real, this.imaginary);
  }

  @inline conjugate(): Complexes {
    return this.set(this.real, f32x4.neg(this.imaginary));
  }

  apply(map: ComplexMap, exponentReal: f32, exponentImaginary: f32): Complexes {
    switch (map) {
      case ComplexMap.Square:
        return this.square();
      case ComplexMap.Reciprocal:
        return this.invert();
      case ComplexMap.Power:
        return this.log().multiply(f32x4.splat(exponentReal), f32x4.splat(exponentImaginary)).exp();
      case ComplexMap.Exp:
        return this.exp();
      case ComplexMap.Log:
        return this.log();
      case ComplexMap.Sinh:
        return this.hyperbolic(-1);
      case ComplexMap.Cosh:
        return this.hyperbolic(1);
      case ComplexMap.Tanh:
        return this.tanh();
      case ComplexMap.Asinh:
        return this.inverseHyperbolic(1);
      case ComplexMap.Acosh:
        return this.inverseHyperbolic(-1);
      case ComplexMap.Atanh:
        return this.atanh();
      case ComplexMap.Sin:
        return this.timesI().hyperbolic(-1).overI();
      case ComplexMap.Cos:
        return this.timesI().hyperbolic(1);
      case ComplexMap.Tan:
        return this.timesI().tanh().overI();
      case ComplexMap.Asin:
        return this.timesI().inverseHyperbolic(1).overI();
      case ComplexMap.Acos:
        return this.inverseHyperbolic(-1).overI();
      default:
        return this.timesI().atanh().overI();
    }
  }

  @inline private timesI(): Complexes {
    return this.set(f32x4.neg(this.imaginary), this.real);
  }

  @inline private overI(): Complexes {
    return this.set(this.imaginary, f32x4.neg(this.real));
  }

  private invert(): Complexes {
    return this.conjugate().scale(f32x4.div(f32x4.splat(1), this.sizeSquared));
  }

  private exp(): Complexes {
    const size = exponential(this.real);
    return this.set(cosine(this.imaginary), sine(this.imaginary)).scale(size);
  }

  private log(): Complexes {
    return this.set(times(logarithm(this.sizeSquared), 0.5), angleOf(this.real, this.imaginary));
  }

  private root(): Complexes {
    const larger = f32x4.sqrt(times(f32x4.add(f32x4.sqrt(this.sizeSquared), f32x4.abs(this.real)), 0.5));
    const smaller = f32x4.div(f32x4.abs(this.imaginary), plus(times(larger, 2), 1e-30));
    const isRight = f32x4.ge(this.real, f32x4.splat(0));
    return this.set(
      v128.bitselect(larger, smaller, isRight),
      withSignOf(v128.bitselect(smaller, larger, isRight), this.imaginary),
    );
  }

  /** Half of `exp(z) + sign · exp(−z)`. */
  private hyperbolic(sign: f32): Complexes {
    const rising = times(exponential(this.real), 0.5);
    const falling = f32x4.div(f32x4.splat(sign / 4), rising);
    return this.set(
      f32x4.mul(f32x4.add(rising, falling), cosine(this.imaginary)),
      f32x4.mul(f32x4.sub(rising, falling), sine(this.imaginary)),
    );
  }

  /** `1 − 2 / (exp(2z) + 1)`. */
  private tanh(): Complexes {
    const one = f32x4.splat(1);
    const zero = f32x4.splat(0);
    return this.scale(f32x4.splat(2)).exp().add(one, zero).invert().scale(f32x4.splat(-2)).add(one, zero);
  }

  /** `log(z + √(z² + shift))`. */
  private inverseHyperbolic(shift: f32): Complexes {
    const real = this.real;
    const imaginary = this.imaginary;
    // Adding −0 keeps the sign of a zero, which chooses the side of the root's cut.
    return this.square().add(f32x4.splat(shift), f32x4.splat(-0.0)).root().add(real, imaginary).log();
  }

  /** Half of `log((1 + z) / (1 − z))`. */
  private atanh(): Complexes {
    const real = this.real;
    const imaginary = this.imaginary;
    this.set(plus(f32x4.neg(real), 1), f32x4.neg(imaginary));
    return this.invert().multiply(plus(real, 1), imaginary).log().scale(f32x4.splat(0.5));
  }
}
