// A tree over the parts of one shape, with the nodes of the scene's tree. A leaf is a number that the shape gives meaning.

import { isLeaf, NODE_BYTES, Node } from '../../bvh/node';
import { Pending } from '../../bvh/pending';
import { SlabRay } from '../../bvh/slab-test';
import { allocateAligned } from '../../memory/arena';
import { borrow, borrowBytes, markScratch, releaseScratch } from '../../memory/scratch';
import { Ray } from '../../ray';
import { Intricate } from '../intricate';

const DEEPEST = 16;
/** Covers the rounding of a box, and of a ray's origin near it, to single precision. */
const PADDING: f32 = 1e-6;

/** A box, and the node or the part that is in it. */
@unmanaged
export class Branch {
  min: v128 = f32x4.splat(0);
  max: v128 = f32x4.splat(0);
  child: usize = 0;

  @inline startNode(): Node {
    const node = changetype<Node>(allocateAligned(NODE_BYTES, 64));
    node.clearFrom(0);
    this.min = f32x4.splat(Infinity);
    this.max = f32x4.splat(-Infinity);
    this.child = changetype<usize>(node);
    return node;
  }

  /** Puts another branch in this one's node. */
  adopt(place: i32, other: Branch): void {
    changetype<Node>(this.child).setChild(place, other.child, other.min, other.max);
    this.min = f32x4.pmin(this.min, other.min);
    this.max = f32x4.pmax(this.max, other.max);
  }

  setPart(part: u32, min: v128, max: v128): void {
    const magnitude = f32x4.add(f32x4.pmax(f32x4.abs(min), f32x4.abs(max)), f32x4.splat(1e-9));
    const padding = f32x4.mul(magnitude, f32x4.splat(PADDING));
    this.min = f32x4.sub(min, padding);
    this.max = f32x4.add(max, padding);
    this.child = (part << 1) | 1;
  }
}

@unmanaged
abstract class Divided extends Intricate {
  /** On a hit, shortens the ray. */
  abstract intersectPart(part: u32, ray: Ray): bool;
}

/** Tries the parts that the ray may meet, the nearest first. `root` is a branch's child. */
export function searchParts<T extends Divided>(shape: T, root: usize, ray: Ray): bool {
  if (isLeaf(root)) return shape.intersectPart(<u32>(root >> 1), ray);
  const mark = markScratch();
  const slabRay = borrow<SlabRay>();
  slabRay.follow(ray, 0);
  const bottom = changetype<Pending>(borrowBytes(4 * DEEPEST * offsetof<Pending>()));
  let top = bottom;
  let isHit: bool = false;
  let child = root;
  while (child !== 0) {
    if (!isLeaf(child)) {
      const node = changetype<Node>(child);
      const entered = slabRay.test(node, ray);
      if (popcnt(entered) === 1) {
        child = node.onlyChild(entered);
        continue;
      }
      top = top.pushInOrder(node, slabRay, entered, top);
    } else if (shape.intersectPart(<u32>(child >> 1), ray)) {
      isHit = true;
      if (ray.stopsAtAnyHit || ray.tMax <= ray.tMin) break;
      slabRay.shortenTo(ray.tMax);
    }
    child = 0;
    while (child === 0 && top !== bottom) {
      top = top.below;
      if (slabRay.reaches(top.entry)) child = top.child;
    }
  }
  releaseScratch(mark);
  return isHit;
}
