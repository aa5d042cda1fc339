// Which shapes a point may lie within.

import { Vec3 } from '../math/vec3';
import { borrow, borrowBytes, markScratch, releaseScratch } from '../memory/scratch';
import { shapeContains } from '../shapes/dispatch';
import { Shape } from '../shapes/shape';
import { MAX_TREE_DEPTH } from './build';
import { Group, Spiller } from './group';
import { isLeaf, Node, shapeOf } from './node';

/** Gives, one by one, the members of a group whose boxes hold a point, and those whose insides have no box. */
@unmanaged
export class PointSearch {
  x: v128 = f32x4.splat(0);
  y: v128 = f32x4.splat(0);
  z: v128 = f32x4.splat(0);
  bottom: usize = 0;
  top: usize = 0;
  spiller: Spiller | null = null;

  next(): Shape | null {
    while (this.top !== this.bottom) {
      this.top -= sizeof<usize>();
      const child = load<usize>(this.top);
      if (!isLeaf(child)) this.open(changetype<Node>(child));
      else if (!shapeOf(child).spills) return shapeOf(child);
    }
    const spiller = this.spiller;
    if (spiller === null) return null;
    this.spiller = spiller.next;
    return spiller.shape;
  }

  @inline open(node: Node): void {
    const inX = v128.and(f32x4.le(node.minX, this.x), f32x4.le(this.x, node.maxX));
    const inY = v128.and(f32x4.le(node.minY, this.y), f32x4.le(this.y, node.maxY));
    const inZ = v128.and(f32x4.le(node.minZ, this.z), f32x4.le(this.z, node.maxZ));
    for (let bits = i32x4.bitmask(v128.and(v128.and(inX, inY), inZ)); bits !== 0; bits &= bits - 1) {
      store<usize>(this.top, node.child(ctz(bits)));
      this.top += sizeof<usize>();
    }
  }
}

export function searchAt(group: Group, point: Vec3): PointSearch {
  const search = borrow<PointSearch>();
  search.x = f32x4.splat(<f32>point.x);
  search.y = f32x4.splat(<f32>point.y);
  search.z = f32x4.splat(<f32>point.z);
  search.bottom = borrowBytes(4 * MAX_TREE_DEPTH * sizeof<usize>());
  search.top = search.bottom;
  search.spiller = group.spillers;
  search.open(group.root);
  return search;
}

/** Whether the point is inside any member. */
export function containsPoint(group: Group, point: Vec3): bool {
  return memberAround(group, null, point, null) !== null;
}

/** A member, other than `skipped`, that the point is inside. `heading` is the direction of the ray that it lies on. */
export function memberAround(
  group: Group,
  skipped: Shape | null,
  point: Vec3,
  heading: Vec3 | null,
): Shape | null {
  const only = group.only;
  if (only !== null) return only !== skipped && shapeContains(only, point, heading) ? only : null;
  const mark = markScratch();
  const search = searchAt(group, point);
  let shape = search.next();
  while (shape !== null && (shape === skipped || !shapeContains(shape, point, heading)))
    shape = search.next();
  releaseScratch(mark);
  return shape;
}
