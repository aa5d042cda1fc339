import { Vec3, vec3, vec3At, vec3In } from '../math/vec3';
import { Ray } from '../ray';
import { Faces } from '../shared/kinds';
import { addInBox, Intricate, unitGradient } from './intricate';

/** See `Quadric` in the scene model. */
@unmanaged
export class Quadric extends Intricate {
  xx: f64 = 0;
  yy: f64 = 0;
  zz: f64 = 0;
  xy: f64 = 0;
  xz: f64 = 0;
  yz: f64 = 0;
  linearX: f64 = 0;
  linearY: f64 = 0;
  linearZ: f64 = 0;
  constant: f64 = 0;

  @inline get linear(): Vec3 {
    return vec3In(this, offsetof<Quadric>('linearX'));
  }

  /** The terms of the second degree, as a symmetric product of two vectors. */
  @inline product(a: Vec3, b: Vec3): f64 {
    const mixed =
      this.xy * (a.x * b.y + a.y * b.x) +
      this.xz * (a.x * b.z + a.z * b.x) +
      this.yz * (a.y * b.z + a.z * b.y);
    return this.xx * a.x * b.x + this.yy * a.y * b.y + this.zz * a.z * b.z + mixed / 2;
  }

  @inline valueAt(point: Vec3): f64 {
    return this.product(point, point) + this.linear.dot(point) + this.constant;
  }

  /** No principal minor of its second-degree part is negative, as for an ellipsoid or a cylinder. */
  get neverCurvesInward(): bool {
    const minorX = 4 * this.yy * this.zz - this.yz * this.yz;
    const minorY = 4 * this.xx * this.zz - this.xz * this.xz;
    const minorZ = 4 * this.xx * this.yy - this.xy * this.xy;
    const whole =
      this.xx * minorX + this.xy * (this.yz * this.xz - this.xy * this.zz) - this.yy * this.xz * this.xz;
    return (
      this.xx >= 0 && this.yy >= 0 && this.zz >= 0 && minorX >= 0 && minorY >= 0 && minorZ >= 0 && whole >= 0
    );
  }

  intersect(ray: Ray): bool {
    // The value along the ray is a·t² − 2b·t + c.
    const a = this.product(ray.direction, ray.direction);
    const b = -this.product(ray.origin, ray.direction) - this.linear.dot(ray.direction) / 2;
    const c = this.valueAt(ray.origin);
    const discriminant = b * b - a * c;
    if (discriminant <= 0) return false;
    const q = b + copysign(sqrt(discriminant), b);
    const isEntered = ray.tryEndAt(this, q > 0 ? c / q : q / a, false);
    return ray.tryEndAt(this, q > 0 ? q / a : c / q, true) || isEntered;
  }

  normalAt(p: Vec3, _u: f64, _v: f64): Vec3 {
    const gradient = vec3(
      2 * this.xx * p.x + this.xy * p.y + this.xz * p.z,
      2 * this.yy * p.y + this.xy * p.x + this.yz * p.z,
      2 * this.zz * p.z + this.xz * p.x + this.yz * p.y,
    );
    return unitGradient(gradient.plus(this.linear));
  }

  contains(point: Vec3): bool {
    return this.valueAt(point) <= 0;
  }

  uvAt(point: Vec3, _u: f64, _v: f64): Vec3 {
    return point;
  }
}

/** `numbers` holds the least and the greatest corner of a box round it, and then its ten factors. */
export function addQuadric(material: usize, faces: Faces, numbers: usize): void {
  const quadric = addInBox<Quadric>(material, faces, numbers);
  memory.copy(
    changetype<usize>(quadric) + offsetof<Quadric>('xx'),
    changetype<usize>(vec3At(numbers, 2)),
    offsetof<Quadric>() - offsetof<Quadric>('xx'),
  );
  quadric.isSealed = true;
  quadric.isConvex = quadric.neverCurvesInward;
}
