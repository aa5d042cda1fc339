// All the eye rays of a tile would take the same first steps down the tree. A beam that holds them all takes those
// steps once, and leaves a short cut (after Reshetov, Soupikov and Hurley, "Multi-Level Ray Tracing", 2005).

import { Vec3 } from '../math/vec3';
import { borrow, borrowBytes } from '../memory/scratch';
import { isLeaf, NODE_BYTES, Node } from './node';

/** Covers rounding to single precision, as a share of the longest direction. */
const MARGIN: f32 = 1e-5;
/** Past this many nodes, the short cut costs more to find than it saves. */
const MOST_NODES_OPENED = 40;

/** The rays from one point whose directions lie in a box. */
@unmanaged
export class Beam {
  origin: v128 = f32x4.splat(0);
  minDirection: v128 = f32x4.splat(0);
  maxDirection: v128 = f32x4.splat(0);
  nodesLeft: i32 = 0;
  /** How far the rays go, in lengths of their directions. */
  length: f32 = 0;

  include(direction: Vec3): void {
    const margin = f32x4.splat(MARGIN * <f32>direction.length());
    this.minDirection = f32x4.pmin(this.minDirection, f32x4.sub(direction.toFloats(), margin));
    this.maxDirection = f32x4.pmax(this.maxDirection, f32x4.add(direction.toFloats(), margin));
  }

  /** A tree in scratch memory in which the beam's rays find what they would in `root`. */
  narrow(root: Node): Node {
    this.nodesLeft = MOST_NODES_OPENED;
    return this.narrowNode(root);
  }

  /** Drops the children that the beam misses, and fills their places with grandchildren. */
  private narrowNode(node: Node): Node {
    const narrowed = changetype<Node>(borrowBytes(NODE_BYTES));
    narrowed.sieve = null;
    let count = narrowed.appendFrom(0, node, this.test(node));
    let place = 0;
    while (place < count && this.nodesLeft > 0) {
      const child = changetype<Node>(narrowed.child(place));
      const entered = isWorthOpening(narrowed.child(place)) ? this.test(child) : -1;
      if (entered < 0 || count - 1 + popcnt(entered) > 4) {
        place++;
        continue;
      }
      narrowed.copyChild(place, narrowed, --count);
      count = narrowed.appendFrom(count, child, entered);
      this.nodesLeft--;
    }
    narrowed.clearFrom(count);

    for (place = 0; place < count && this.nodesLeft > 0; place++) {
      if (!isWorthOpening(narrowed.child(place))) continue;
      this.nodesLeft--;
      narrowed.setLink(place, changetype<usize>(this.narrowNode(changetype<Node>(narrowed.child(place)))));
    }
    return narrowed;
  }

  /** A bit for each child whose box some ray of the beam may pass through. */
  private test(node: Node): i32 {
    let entries = f32x4.splat(0);
    let exits = f32x4.splat(this.length);
    for (let axis: usize = 0; axis < 3; axis++) {
      const lane = changetype<usize>(this) + axis * sizeof<f32>();
      const origin = v128.load32_splat(lane, offsetof<Beam>('origin'));
      const least = load<f32>(lane, offsetof<Beam>('minDirection'));
      const most = load<f32>(lane, offsetof<Beam>('maxDirection'));
      // The beam's leading side must have reached the box, and its trailing side must not have left it.
      const reached = f32x4.div(f32x4.sub(node.mins(axis), origin), f32x4.splat(most));
      const left = f32x4.div(f32x4.sub(node.maxes(axis), origin), f32x4.splat(least));
      if (1 / most > 0) entries = f32x4.pmax(entries, reached);
      else exits = f32x4.pmin(exits, reached);
      if (1 / least > 0) exits = f32x4.pmin(exits, left);
      else entries = f32x4.pmax(entries, left);
    }
    return i32x4.bitmask(f32x4.le(entries, exits));
  }
}

function isWorthOpening(child: usize): bool {
  return !isLeaf(child) && changetype<Node>(child).sieve === null;
}

/** A beam that holds no direction yet. */
export function createBeam(origin: Vec3): Beam {
  const beam = borrow<Beam>();
  beam.origin = origin.toFloats();
  beam.minDirection = f32x4.splat(Infinity);
  beam.maxDirection = f32x4.splat(-Infinity);
  beam.length = f32.MAX_VALUE;
  return beam;
}
