import { Vec3, vec3, vec3FromFloats } from '../../../math/vec3';
import { borrow, markScratch, releaseScratch } from '../../../memory/scratch';
import { Ray } from '../../../ray';
import { ComplexMap } from '../../../shared/complex-functions';
import { Faces } from '../../../shared/kinds';
import { addIntricate, unitGradient } from '../../intricate';
import { Complexes } from './complex';
import { Julia } from './julia';
import { plus } from './lanes';
import { holds, INSIDE, march } from './march';

const NUDGE: f32 = 2e-4;

/** A hypercomplex number acts as two complex ones that never mix, (x − w) + (y + z)i and (x + w) + (y − z)i. */
@unmanaged
export class HypercomplexJulia extends Julia {
  map: ComplexMap = ComplexMap.Square;
  exponentReal: f32 = 0;
  exponentImaginary: f32 = 0;
  insideTakesZFromY: bool = false;

  intersect(ray: Ray): bool {
    return march(this, ray);
  }

  roomsAt(x: v128, y: v128, z: v128): v128 {
    return v128.and(f32x4.le(this.largestAt(x, y, z), this.limit), f32x4.splat(INSIDE));
  }

  @inline private get limit(): v128 {
    return f32x4.splat(<f32>(2 * this.escapeSquared));
  }

  /** Twice the largest squared size of the iterates, up to the first that escapes. */
  private largestAt(x: v128, y: v128, z: v128): v128 {
    const mark = markScratch();
    const w = this.fourthsAt(x, y, z);
    const a = borrow<Complexes>().set(f32x4.sub(x, w), f32x4.add(y, z));
    const b = borrow<Complexes>().set(f32x4.add(x, w), f32x4.sub(y, z));
    const limit = this.limit;
    let largest = f32x4.add(a.sizeSquared, b.sizeSquared);
    for (let left = this.iterations - 1; left > 0; left--) {
      const remains = f32x4.le(largest, limit);
      if (!v128.any_true(remains)) break;
      this.addConstant(this.mapped(a), -1);
      this.addConstant(this.mapped(b), 1);
      largest = f32x4.pmax(largest, v128.and(f32x4.add(a.sizeSquared, b.sizeSquared), remains));
    }
    releaseScratch(mark);
    return largest;
  }

  @inline private mapped(z: Complexes): Complexes {
    return this.map === ComplexMap.Square
      ? z.square()
      : z.apply(this.map, this.exponentReal, this.exponentImaginary);
  }

  /** `sign` is that of w in the complex number. */
  @inline private addConstant(z: Complexes, sign: f64): void {
    z.add(
      f32x4.splat(<f32>(this.constantX + sign * this.constantW)),
      f32x4.splat(<f32>(this.constantY - sign * this.constantZ)),
    );
  }

  normalAt(point: Vec3, _u: f64, _v: f64): Vec3 {
    if (this.map !== ComplexMap.Square && this.map !== ComplexMap.Reciprocal)
      return this.measuredNormalAt(point);
    const w = this.fourthAt(point);
    const a = this.gradientOf(point.x - w, point.y + point.z, -1);
    const b = this.gradientOf(point.x + w, point.y - point.z, 1);
    return unitGradient(vec3(a.x + b.x, a.y + b.y, a.y - b.y));
  }

  private measuredNormalAt(point: Vec3): Vec3 {
    const sizes = this.largestAt(
      plus(f32x4(NUDGE, 0, 0, 0), <f32>point.x),
      plus(f32x4(0, NUDGE, 0, 0), <f32>point.y),
      plus(f32x4(0, 0, NUDGE, 0), <f32>point.z),
    );
    return unitGradient(vec3FromFloats(plus(sizes, -f32x4.extract_lane(sizes, 3))));
  }

  /**
   * The gradient of the last iterate's size, from a product of slopes. The first is that of a square even for a
   * reciprocal, as it is in the pictures to be matched.
   */
  private gradientOf(real: f64, imaginary: f64, sign: f64): Vec3 {
    const z = borrow<Complexes>().set(f32x4.splat(<f32>real), f32x4.splat(<f32>imaginary));
    const slope = z.copied();
    const factor = z.copied();
    let size: f64 = 1;
    for (let step = 0; step < this.iterations; step++) {
      factor.set(z.real, z.imaginary);
      this.mapped(z);
      if (this.map === ComplexMap.Reciprocal) factor.set(z.real, z.imaginary).square().scale(f32x4.splat(-1));
      if (step > 0) slope.multiply(factor.real, factor.imaginary);
      this.addConstant(z, sign);
      const length = sqrt(f32x4.extract_lane(slope.sizeSquared, 0)) + <f32>1e-30;
      slope.scale(f32x4.splat(1 / length));
      size *= length;
    }
    slope.conjugate().multiply(z.real, z.imaginary);
    return vec3(f32x4.extract_lane(slope.real, 0), f32x4.extract_lane(slope.imaginary, 0), 0).times(size);
  }

  contains(point: Vec3): bool {
    const z = this.insideTakesZFromY ? point.y : point.z;
    return holds(this, point.x, point.y, z);
  }

  uvAt(point: Vec3, _u: f64, _v: f64): Vec3 {
    return point;
  }
}

export function addHypercomplexJulia(
  material: usize,
  faces: Faces,
  reach: f32,
  numbers: usize,
  map: ComplexMap,
  exponentReal: f32,
  exponentImaginary: f32,
  insideTakesZFromY: bool,
): void {
  const julia = addIntricate<HypercomplexJulia>(material, faces, f32x4.splat(-reach), f32x4.splat(reach));
  julia.setUp(numbers);
  julia.map = map;
  julia.exponentReal = exponentReal;
  julia.exponentImaginary = exponentImaginary;
  julia.insideTakesZFromY = insideTakesZFromY;
}
