import { addToGroup } from '../bvh/group';
import { greater } from '../math/scalar';
import { nextAxis, Vec3, vec3, vec3At } from '../math/vec3';
import { markScratch, releaseScratch } from '../memory/scratch';
import { Ray } from '../ray';
import { Faces } from '../shared/kinds';
import { createOutline, Outline } from './outline';
import { Planar } from './planar';
import { createShape, ShapeKind } from './shape';
import { areaVector } from './triangle';

/** How far a corner may stand off the plane, as a share of the polygon's size. Six printed digits stay within it. */
const FLATNESS = 1e-3;

@unmanaged
export class Polygon extends Planar {
  outline!: Outline;
  /** The two axes that the outline is drawn on. */
  axisU: u8 = 0;
  axisV: u8 = 0;
  /** The bits of the winding number that make a point inside: the lowest, or all. */
  fillBits: i32 = 0;

  @inline intersect(ray: Ray): bool {
    const t = this.distanceAlong(ray);
    if (!ray.spans(t)) return false;
    const u = ray.origin.along(this.axisU) + t * ray.direction.along(this.axisU);
    const v = ray.origin.along(this.axisV) + t * ray.direction.along(this.axisV);
    if ((this.outline.windingRound(u, v) & this.fillBits) === 0) return false;
    this.endRay(ray, t);
    return true;
  }
}

/** Returns false, and adds nothing, if the corners do not lie in one plane. */
export function addPolygon(
  material: usize,
  faces: Faces,
  positions: usize,
  count: i32,
  fillsOverlaps: bool,
): bool {
  const mark = markScratch();
  const area = polygonAreaVector(positions, count);
  const normal = area.unit();
  const warp = greatestHeight(positions, count, normal);
  const isFlat = warp < FLATNESS * sqrt(area.length());
  if (isFlat) {
    const polygon = createShape<Polygon>(ShapeKind.Polygon, material, faces);
    polygon.setPlane(normal, vec3At(positions, 0));
    polygon.axisU = <u8>nextAxis(normal.dominantAxis());
    polygon.axisV = <u8>nextAxis(polygon.axisU);
    polygon.fillBits = fillsOverlaps ? -1 : 1;
    polygon.outline = createOutline(positions, count, polygon.axisU, polygon.axisV);

    let min = f32x4.splat(Infinity);
    let max = f32x4.splat(-Infinity);
    for (let i = 0; i < count; i++) {
      min = f32x4.pmin(min, vec3At(positions, i).toFloats());
      max = f32x4.pmax(max, vec3At(positions, i).toFloats());
    }
    // Along the dominant axis, the plane lies at most √3 times the warp from a corner.
    const margin = f32x4.splat(<f32>(2 * warp));
    addToGroup(polygon, f32x4.sub(min, margin), f32x4.add(max, margin));
  }
  releaseScratch(mark);
  return isFlat;
}

function polygonAreaVector(positions: usize, count: i32): Vec3 {
  const sum = vec3(0, 0, 0);
  const largest = vec3(0, 0, 0);
  const mark = markScratch();
  for (let i = 2; i < count; i++) {
    const area = areaVector(vec3At(positions, 0), vec3At(positions, i - 1), vec3At(positions, i));
    sum.copy(sum.plus(area));
    if (area.dot(area) > largest.dot(largest)) largest.copy(area);
    releaseScratch(mark);
  }
  // The loops of an outline that crosses itself may cancel.
  return sum.dot(sum) > FLATNESS * largest.dot(largest) ? sum : largest;
}

/** The farthest that a corner stands from the plane through the first. */
function greatestHeight(positions: usize, count: i32, normal: Vec3): f64 {
  const level = normal.dot(vec3At(positions, 0));
  let height: f64 = 0;
  for (let i = 1; i < count; i++) height = greater(height, abs(normal.dot(vec3At(positions, i)) - level));
  return height;
}
