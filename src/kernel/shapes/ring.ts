import { addToGroup } from '../bvh/group';
import { Vec3, vec3, vec3In } from '../math/vec3';
import { markScratch, releaseScratch } from '../memory/scratch';
import { Ray } from '../ray';
import { Faces } from '../shared/kinds';
import { Planar } from './planar';
import { createShape, ShapeKind } from './shape';

/** An elliptical ring. A point's coordinates on it are its dot products with two gauge vectors, less the centre's. */
@unmanaged
export class Ring extends Planar {
  gaugeUX: f64 = 0;
  gaugeUY: f64 = 0;
  gaugeUZ: f64 = 0;
  gaugeVX: f64 = 0;
  gaugeVY: f64 = 0;
  gaugeVZ: f64 = 0;
  centerU: f64 = 0;
  centerV: f64 = 0;
  innerSquared: f64 = 0;
  outerSquared: f64 = 0;

  @inline get gaugeU(): Vec3 {
    return vec3In(this, offsetof<Ring>('gaugeUX'));
  }

  @inline get gaugeV(): Vec3 {
    return vec3In(this, offsetof<Ring>('gaugeVX'));
  }

  @inline intersect(ray: Ray): bool {
    const t = this.distanceAlong(ray);
    if (!ray.spans(t)) return false;
    const u = this.gaugeU.dot(ray.origin) + t * this.gaugeU.dot(ray.direction) - this.centerU;
    const v = this.gaugeV.dot(ray.origin) + t * this.gaugeV.dot(ray.direction) - this.centerV;
    const radiusSquared = u * u + v * v;
    if (radiusSquared < this.innerSquared || radiusSquared > this.outerSquared) return false;
    this.endRay(ray, t);
    return true;
  }
}

export function addRing(
  material: usize,
  faces: Faces,
  x: f64,
  y: f64,
  z: f64,
  ux: f64,
  uy: f64,
  uz: f64,
  vx: f64,
  vy: f64,
  vz: f64,
  innerRadius: f64,
  outerRadius: f64,
): void {
  const mark = markScratch();
  const center = vec3(x, y, z);
  const u = vec3(ux, uy, uz);
  const v = vec3(vx, vy, vz);
  const area = u.cross(v).length();
  if (area > 0) {
    const ring = createShape<Ring>(ShapeKind.Ring, material, faces);
    // To a combination, all that is behind it is a solid.
    ring.spills = true;
    ring.setPlane(u.cross(v).unit(), center);
    ring.centerU = ring.gaugeU.copy(v.cross(ring.normal).times(1 / area)).dot(center);
    ring.centerV = ring.gaugeV.copy(ring.normal.cross(u).times(1 / area)).dot(center);
    ring.innerSquared = innerRadius * innerRadius;
    ring.outerSquared = outerRadius * outerRadius;
    const reach = vec3(Math.hypot(ux, vx), Math.hypot(uy, vy), Math.hypot(uz, vz)).times(abs(outerRadius));
    addToGroup(ring, center.minus(reach).toFloats(), center.plus(reach).toFloats());
  }
  releaseScratch(mark);
}
