// The stack of children that a search for the nearest hit has still to visit.

import { Node } from './node';
import { SlabRay } from './slab-test';

@unmanaged
export class Pending {
  child: usize = 0;
  /** Where the ray enters the child's box. */
  entry: i32 = 0;

  @inline get above(): Pending {
    return changetype<Pending>(changetype<usize>(this) + offsetof<Pending>());
  }

  @inline get below(): Pending {
    return changetype<Pending>(changetype<usize>(this) - offsetof<Pending>());
  }

  /** Fills this, the first free place, and returns the next. */
  @inline push(child: usize, entry: i32): Pending {
    this.child = child;
    this.entry = entry;
    return this.above;
  }

  /** Pushes the children that the last test entered, so that all from `sorted` up have the nearest on top. */
  @inline pushInOrder(node: Node, slabRay: SlabRay, entered: i32, sorted: Pending): Pending {
    let top: Pending = this;
    for (; entered !== 0; entered &= entered - 1) {
      const entry = slabRay.entryOf(ctz(entered));
      let place = top;
      for (; place !== sorted && place.below.entry < entry; place = place.below) {
        place.push(place.below.child, place.below.entry);
      }
      place.push(node.child(ctz(entered)), entry);
      top = top.above;
    }
    return top;
  }
}
