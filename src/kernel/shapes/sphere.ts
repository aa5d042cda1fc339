import { addToGroup } from '../bvh/group';
import { Transform } from '../math/transform';
import { Vec3, vec3, vec3In } from '../math/vec3';
import { markScratch, releaseScratch } from '../memory/scratch';
import { Ray } from '../ray';
import { Faces } from '../shared/kinds';
import { createShape, Shape, ShapeKind } from './shape';

@unmanaged
export class Sphere extends Shape {
  centerX: f64 = 0;
  centerY: f64 = 0;
  centerZ: f64 = 0;
  radius: f64 = 0;

  @inline get center(): Vec3 {
    return vec3In(this, offsetof<Sphere>('centerX'));
  }

  @inline intersect(ray: Ray): bool {
    const x = this.centerX - ray.originX;
    const y = this.centerY - ray.originY;
    const z = this.centerZ - ray.originZ;
    const tClosest = x * ray.directionX + y * ray.directionY + z * ray.directionZ;

    // Measuring the miss distance directly keeps its digits when the sphere is small and far away
    // (Haines, Günther and Akenine-Möller, Ray Tracing Gems, chapter 7).
    const missX = x - tClosest * ray.directionX;
    const missY = y - tClosest * ray.directionY;
    const missZ = z - tClosest * ray.directionZ;
    const halfChordSquared = this.radius * this.radius - (missX * missX + missY * missY + missZ * missZ);
    if (halfChordSquared < 0) return false;

    const halfChord = sqrt(halfChordSquared);
    const faces = ray.facesOf(this);
    let t = tClosest - halfChord;
    if (t <= ray.tMin || !(faces & Faces.Front)) {
      if (!(faces & Faces.Back)) return false;
      t = tClosest + halfChord;
    }
    if (!ray.spans(t)) return false;
    ray.endAt(t, t > tClosest);
    return true;
  }

  contains(point: Vec3): bool {
    const offset = point.minus(this.center);
    return offset.dot(offset) < this.radius * this.radius;
  }

  @inline normalAt(point: Vec3): Vec3 {
    return this.center.toward(point);
  }
}

/** How far a ball reaches from its centre along x, y and z, once it has been transformed. */
export function ballReach(m: Transform, radius: f64): Vec3 {
  return vec3(
    vec3(m.xx, m.yx, m.zx).length(),
    vec3(m.xy, m.yy, m.zy).length(),
    vec3(m.xz, m.yz, m.zz).length(),
  ).times(radius);
}

export function addSphere(material: usize, faces: Faces, x: f64, y: f64, z: f64, radius: f64): void {
  if (!(radius > 0)) return;
  const mark = markScratch();
  const sphere = createShape<Sphere>(ShapeKind.Sphere, material, faces);
  sphere.center.set(x, y, z);
  sphere.radius = radius;
  const reach = vec3(radius, radius, radius);
  addToGroup(sphere, sphere.center.minus(reach).toFloats(), sphere.center.plus(reach).toFloats());
  releaseScratch(mark);
}
