// Constructive solid geometry. A hit on one operand counts if the others allow it: those that are kept must hold the
// point, and those that are cut away must not. The point that is tested lies just off the surface, on the side that
// the hit would bound, so that a cut flush with a face leaves no skin.

import { containsPoint, memberAround } from '../bvh/containment';
import { Group } from '../bvh/group';
import { greater, lesser } from '../math/scalar';
import { Vec3 } from '../math/vec3';
import { borrow, markScratch, releaseScratch } from '../memory/scratch';
import { createRay, FARTHEST_HIT, Ray, SAME_PLACE } from '../ray';
import { Box } from './box';
import { Search } from './combination-search';
import { intersectShape, shapeContains } from './dispatch';
import { Plane } from './plane';
import { Shape } from './shape';

/** A shape that the whole lies within. */
@unmanaged
export class Operand {
  shape!: Shape;
  /** False for one that only clips. */
  isSeen: bool = false;
  next: Operand | null = null;
}

/** See `Combination` in the scene model. */
@unmanaged
export class Combination extends Shape {
  /** Half-spaces need no search: together they leave one stretch of a ray. */
  planes: Operand | null = null;
  kept: Operand | null = null;
  /** What is cut away or, in a union, all that there is. */
  cut: Group | null = null;
  /** A box round the whole, where operands reach far past it. */
  trim: Box | null = null;
  /** A ray that never is in one of these misses the whole. */
  gates: Operand | null = null;
  isUnion: bool = false;

  intersect(ray: Ray): bool {
    const mark = markScratch();
    const search = borrow<Search>();
    search.ray = ray;
    search.start = ray.tMin;
    search.end = ray.tMax;
    search.slack = SAME_PLACE * (abs(ray.originX) + abs(ray.originY) + abs(ray.originZ));
    search.isHit = false;
    search.entryPlane = null;
    search.exitPlane = null;
    const trim = this.trim;
    if (trim !== null) search.trimTo(trim);
    let operand = this.planes;
    while (operand !== null && search.start <= search.end) {
      search.narrowTo(changetype<Plane>(operand.shape), operand.isSeen && ray.sees(operand.shape));
      operand = operand.next;
    }
    if (search.start <= search.end && passesAll(this.gates, ray)) this.searchStretch(search);
    releaseScratch(mark);
    return search.isHit;
  }

  contains(point: Vec3): bool {
    const cut = this.cut;
    if (!allContain(this.planes, null, point, null) || !allContain(this.kept, null, point, null))
      return false;
    return this.isUnion === (cut !== null && containsPoint(cut, point));
  }

  private searchStretch(search: Search): void {
    search.inner = search.ray.twin();
    const entryPlane = search.entryPlane;
    const exitPlane = search.exitPlane;
    const end = search.end;
    if (entryPlane !== null) {
      if (this.allows(search, entryPlane, search.start, true)) {
        search.take(entryPlane, search.start, false);
        return;
      }
      search.start += search.slackAt(search.start);
    }
    if (exitPlane !== null) search.end -= search.slackAt(end);

    const isContent = search.ray.stopsAtAnyHit && this.isOpaque;
    let operand = this.kept;
    while (operand !== null) {
      const next = operand.next;
      const isLast = (next === null ? true : !next.isSeen) && this.cut === null && exitPlane === null;
      if (operand.isSeen && !this.searchKept(search, operand.shape, isLast)) return;
      if (search.isHit && isContent) return;
      operand = next;
    }
    const cut = this.cut;
    if (cut !== null) this.searchCut(search, cut);
    if (exitPlane !== null && !search.isHit && this.allows(search, exitPlane, end, false))
      search.take(exitPlane, end, true);
  }

  /** Returns false if the whole stretch is seen to lie outside the shape, which spares the search of the others. */
  private searchKept(search: Search, shape: Shape, isLast: bool): bool {
    const inner = search.aimFrom(search.start);
    if (!intersectShape(shape, inner)) {
      if (isLast || search.isHit || !shape.isSealed) return true;
      const within = (search.start + lesser(search.end, search.start + 1)) / 2;
      return shapeContains(shape, inner.at(within), inner.direction);
    }
    if (shape.isSealed && !inner.isExit)
      search.start = greater(search.start, inner.tMax - search.slackAt(inner.tMax));
    while (!this.allows(search, shape, inner.tMax, !inner.isExit)) {
      if (inner.isExit && shape.isConvex && shape.isSealed) {
        // The ray will not come back, so the other operands need no search beyond here.
        search.end = lesser(search.end, inner.tMax + search.slackAt(inner.tMax));
        return true;
      }
      if (!intersectShape(shape, search.aimFrom(inner.tMax + search.slackAt(inner.tMax)))) return true;
    }
    search.take(shape, inner.tMax, inner.isExit);
    return true;
  }

  private searchCut(search: Search, cut: Group): void {
    const inner = search.aimFrom(search.start);
    let shape = cut.meet(inner, false);
    while (shape !== null && !this.allows(search, shape, inner.tMax, inner.isExit))
      shape = cut.meet(search.aimFrom(nextChance(search, inner.tMax)), false);
    if (shape !== null) search.take(shape, inner.tMax, inner.isExit === this.isUnion);
  }

  /** Whether the other operands allow a hit on one, as seen from just beyond it or just before. */
  private allows(search: Search, shape: Shape, t: f64, looksBeyond: bool): bool {
    const mark = markScratch();
    const heading = search.ray.direction;
    const point = search.ray.at(looksBeyond ? t + search.slackAt(t) : t - search.slackAt(t));
    const cut = this.cut;
    const isKept = allContain(this.kept, shape, point, heading);
    search.hider = isKept && cut !== null ? memberAround(cut, shape, point, heading) : null;
    releaseScratch(mark);
    return isKept && search.hider === null;
  }
}

/** Where to go on from a hit that is not allowed. Within a convex operand that hides it, all others are hidden too. */
function nextChance(search: Search, t: f64): f64 {
  const beyond = t + search.slackAt(t);
  const hider = search.hider;
  if (hider === null || !(hider.isConvex && hider.isSealed)) return beyond;
  const inner = search.aimFrom(beyond);
  inner.tMax = FARTHEST_HIT;
  if (!intersectShape(hider, inner) || !inner.isExit) return beyond;
  return greater(beyond, inner.tMax - 2 * search.slackAt(inner.tMax));
}

function passesAll(first: Operand | null, ray: Ray): bool {
  let gate = first;
  while (gate !== null) {
    const whole = createRay(ray.origin, ray.direction, 0);
    if (!intersectShape(gate.shape, whole) && !shapeContains(gate.shape, ray.origin)) return false;
    gate = gate.next;
  }
  return true;
}

function allContain(first: Operand | null, skipped: Shape | null, point: Vec3, heading: Vec3 | null): bool {
  let operand = first;
  while (operand !== null && (operand.shape === skipped || shapeContains(operand.shape, point, heading)))
    operand = operand.next;
  return operand === null;
}
