import { addToGroup } from '../bvh/group';
import { Vec3, vec3, vec3In } from '../math/vec3';
import { markScratch, releaseScratch } from '../memory/scratch';
import { Ray } from '../ray';
import { Faces } from '../shared/kinds';
import { Planar } from './planar';
import { createShape, ShapeKind } from './shape';

/** More than rounding, so that a floor is seen through the base of what stands on it, with no speckles. */
const NEARER = 1 - 2e-14;

@unmanaged
export class Plane extends Planar {
  /** Where its texture coordinates start. */
  pointX: f64 = 0;
  pointY: f64 = 0;
  pointZ: f64 = 0;

  @inline get point(): Vec3 {
    return vec3In(this, offsetof<Plane>('pointX'));
  }

  @inline intersect(ray: Ray): bool {
    const t = this.distanceAlong(ray) * NEARER;
    if (!ray.spans(t)) return false;
    this.endRay(ray, t);
    return true;
  }
}

export function addPlane(
  material: usize,
  faces: Faces,
  x: f64,
  y: f64,
  z: f64,
  normalX: f64,
  normalY: f64,
  normalZ: f64,
): void {
  const mark = markScratch();
  const plane = createShape<Plane>(ShapeKind.Plane, material, faces);
  plane.setPlane(vec3(normalX, normalY, normalZ).unit(), plane.point.set(x, y, z));
  // The box holds all that is behind the plane too, since that is a solid to a combination.
  addToGroup(plane, f32x4.splat(-1e20), f32x4.splat(1e20));
  releaseScratch(mark);
}
