import { Vec3 } from '../math/vec3';
import { allocate } from '../memory/arena';
import { borrow, borrowBytes } from '../memory/scratch';
import { Triangle } from '../shapes/triangle';

const MOST_BORROWED_BYTES: usize = 1 << 18;
/** The lowest bit of a slot: its edge has been added twice. The next keeps a key from being 0. */
const SHARED: u64 = 1;
const USED: u64 = 2;

/** The edges of a facet's triangles, in a hash table by the places of their ends. */
@unmanaged
export class EdgeSet {
  slots: usize = 0;
  slotMask: usize = 0;

  add(triangle: Triangle): void {
    for (let edge = 0; edge < 3; edge++) {
      const key = keyOf(triangle, edge);
      const slot = this.slotOf(key);
      store<u64>(slot, load<u64>(slot) === 0 ? key : key | SHARED);
    }
  }

  /** Those that another triangle has too. Bit 0 is for the edge from the first corner to the second. */
  sharedBy(triangle: Triangle): usize {
    let edges: usize = 0;
    for (let edge = 0; edge < 3; edge++)
      edges |= (<usize>(load<u64>(this.slotOf(keyOf(triangle, edge))) & SHARED)) << edge;
    return edges;
  }

  private slotOf(key: u64): usize {
    let index = <usize>(key >> 32);
    while (true) {
      const slot = this.slots + (index++ & this.slotMask) * sizeof<u64>();
      if (load<u64>(slot) === 0 || (load<u64>(slot) & ~SHARED) === key) return slot;
    }
  }
}

export function borrowEdgeSet(triangleCount: i32): EdgeSet {
  const edges = borrow<EdgeSet>();
  const slotCount: usize = 1 << (32 - clz(4 * triangleCount));
  const bytes = slotCount * sizeof<u64>();
  edges.slots = bytes <= MOST_BORROWED_BYTES ? borrowBytes(bytes) : allocate(bytes);
  edges.slotMask = slotCount - 1;
  memory.fill(edges.slots, 0, bytes);
  return edges;
}

function keyOf(triangle: Triangle, edge: i32): u64 {
  return ((hashOf(triangle.corner(edge)) + hashOf(triangle.corner((edge + 1) % 3))) & ~SHARED) | USED;
}

function hashOf(point: Vec3): u64 {
  let hash: u64 = 0;
  for (let axis: usize = 0; axis < 3; axis++) {
    // Zero has two forms.
    hash ^= point.along(axis) === 0 ? 1 : reinterpret<u64>(point.along(axis));
    hash = (hash ^ (hash >> 32)) * 0x1e3779b97f4a7;
    hash = (hash ^ (hash >> 29)) * 0x1f58476d1ce4d;
  }
  return hash;
}
