import { addToGroup } from '../bvh/group';
import { Vec3, vec3At } from '../math/vec3';
import { allocate } from '../memory/arena';
import { markScratch, releaseScratch } from '../memory/scratch';
import { Ray } from '../ray';
import { Faces } from '../shared/kinds';
import { createShape, faceMet, Shape, ShapeKind } from './shape';

@unmanaged
export class Triangle extends Shape {
  ax: f64 = 0;
  ay: f64 = 0;
  az: f64 = 0;
  bx: f64 = 0;
  by: f64 = 0;
  bz: f64 = 0;
  cx: f64 = 0;
  cy: f64 = 0;
  cz: f64 = 0;
  /** Three vectors, or 0 for a flat look. */
  normals: usize = 0;

  @inline corner(index: i32): Vec3 {
    return vec3At(changetype<usize>(this) + offsetof<Triangle>('ax'), index);
  }

  /**
   * Woop, Benthin and Wald, "Watertight Ray/Triangle Intersection", 2013. Seen along the ray, two triangles compute
   * the same number for the edge that they share, with opposite signs, so no ray passes between them.
   */
  @inline intersect(ray: Ray): bool {
    const originX = ray.origin.along(ray.axisX);
    const originY = ray.origin.along(ray.axisY);
    const originZ = ray.origin.along(ray.axisZ);
    const az = this.corner(0).along(ray.axisZ) - originZ;
    const bz = this.corner(1).along(ray.axisZ) - originZ;
    const cz = this.corner(2).along(ray.axisZ) - originZ;
    const ax = this.corner(0).along(ray.axisX) - originX - ray.shearX * az;
    const ay = this.corner(0).along(ray.axisY) - originY - ray.shearY * az;
    const bx = this.corner(1).along(ray.axisX) - originX - ray.shearX * bz;
    const by = this.corner(1).along(ray.axisY) - originY - ray.shearY * bz;
    const cx = this.corner(2).along(ray.axisX) - originX - ray.shearX * cz;
    const cy = this.corner(2).along(ray.axisY) - originY - ray.shearY * cz;

    const weightA = bx * cy - by * cx;
    const weightB = cx * ay - cy * ax;
    const weightC = ax * by - ay * bx;
    // The magnitudes add up to that of the sum only if the signs agree: one branch in place of six.
    const area = weightA + weightB + weightC;
    if (abs(weightA) + abs(weightB) + abs(weightC) !== abs(area)) return false;

    if (!(ray.facesOf(this) & faceMet(area * ray.shearZ))) return false;
    const inverseArea = 1 / area;
    const t = (weightA * az + weightB * bz + weightC * cz) * ray.shearZ * inverseArea;
    if (!ray.spans(t)) return false;
    ray.tMax = t;
    ray.u = weightB * inverseArea;
    ray.v = weightC * inverseArea;
    return true;
  }

  @inline normalAt(): Vec3 {
    return areaVector(this.corner(0), this.corner(1), this.corner(2)).unit();
  }

  /** Not of unit length. */
  @inline blendedNormal(u: f64, v: f64): Vec3 {
    const first = vec3At(this.normals, 0).times(1 - u - v);
    return first.plusScaled(vec3At(this.normals, 1), u).plusScaled(vec3At(this.normals, 2), v);
  }
}

/** Along the front's normal, and twice as long as the triangle's area. */
export function areaVector(a: Vec3, b: Vec3, c: Vec3): Vec3 {
  return b.minus(a).cross(c.minus(a));
}

/** Returns null for a triangle with no area, which no ray could hit. */
export function addFlatTriangle(material: usize, faces: Faces, a: Vec3, b: Vec3, c: Vec3): Triangle | null {
  const mark = markScratch();
  const hasArea = areaVector(a, b, c).length() > 0;
  releaseScratch(mark);
  if (!hasArea) return null;

  const triangle = createShape<Triangle>(ShapeKind.Triangle, material, faces);
  const floatsA = triangle.corner(0).copy(a).toFloats();
  const floatsB = triangle.corner(1).copy(b).toFloats();
  const floatsC = triangle.corner(2).copy(c).toFloats();
  addToGroup(
    triangle,
    f32x4.pmin(f32x4.pmin(floatsA, floatsB), floatsC),
    f32x4.pmax(f32x4.pmax(floatsA, floatsB), floatsC),
  );
  return triangle;
}

/** `positions` and `normals` (or 0) are arrays of vectors, and `a`, `b` and `c` are places in them. */
export function addTriangle(
  material: usize,
  faces: Faces,
  positions: usize,
  normals: usize,
  a: i32,
  b: i32,
  c: i32,
): void {
  const triangle = addFlatTriangle(
    material,
    faces,
    vec3At(positions, a),
    vec3At(positions, b),
    vec3At(positions, c),
  );
  if (triangle === null || normals === 0) return;
  triangle.normals = allocate(3 * offsetof<Vec3>());
  storeUnit(vec3At(triangle.normals, 0), vec3At(normals, a));
  storeUnit(vec3At(triangle.normals, 1), vec3At(normals, b));
  storeUnit(vec3At(triangle.normals, 2), vec3At(normals, c));
}

function storeUnit(target: Vec3, source: Vec3): void {
  const length = source.length();
  if (length > 0) target.set(source.x / length, source.y / length, source.z / length);
}
