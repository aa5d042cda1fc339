import { Vec3, vec3 } from '../../../math/vec3';
import { borrow } from '../../../memory/scratch';
import { Ray } from '../../../ray';
import { Faces } from '../../../shared/kinds';
import { addIntricate, unitGradient } from '../../intricate';
import { Julia } from './julia';
import { plus, times } from './lanes';
import { holds, INSIDE, march } from './march';

@unmanaged
class Quaternion {
  x: f64 = 0;
  y: f64 = 0;
  z: f64 = 0;
  w: f64 = 0;

  @inline set(x: f64, y: f64, z: f64, w: f64): Quaternion {
    this.x = x;
    this.y = y;
    this.z = z;
    this.w = w;
    return this;
  }

  @inline dotOfImaginary(other: Quaternion): f64 {
    return this.y * other.y + this.z * other.z + this.w * other.w;
  }

  @inline dot(other: Quaternion): f64 {
    return this.x * other.x + this.dotOfImaginary(other);
  }

  /** Makes this change of `q` into the change that it causes in the square or the cube. */
  carryThrough(q: Quaternion, isCubic: bool): void {
    const shared = this.dotOfImaginary(q);
    const rest = q.dotOfImaginary(q);
    const x = isCubic ? 3 * (this.x * (q.x * q.x - rest) - 2 * q.x * shared) : 2 * (this.x * q.x - shared);
    const own = isCubic ? 3 * q.x * q.x - rest : 2 * q.x;
    const borrowed = isCubic ? 6 * q.x * this.x - 2 * shared : 2 * this.x;
    this.set(x, own * this.y + borrowed * q.y, own * this.z + borrowed * q.z, own * this.w + borrowed * q.w);
  }
}

/** Has an estimate of the distance (Hart, Sandin and Kauffman, "Ray Tracing Deterministic 3-D Fractals", 1989). */
@unmanaged
export class QuaternionJulia extends Julia {
  isCubic: bool = false;

  intersect(ray: Ray): bool {
    return march(this, ray);
  }

  roomsAt(x: v128, y: v128, z: v128): v128 {
    const isCubic = this.isCubic;
    const growth: f32 = isCubic ? 9 : 4;
    const limit = f32x4.splat(<f32>this.escapeSquared);
    let w = this.fourthsAt(x, y, z);
    let remains = i32x4.splat(-1);
    let lastSquare = f32x4.splat(0);
    let slopeSquared = f32x4.splat(growth);
    for (let left = this.iterations; left > 0; left--) {
      const real = f32x4.mul(x, x);
      const rest = f32x4.add(f32x4.add(f32x4.mul(y, y), f32x4.mul(z, z)), f32x4.mul(w, w));
      const square = f32x4.add(real, rest);
      lastSquare = v128.bitselect(square, lastSquare, remains);
      remains = v128.and(remains, f32x4.le(square, limit));
      if (!v128.any_true(remains)) break;
      // The addend keeps clear of denormal numbers, which are slow.
      const steeper = plus(f32x4.mul(slopeSquared, times(square, growth)), 1e-12);
      slopeSquared = v128.bitselect(steeper, slopeSquared, remains);
      const factor = isCubic ? f32x4.sub(times(real, 3), rest) : f32x4.add(x, x);
      x = plus(
        isCubic ? f32x4.mul(x, f32x4.sub(real, times(rest, 3))) : f32x4.sub(real, rest),
        <f32>this.constantX,
      );
      y = plus(f32x4.mul(y, factor), <f32>this.constantY);
      z = plus(f32x4.mul(z, factor), <f32>this.constantZ);
      w = plus(f32x4.mul(w, factor), <f32>this.constantW);
    }
    // A float's bits are nearly in proportion to its logarithm.
    const logarithm = times(
      f32x4.convert_i32x4_s(i32x4.sub(lastSquare, f32x4.splat(1))),
      Mathf.LN2 / 0x800000,
    );
    return v128.bitselect(f32x4.splat(INSIDE), f32x4.div(logarithm, f32x4.sqrt(slopeSquared)), remains);
  }

  /** The gradient of the last iterate's size. */
  normalAt(point: Vec3, _u: f64, _v: f64): Vec3 {
    const q = borrow<Quaternion>().set(point.x, point.y, point.z, this.fourthAt(point));
    const alongX = borrow<Quaternion>().set(1, 0, 0, 0);
    const alongY = borrow<Quaternion>().set(0, 1, 0, 0);
    const alongZ = borrow<Quaternion>().set(0, 0, 1, 0);
    for (let left = this.iterations; left > 0; left--) {
      alongX.carryThrough(q, this.isCubic);
      alongY.carryThrough(q, this.isCubic);
      alongZ.carryThrough(q, this.isCubic);
      const rest = q.dotOfImaginary(q);
      const factor = this.isCubic ? 3 * q.x * q.x - rest : 2 * q.x;
      const x = this.isCubic ? q.x * (q.x * q.x - 3 * rest) : q.x * q.x - rest;
      q.set(
        x + this.constantX,
        q.y * factor + this.constantY,
        q.z * factor + this.constantZ,
        q.w * factor + this.constantW,
      );
      if (q.dot(q) > 1e6) break;
    }
    return unitGradient(vec3(alongX.dot(q), alongY.dot(q), alongZ.dot(q)));
  }

  contains(point: Vec3): bool {
    return holds(this, point.x, point.y, point.z);
  }

  uvAt(point: Vec3, _u: f64, _v: f64): Vec3 {
    return point;
  }
}

export function addQuaternionJulia(
  material: usize,
  faces: Faces,
  reach: f32,
  numbers: usize,
  isCubic: bool,
): void {
  const julia = addIntricate<QuaternionJulia>(material, faces, f32x4.splat(-reach), f32x4.splat(reach));
  julia.setUp(numbers);
  julia.isCubic = isCubic;
}
