import { greater, lesser } from '../../../math/scalar';
import { Vec3, vec3 } from '../../../math/vec3';
import { borrow, markScratch, releaseScratch } from '../../../memory/scratch';
import { Ray } from '../../../ray';
import { Faces } from '../../../shared/kinds';
import { addIntricate } from '../../intricate';
import { Julia, unitGradient } from './julia';

const TOLERANCE = 2e-6;
const GAP = 5e-5;
const INSIDE: f64 = -1;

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

/** Steps by an estimate of the distance (Hart, Sandin and Kauffman, "Ray Tracing Deterministic 3-D Fractals", 1989). */
@unmanaged
export class QuaternionJulia extends Julia {
  isCubic: bool = false;

  intersect(ray: Ray): bool {
    const mark = markScratch();
    const run = this.runOf(ray, GAP);
    let isHit: bool = false;
    let t = run.near;
    let room = run.isEmpty ? 0 : this.roomAlong(ray, t);
    while (!isHit && t < run.far) {
      const next = lesser(t + greater(room, this.step), run.far);
      const wasInside = room === INSIDE;
      room = this.roomAlong(ray, next);
      if (wasInside !== (room === INSIDE))
        isHit = ray.tryEndAt(
          this,
          wasInside ? this.closeIn(ray, t, next) : this.closeIn(ray, next, t),
          wasInside,
        );
      t = next;
    }
    releaseScratch(mark);
    return isHit;
  }

  private closeIn(ray: Ray, inside: f64, outside: f64): f64 {
    while (!ray.stopsAtAnyHit && abs(outside - inside) > TOLERANCE) {
      const middle = 0.5 * (inside + outside);
      if (this.roomAlong(ray, middle) === INSIDE) inside = middle;
      else outside = middle;
    }
    return inside;
  }

  @inline private roomAlong(ray: Ray, t: f64): f64 {
    return this.roomAt(
      ray.originX + t * ray.directionX,
      ray.originY + t * ray.directionY,
      ray.originZ + t * ray.directionZ,
    );
  }

  /** How far the set is thought to be, or `INSIDE`. */
  private roomAt(x: f64, y: f64, z: f64): f64 {
    let w = this.sliceX * x + this.sliceY * y + this.sliceZ * z + this.sliceOffset;
    const growth: f64 = this.isCubic ? 9 : 4;
    let slopeSquared = growth;
    for (let left = this.iterations; left > 0; left--) {
      const real = x * x;
      const rest = y * y + z * z + w * w;
      if (real + rest > this.escapeSquared) return roughLog(<f32>(real + rest)) / sqrt(<f32>slopeSquared);
      slopeSquared *= growth * (real + rest);
      const factor = this.isCubic ? 3 * real - rest : 2 * x;
      x = (this.isCubic ? x * (real - 3 * rest) : real - rest) + this.constantX;
      y = y * factor + this.constantY;
      z = z * factor + this.constantZ;
      w = w * factor + this.constantW;
    }
    return INSIDE;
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
    return this.roomAt(point.x, point.y, point.z) === INSIDE;
  }

  uvAt(point: Vec3, _u: f64, _v: f64): Vec3 {
    return point;
  }
}

/** To about 0.005, for `x` of 1 or more. */
function roughLog(x: f32): f32 {
  const bits = reinterpret<i32>(x);
  const share = <f32>(bits & 0x7fffff) * <f32>(1.0 / 0x800000);
  return (<f32>((bits >> 23) - 127) + share + <f32>0.3466 * share * (1 - share)) * Mathf.LN2;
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
