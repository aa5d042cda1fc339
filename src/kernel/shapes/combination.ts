// Constructive solid geometry, by walking the operands' surfaces in the order in which a ray meets them.

import { addToGroup, Group } from '../bvh/group';
import { nearestHit } from '../bvh/nearest-hit';
import { keep } from '../memory/arena';
import { borrowBytes, markScratch, releaseScratch } from '../memory/scratch';
import { createRay, Ray } from '../ray';
import { Operation } from '../shared/kinds';
import { createCompound, Shape, ShapeKind } from './shape';

/** A hit this near the last one on its operand, as a share of its distance, is the same surface again. */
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

  private walk(walkers: usize, ray: Ray): bool {
    while (true) {
      const operand = this.nearestOperand(walkers);
      const walker = walkerAt(walkers, operand);
      const shape = walker.shape;
      if (shape === null || walker.ray.tMax > ray.tMax) return false;
      if (this.keepsSurfaceOf(operand, walkers)) {
        ray.takeHit(walker.ray, shape, walker.ray.tMax);
        if (this.operation === Operation.Difference && operand > 0) ray.isExit = !ray.isExit;
        return true;
      }
      walker.ray.continuePast(SAME_PLACE * walker.ray.tMax);
      walker.advance();
      if (walker.shape === null && this.liesWithin(operand)) return false;
    }
  }

  private nearestOperand(walkers: usize): i32 {
    let nearest = 0;
    for (let operand = 1; operand < this.operandCount; operand++) {
      if (walkerAt(walkers, operand).ray.tMax < walkerAt(walkers, nearest).ray.tMax) nearest = operand;
    }
    return nearest;
  }

  /** An operand's surface counts where it is inside the others that hold the whole, and outside the rest. */
  private keepsSurfaceOf(operand: i32, walkers: usize): bool {
    for (let other = 0; other < this.operandCount; other++) {
      if (other !== operand && walkerAt(walkers, other).isInside !== this.liesWithin(other)) return false;
    }
    return true;
  }

  @inline liesWithin(operand: i32): bool {
    return (
      this.operation === Operation.Intersection || (this.operation === Operation.Difference && operand === 0)
    );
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
