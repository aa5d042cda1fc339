import { Vec3, vec3In } from '../math/vec3';
import { Ray } from '../ray';
import { faceMet, Shape } from './shape';

/** A shape that is cut out of a plane. */
@unmanaged
export class Planar extends Shape {
  normalX: f64 = 0;
  normalY: f64 = 0;
  normalZ: f64 = 0;
  /** The dot product of the unit normal and any point of the plane. */
  offset: f64 = 0;

  @inline get normal(): Vec3 {
    return vec3In(this, offsetof<Planar>('normalX'));
  }

  /** The distance to the plane, or −1 where the ray meets a face that it cannot see. */
  @inline distanceAlong(ray: Ray): f64 {
    const alignment = this.normal.dot(ray.direction);
    if (!(ray.facesOf(this) & faceMet(alignment))) return -1;
    return (this.offset - this.normal.dot(ray.origin)) / alignment;
  }

  @inline endRay(ray: Ray, t: f64): void {
    ray.endAt(t, this.normal.dot(ray.direction) > 0);
  }

  @inline isAbove(point: Vec3): bool {
    return this.normal.dot(point) <= this.offset;
  }

  setPlane(normal: Vec3, point: Vec3): void {
    this.offset = this.normal.copy(normal).dot(point);
  }
}
