import { addToGroup } from '../bvh/group';
import { scaled } from '../math/color';
import { Vec3, vec3, vec3At } from '../math/vec3';
import { markScratch, releaseScratch } from '../memory/scratch';
import { Ray } from '../ray';
import { Faces } from '../shared/kinds';
import { createShape, faceMet, Shape, ShapeKind } from './shape';
import { Vertices } from './vertices';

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
  /** Null for a triangle that has nothing but its corners. */
  vertices: Vertices | null = null;
  vertexA: u32 = 0;
  vertexB: u32 = 0;
  vertexC: u32 = 0;

  @inline corner(index: i32): Vec3 {
    return vec3At(changetype<usize>(this) + offsetof<Triangle>('ax'), index);
  }

  /**
   * Woop, Benthin and Wald, "Watertight Ray/Triangle Intersection", 2013. Seen along the ray, two triangles compute
   * the same number for the edge that they share, with opposite signs, so no ray passes between them.
   */
  @inline intersect(ray: Ray): bool {
    if (ray.shearZ === 0) ray.prepareShear();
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
    const isInside = abs(weightA) + abs(weightB) + abs(weightC) === abs(area);
    if (!(ray.facesOf(this) & faceMet(area * ray.shearZ) & -u32(isInside))) return false;

    const inverseArea = 1 / area;
    const t = (weightA * az + weightB * bz + weightC * cz) * ray.shearZ * inverseArea;
    if (!ray.spans(t)) return false;
    ray.endAt(t, area * ray.shearZ > 0);
    ray.u = weightB * inverseArea;
    ray.v = weightC * inverseArea;
    return true;
  }

  @inline normalAt(): Vec3 {
    return areaVector(this.corner(0), this.corner(1), this.corner(2)).unit();
  }

  /** One of the vertices' attributes at a hit. */
  @inline blend(attribute: usize, u: f64, v: f64): v128 {
    const a = v128.load(attribute + this.vertexA * sizeof<v128>());
    const toB = f32x4.sub(v128.load(attribute + this.vertexB * sizeof<v128>()), a);
    const toC = f32x4.sub(v128.load(attribute + this.vertexC * sizeof<v128>()), a);
    return f32x4.add(a, f32x4.add(scaled(toB, u), scaled(toC, v)));
  }
}

/** Along the front's normal, and twice as long as the triangle's area. */
export function areaVector(a: Vec3, b: Vec3, c: Vec3): Vec3 {
  const ux = b.x - a.x;
  const uy = b.y - a.y;
  const uz = b.z - a.z;
  const vx = c.x - a.x;
  const vy = c.y - a.y;
  const vz = c.z - a.z;
  return vec3(uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx);
}

/** Returns null for a triangle with no area, which no ray could hit. */
export function addTriangle(material: usize, faces: Faces, a: Vec3, b: Vec3, c: Vec3): Triangle | null {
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

/**
 * `positions` is an array of vectors, and `indices` of u32 places in it, three to a triangle. With no indices, the
 * positions are taken in order. `vertices` may be 0. Returns false if an index is past the last position.
 */
export function addMesh(
  material: usize,
  faces: Faces,
  positions: usize,
  positionCount: u32,
  indices: usize,
  count: u32,
  vertices: usize,
): bool {
  for (let corner: u32 = 0; corner < count * 3; corner += 3) {
    const a = indexAt(indices, corner);
    const b = indexAt(indices, corner + 1);
    const c = indexAt(indices, corner + 2);
    if (max(a, max(b, c)) >= positionCount) return false;
    const isMotley = vertices !== 0 && changetype<Vertices>(vertices).surfaces !== 0;
    const triangle = addTriangle(
      isMotley ? clearestSurface(changetype<Vertices>(vertices), a, b, c, material) : material,
      faces,
      vec3At(positions, a),
      vec3At(positions, b),
      vec3At(positions, c),
    );
    if (triangle === null) continue;
    triangle.vertices = changetype<Vertices | null>(vertices);
    triangle.vertexA = a;
    triangle.vertexB = b;
    triangle.vertexC = c;
  }
  return true;
}

/** A triangle bears a corner's surface, and one that lets light through if there is any, so that shadow rays ask. */
function clearestSurface(vertices: Vertices, a: u32, b: u32, c: u32, material: usize): usize {
  for (let corner = 0; corner < 3; corner++) {
    const surface = vertices.surfaceAt(corner === 0 ? a : corner === 1 ? b : c);
    if (surface === null) break;
    if (corner === 2 || !surface.isOpaque) return changetype<usize>(surface);
  }
  return material;
}

export function indexAt(indices: usize, corner: u32): u32 {
  return indices === 0 ? corner : load<u32>(indices + corner * sizeof<u32>());
}
