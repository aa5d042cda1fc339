import { borrow, borrowBytes, markScratch, releaseScratch } from '../memory/scratch';
import { Ray } from '../ray';
import { intersectShape } from '../shapes/dispatch';
import { Shape } from '../shapes/shape';
import { MAX_TREE_DEPTH } from './build';
import { isLeaf, leafOf, Node, shapeOf } from './node';
import { SlabRay } from './slab-test';

/** A child still to visit, and where the ray enters its box. */
@unmanaged
class Pending {
  child: usize = 0;
  entry: i32 = 0;
}

const PENDING_BYTES: usize = offsetof<Pending>();

/** The nearest shape on the ray, which is shortened to end there. */
export function nearestHit(root: Node, ray: Ray): Shape | null {
  const mark = markScratch();
  const slabRay = borrow<SlabRay>();
  slabRay.follow(ray, leafOf(ray.skipped));
  const bottom = borrowBytes(4 * MAX_TREE_DEPTH * PENDING_BYTES);
  let top = bottom;
  let nearest: Shape | null = null;
  let child = changetype<usize>(root);

  while (child !== 0) {
    if (isLeaf(child)) {
      if (inline.always(intersectShape(shapeOf(child), ray))) {
        nearest = shapeOf(child);
        slabRay.shortenTo(ray.tMax);
      }
    } else {
      // Go on into the nearest child that is entered, and keep the others in order.
      const node = changetype<Node>(child);
      let entered = slabRay.test(node);
      if (entered !== 0) {
        child = node.child(ctz(entered));
        let entry = slabRay.entryOf(ctz(entered));
        const siblings = top;
        for (entered &= entered - 1; entered !== 0; entered &= entered - 1) {
          const other = node.child(ctz(entered));
          const otherEntry = slabRay.entryOf(ctz(entered));
          if (otherEntry < entry) {
            inline.always(insertPending(top, top, child, entry));
            child = other;
            entry = otherEntry;
          } else {
            inline.always(insertPending(siblings, top, other, otherEntry));
          }
          top += PENDING_BYTES;
        }
        continue;
      }
    }

    child = 0;
    while (top !== bottom) {
      top -= PENDING_BYTES;
      if (slabRay.reaches(changetype<Pending>(top).entry)) {
        child = changetype<Pending>(top).child;
        break;
      }
    }
  }
  releaseScratch(mark);
  return nearest;
}

/** Adds to the stack between `bottom` and `top`, which is sorted with the nearest on top. */
function insertPending(bottom: usize, top: usize, child: usize, entry: i32): void {
  for (; top !== bottom && changetype<Pending>(top - PENDING_BYTES).entry < entry; top -= PENDING_BYTES) {
    changetype<Pending>(top).child = changetype<Pending>(top - PENDING_BYTES).child;
    changetype<Pending>(top).entry = changetype<Pending>(top - PENDING_BYTES).entry;
  }
  changetype<Pending>(top).child = child;
  changetype<Pending>(top).entry = entry;
}
