import { borrowNumbers, numberAt } from '../../math/polynomial';
import { greater, lesser } from '../../math/scalar';
import { findUnitRoots } from '../../math/unit-roots';
import { Vec3, vec3 } from '../../math/vec3';
import { markScratch, releaseScratch } from '../../memory/scratch';
import { Ray } from '../../ray';
import { Faces } from '../../shared/kinds';
import { addInBox, Intricate } from '../intricate';
import { borrowStretch, Stretch, wholeLine } from '../stretch';
import { Arc, arcOf, Contour, markOf } from './contour';

const LID: f64 = 0;

/**
 * An outline swept along an axis. Points are taken to its plane as x, y and a divisor z, which is 1 unless the sweep
 * is conic; either way a ray becomes a straight line there. On a wall, a hit's `u` marks its arc and `v` is the place
 * on that. On a lid, `v` is the way that it faces.
 */
@unmanaged
export class Prism extends Intricate {
  outline!: Contour;
  axis: usize = 0;
  from: f64 = 0;
  to: f64 = 0;
  shiftX: f64 = 0;
  shiftY: f64 = 0;
  isConic: bool = false;
  isOpen: bool = false;

  @inline private projectPoint(point: Vec3): Vec3 {
    const divisor: f64 = this.isConic ? point.along(this.axis) : 1;
    return vec3(point.x - this.shiftX, point.along(3 - this.axis) - this.shiftY, divisor);
  }

  @inline private projectDirection(direction: Vec3): Vec3 {
    return vec3(direction.x, direction.along(3 - this.axis), this.isConic ? direction.along(this.axis) : 0);
  }

  @inline private outlineContains(projected: Vec3): bool {
    return this.outline.contains(projected.x / projected.z, projected.y / projected.z);
  }

  intersect(ray: Ray): bool {
    const mark = markScratch();
    const slab = wholeLine().keepInSlab(
      ray.origin.along(this.axis),
      ray.direction.along(this.axis),
      this.from,
      this.to,
    );
    const run = borrowStretch(slab.start, slab.end).keepBetween(ray.tMin, ray.tMax);
    const isHit =
      !run.isEmpty &&
      (this.intersectLid(ray, slab.start, false) ||
        this.intersectWalls(ray, run) ||
        this.intersectLid(ray, slab.end, true));
    releaseScratch(mark);
    return isHit;
  }

  private intersectLid(ray: Ray, t: f64, isExit: bool): bool {
    const climb = ray.direction.along(this.axis);
    if (this.isOpen || climb === 0 || !ray.spans(t)) return false;
    if (!this.outlineContains(this.projectPoint(ray.at(t))) || !ray.tryEndAt(this, t, isExit)) return false;
    ray.u = LID;
    ray.v = copysign<f64>(1, isExit ? climb : -climb);
    return true;
  }

  private intersectWalls(ray: Ray, run: Stretch): bool {
    const origin = this.projectPoint(ray.origin);
    const direction = this.projectDirection(ray.direction);
    const line = origin.cross(direction);
    const hair = this.outline.hair;
    const end = this.outline.whole.beyond;

    // The box round the run's image, which is endless if the run passes the height of a cone's tip.
    const near = origin.plusScaled(direction, run.start);
    const far = origin.plusScaled(direction, run.end);
    const isBounded = near.z * far.z > 0;
    const first = near.times(1 / near.z);
    const last = far.times(1 / far.z);
    const minX = isBounded ? lesser(first.x, last.x) - hair : -Infinity;
    const maxX = isBounded ? greater(first.x, last.x) + hair : Infinity;
    const minY = isBounded ? lesser(first.y, last.y) - hair : -Infinity;
    const maxY = isBounded ? greater(first.y, last.y) + hair : Infinity;

    let isHit: bool = false;
    let box = this.outline.whole;
    while (box !== end) {
      const isApart =
        i32(box.maxX < minX) | i32(box.minX > maxX) | i32(box.maxY < minY) | i32(box.minY > maxY);
      const offset = line.x * (box.minX + box.maxX) + line.y * (box.minY + box.maxY) + 2 * line.z;
      const reach = abs(line.x) * (box.maxX - box.minX + hair) + abs(line.y) * (box.maxY - box.minY + hair);
      if (isApart | i32(abs(offset) >= reach)) {
        box = box.beyond;
        continue;
      }
      const arc = box.arc;
      if (arc !== null && this.intersectArc(arc, ray, run, origin, direction, line)) isHit = true;
      box = box.next;
    }
    return isHit;
  }

  private intersectArc(arc: Arc, ray: Ray, run: Stretch, origin: Vec3, direction: Vec3, line: Vec3): bool {
    const mark = markScratch();
    const offset = arc.x.times(line.x).addScaled(arc.y, line.y).plus(line.z);
    const places = borrowNumbers(3);
    const count = findUnitRoots(offset.coefficients, <i32>greater(arc.degreeOfX, arc.degreeOfY), places);
    let isHit: bool = false;
    for (let i = 0; i < count; i++) {
      const place = numberAt(places, i);
      const x = arc.x.at(place);
      const y = arc.y.at(place);
      const driftX = direction.x - x * direction.z;
      const driftY = direction.y - y * direction.z;
      const t =
        ((x * origin.z - origin.x) * driftX + (y * origin.z - origin.y) * driftY) /
        (driftX * driftX + driftY * driftY);
      if (t < run.start || t > run.end || !ray.spans(t)) continue;
      const side = this.outline.sideAt(arc, place);
      const rightward =
        (arc.y.slopeAt(place) * driftX - arc.x.slopeAt(place) * driftY) * (origin.z + t * direction.z);
      if (!ray.tryEndAt(this, t, side * rightward > 0)) continue;
      ray.u = markOf(arc, side);
      ray.v = place;
      isHit = true;
    }
    releaseScratch(mark);
    return isHit;
  }

  normalAt(point: Vec3, mark: f64, place: f64): Vec3 {
    if (mark === LID) return this.inSpace(0, 0, place);
    const arc = arcOf(mark);
    const side = copysign<f64>(1, mark * this.projectPoint(point).z);
    const x = side * arc.y.slopeAt(place);
    const y = -side * arc.x.slopeAt(place);
    return this.inSpace(x, y, this.isConic ? -(x * arc.x.at(place) + y * arc.y.at(place)) : 0).unit();
  }

  @inline private inSpace(x: f64, y: f64, along: f64): Vec3 {
    return this.axis === 1 ? vec3(x, along, y) : vec3(x, y, along);
  }

  contains(point: Vec3): bool {
    const along = point.along(this.axis);
    return along >= this.from && along <= this.to && this.outlineContains(this.projectPoint(point));
  }

  uvAt(point: Vec3, _u: f64, _v: f64): Vec3 {
    return point;
  }
}

/** `axis` is 1 for y or 2 for z. */
export function addPrism(
  material: usize,
  faces: Faces,
  box: usize,
  outline: usize,
  axis: usize,
  from: f64,
  to: f64,
  shiftX: f64,
  shiftY: f64,
  isConic: bool,
  isOpen: bool,
): void {
  const prism = addInBox<Prism>(material, faces, box);
  prism.outline = changetype<Contour>(outline);
  prism.axis = axis;
  prism.from = from;
  prism.to = to;
  prism.shiftX = shiftX;
  prism.shiftY = shiftY;
  prism.isConic = isConic;
  prism.isOpen = isOpen;
  prism.isSealed = !isOpen;
}
