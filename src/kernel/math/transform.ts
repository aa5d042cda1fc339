import { borrow } from '../memory/scratch';
import { Vec3, vec3, vec3At } from './vec3';

/** An affine transform, as the images of x, y and z and then the translation. */
@unmanaged
export class Transform {
  xx: f64 = 0;
  xy: f64 = 0;
  xz: f64 = 0;
  yx: f64 = 0;
  yy: f64 = 0;
  yz: f64 = 0;
  zx: f64 = 0;
  zy: f64 = 0;
  zz: f64 = 0;
  shiftX: f64 = 0;
  shiftY: f64 = 0;
  shiftZ: f64 = 0;

  @inline column(index: i32): Vec3 {
    return vec3At(changetype<usize>(this), index);
  }

  @inline direction(v: Vec3): Vec3 {
    return vec3(
      this.xx * v.x + this.yx * v.y + this.zx * v.z,
      this.xy * v.x + this.yy * v.y + this.zy * v.z,
      this.xz * v.x + this.yz * v.y + this.zz * v.z,
    );
  }

  @inline point(p: Vec3): Vec3 {
    return this.direction(p).plus(this.column(3));
  }

  /** Carries a normal the other way, from this transform's target to its source. */
  normalBack(normal: Vec3): Vec3 {
    return borrow<Vec3>().setUnit(
      this.column(0).dot(normal),
      this.column(1).dot(normal),
      this.column(2).dot(normal),
    );
  }

  /** `first`, and then this. */
  after(first: Transform): Transform {
    const both = borrow<Transform>();
    for (let i = 0; i < 3; i++) both.column(i).copy(this.direction(first.column(i)));
    both.column(3).copy(this.point(first.column(3)));
    return both;
  }
}

export function determinant(transform: Transform): f64 {
  return transform.column(0).cross(transform.column(1)).dot(transform.column(2));
}

export function inverted(transform: Transform): Transform {
  const inverse = borrow<Transform>();
  const factor = 1 / determinant(transform);
  const x = transform.column(1).cross(transform.column(2)).times(factor);
  const y = transform.column(2).cross(transform.column(0)).times(factor);
  const z = transform.column(0).cross(transform.column(1)).times(factor);
  for (let axis = 0; axis < 3; axis++) inverse.column(axis).set(x.along(axis), y.along(axis), z.along(axis));
  inverse.column(3).copy(inverse.direction(transform.column(3)).times(-1));
  return inverse;
}
