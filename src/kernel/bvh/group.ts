// Collects shapes between `beginGroup` and `endGroup`, which builds their tree. Such pairs may nest.

import { allocate, create } from '../memory/arena';
import { borrow } from '../memory/scratch';
import { Ray } from '../ray';
import { intersectShape } from '../shapes/dispatch';
import { Shape } from '../shapes/shape';
import { buildTree } from './build';
import { ENTRY_BYTES, Entry } from './entry';
import { nearestHit } from './nearest-hit';
import { leafOf, Node, shapeOf } from './node';
import { findOccluder, Passage } from './shadow';

/** Covers the rounding of a box, and of a ray's origin near it, to single precision. */
const PADDING: f32 = 4 * f32.EPSILON;
/** Keeps areas and keys finite. */
const FARTHEST: f32 = 1e15;

/** A member whose inside reaches past its box. */
@unmanaged
export class Spiller {
  shape!: Shape;
  next: Spiller | null = null;
}

@unmanaged
export class Group {
  min: v128 = f32x4.splat(0);
  max: v128 = f32x4.splat(0);
  root!: Node;
  count: i32 = 0;
  /** The member, if there is just one. */
  only: Shape | null = null;
  spillers: Spiller | null = null;
  /** True if it is of every member. */
  isOpaque: bool = false;
  areSealed: bool = false;
  /** True if it is of any member. */
  isUnbound: bool = false;
  /** While it is being collected: its members' boxes, and the group that waits for it. */
  entries: usize = 0;
  outer: Group | null = null;

  /** The member at which the ray ends. Any will do for a ray that only asks whether opaque members are in its way. */
  @inline meet(ray: Ray, anyWillDo: bool): Shape | null {
    const only = this.only;
    ray.stopsAtAnyHit = anyWillDo;
    if (only !== null) return intersectShape(only, ray) ? only : null;
    return anyWillDo ? findOccluder(this.root, ray, borrow<Passage>()) : nearestHit(this.root, ray);
  }

  @inline entryAt(index: i32): usize {
    return this.entries + <usize>index * ENTRY_BYTES;
  }
}

let group = changetype<Group>(0);

export function currentGroup(): Group {
  return group;
}

export function beginGroup(capacity: i32): void {
  const outer = group;
  group = create<Group>();
  group.outer = outer;
  group.entries = allocate(<usize>capacity * ENTRY_BYTES);
  group.min = f32x4.splat(Infinity);
  group.max = f32x4.splat(-Infinity);
  group.isOpaque = true;
}

export function addToGroup(shape: Shape, min: v128, max: v128): void {
  const magnitude = f32x4.pmax(f32x4.abs(min), f32x4.abs(max));
  const padding = f32x4.add(f32x4.mul(magnitude, f32x4.splat(PADDING)), f32x4.splat(1e-15));
  const entry = changetype<Entry>(group.entryAt(group.count++));
  entry.setBox(withinReach(f32x4.sub(min, padding)), withinReach(f32x4.add(max, padding)));
  entry.leaf = leafOf(shape);
  group.min = f32x4.pmin(group.min, entry.min);
  group.max = f32x4.pmax(group.max, entry.max);
  if (!shape.isOpaque) group.isOpaque = false;
  if (shape.isUnbound) group.isUnbound = true;
  if (shape.spills) {
    const spiller = create<Spiller>();
    spiller.shape = shape;
    spiller.next = group.spillers;
    group.spillers = spiller;
  }
}

export function endGroup(): usize {
  const ended = group;
  group = changetype<Group>(ended.outer);
  if (ended.count === 1) ended.only = memberOf(ended, 0);
  ended.areSealed = true;
  for (let index = 0; index < ended.count && ended.areSealed; index++)
    ended.areSealed = memberOf(ended, index).isSealed;
  ended.root = buildTree(ended.entries, ended.entryAt(ended.count), 0);
  return changetype<usize>(ended);
}

function memberOf(holder: Group, index: i32): Shape {
  return shapeOf(changetype<Entry>(holder.entryAt(index)).leaf);
}

/** Also turns NaN into a number. */
function withinReach(corner: v128): v128 {
  return f32x4.pmin(f32x4.splat(FARTHEST), f32x4.pmax(f32x4.splat(-FARTHEST), corner));
}
