// Collects shapes between `beginGroup` and `endGroup`, which builds their tree.

import { allocate, create } from '../memory/arena';
import { Shape } from '../shapes/shape';
import { buildTree } from './build';
import { ENTRY_BYTES, Entry } from './entry';
import { leafOf, Node } from './node';

/** Covers the rounding of a box, and of a ray's origin near it, to single precision. */
const PADDING: f32 = 4 * f32.EPSILON;
/** Keeps areas and keys finite. */
const FARTHEST: f32 = 1e15;

@unmanaged
export class Group {
  min: v128 = f32x4.splat(0);
  max: v128 = f32x4.splat(0);
  root!: Node;
  /** True if it is of every member. */
  isOpaque: bool = false;
  /** True if it is of any member. */
  isUnbound: bool = false;
}

let group = changetype<Group>(0);
let firstEntry: usize = 0;
let nextEntry: usize = 0;

export function beginGroup(capacity: i32): void {
  firstEntry = allocate(<usize>capacity * ENTRY_BYTES);
  nextEntry = firstEntry;
  group = create<Group>();
  group.min = f32x4.splat(Infinity);
  group.max = f32x4.splat(-Infinity);
  group.isOpaque = true;
}

export function addToGroup(shape: Shape, min: v128, max: v128): void {
  const magnitude = f32x4.pmax(f32x4.abs(min), f32x4.abs(max));
  const padding = f32x4.add(f32x4.mul(magnitude, f32x4.splat(PADDING)), f32x4.splat(1e-15));
  const entry = changetype<Entry>(nextEntry);
  entry.setBox(withinReach(f32x4.sub(min, padding)), withinReach(f32x4.add(max, padding)));
  entry.leaf = leafOf(shape);
  nextEntry += ENTRY_BYTES;
  group.min = f32x4.pmin(group.min, entry.min);
  group.max = f32x4.pmax(group.max, entry.max);
  if (!shape.isOpaque) group.isOpaque = false;
  if (shape.isUnbound) group.isUnbound = true;
}

export function endGroup(): usize {
  group.root = buildTree(firstEntry, nextEntry, 0);
  return changetype<usize>(group);
}

/** Also turns NaN into a number. */
function withinReach(corner: v128): v128 {
  return f32x4.pmin(f32x4.splat(FARTHEST), f32x4.pmax(f32x4.splat(-FARTHEST), corner));
}
