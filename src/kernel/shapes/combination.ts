// Constructive solid geometry, by walking the operands' surfaces in the order in which a ray meets them.

import { addToGroup, Group } from '../bvh/group';
import { nearestHit } from '../bvh/nearest-hit';
import { lesser } from '../math/scalar';
import { keep } from '../memory/arena';
import { borrowBytes, markScratch, releaseScratch } from '../memory/scratch';
import { createRay, FARTHEST_HIT, Ray } from '../ray';
import { Operation } from '../shared/kinds';
import { createCompound, Shape, ShapeKind } from './shape';

/** Hits this near each other, as a share of their distance, are in one place. */
const SAME_PLACE = 1e-10;

/** A ray's way through one operand. */
@unmanaged
class Walker {
  group!: Group;
  ray!: Ray;
  /** What the ray meets next. */
  shape: Shape | null = null;

  @inline get isInside(): bool {
    return this.shape !== null && this.ray.isExit;
  }

  advance(): void {
    this.shape = nearestHit(this.group.root, this.ray);
  }
}

const WALKER_BYTES: usize = 16;

/** See `Combination` in the scene model. */
@unmanaged
export class Combination extends Shape {
  operation: Operation = Operation.Union;
  groups: usize = 0;
  operandCount: i32 = 0;

  @inline group(operand: i32): Group {
    return load<Group>(this.groups + <usize>operand * sizeof<usize>());
  }

  intersect(ray: Ray): bool {
    const mark = markScratch();
    const walkers = borrowBytes(<usize>this.operandCount * WALKER_BYTES);
    const isHit = this.startWalkers(walkers, ray) && this.walk(walkers, ray);
    releaseScratch(mark);
    return isHit;
  }

  /** Returns false as soon as the ray is seen to miss an operand that the whole lies within. */
  private startWalkers(walkers: usize, ray: Ray): bool {
    for (let operand = 0; operand < this.operandCount; operand++) {
      const walker = walkerAt(walkers, operand);
      walker.group = this.group(operand);
      walker.ray = createRay(ray.origin, ray.direction, ray.tMin);
      walker.advance();
      if (walker.shape === null && this.liesWithin(operand)) return false;
    }
    return true;
  }

  /** Surfaces in one place are crossed together, so that a cut flush with a face leaves no skin. */
  private walk(walkers: usize, ray: Ray): bool {
    while (true) {
      const t = this.nearestDistance(walkers);
      if (t > ray.tMax || t >= FARTHEST_HIT) return false;
      const beyond = t * (1 + SAME_PLACE);
      const wasInside = this.isInsideAt(walkers, -1);
      const isCrossing = wasInside !== this.isInsideAt(walkers, beyond);
      for (let operand = 0; operand < this.operandCount; operand++) {
        const walker = walkerAt(walkers, operand);
        const shape = walker.shape;
        if (shape === null || walker.ray.tMax > beyond) continue;
        if (isCrossing && (walker.isInside !== this.isTakenAway(operand)) === wasInside) {
          ray.takeHit(walker.ray, shape, t);
          ray.isExit = wasInside;
          return true;
        }
        walker.ray.continuePast(beyond - t);
        walker.advance();
        if (walker.shape === null && this.liesWithin(operand) && !isCrossing) return false;
      }
    }
  }

  private nearestDistance(walkers: usize): f64 {
    let nearest = FARTHEST_HIT;
    for (let operand = 0; operand < this.operandCount; operand++)
      nearest = lesser(nearest, walkerAt(walkers, operand).ray.tMax);
    return nearest;
  }

  /** Whether the ray is in the whole once it has crossed those of the walkers' hits that lie up to `t`. */
  private isInsideAt(walkers: usize, t: f64): bool {
    const isUnion = this.operation === Operation.Union;
    for (let operand = 0; operand < this.operandCount; operand++) {
      const walker = walkerAt(walkers, operand);
      const isInside = walker.ray.tMax <= t ? !walker.isInside : walker.isInside;
      if (isUnion ? isInside : isInside === this.isTakenAway(operand)) return isUnion;
    }
    return !isUnion;
  }

  @inline isTakenAway(operand: i32): bool {
    return this.operation === Operation.Difference && operand > 0;
  }

  @inline liesWithin(operand: i32): bool {
    return this.operation !== Operation.Union && !this.isTakenAway(operand);
  }
}

function walkerAt(walkers: usize, operand: i32): Walker {
  return changetype<Walker>(walkers + <usize>operand * WALKER_BYTES);
}

/** `groups` is an array of the operands' addresses. `surface` may be 0. */
export function addCombination(surface: usize, operation: Operation, groups: usize, operandCount: i32): void {
  let areOpaque: bool = true;
  let areUnbound: bool = false;
  let min = f32x4.splat(Infinity);
  let max = f32x4.splat(-Infinity);
  for (let operand = 0; operand < operandCount; operand++) {
    const group = load<Group>(groups + <usize>operand * sizeof<usize>());
    areOpaque = areOpaque && group.isOpaque;
    areUnbound = areUnbound || group.isUnbound;
    if (operand === 0 || operation === Operation.Union) {
      min = f32x4.pmin(min, group.min);
      max = f32x4.pmax(max, group.max);
    } else if (operation === Operation.Intersection) {
      min = f32x4.pmax(min, group.min);
      max = f32x4.pmin(max, group.max);
    }
  }
  if (i32x4.bitmask(f32x4.gt(min, max)) & 7) return;

  const combination = createCompound<Combination>(ShapeKind.Combination, surface, areOpaque, areUnbound);
  combination.operation = operation;
  combination.groups = keep(groups, <usize>operandCount * sizeof<usize>());
  combination.operandCount = operandCount;
  addToGroup(combination, min, max);
}
