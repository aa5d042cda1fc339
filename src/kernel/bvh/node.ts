import { Shape } from '../shapes/shape';
import { Sieve } from './sieve';

/** A child that is a shape has this bit set in its address. */
const LEAF: usize = 1;

/** Two cache lines. */
export const NODE_BYTES: usize = 128;

/** Four children's boxes as columns, for one SIMD slab test. An empty place has an inside-out box. */
@unmanaged
export class Node {
  minX: v128 = f32x4.splat(0);
  maxX: v128 = f32x4.splat(0);
  minY: v128 = f32x4.splat(0);
  maxY: v128 = f32x4.splat(0);
  minZ: v128 = f32x4.splat(0);
  maxZ: v128 = f32x4.splat(0);
  children: v128 = i32x4.splat(0);
  sieve: Sieve | null = null;

  @inline mins(axis: usize): v128 {
    return v128.load(changetype<usize>(this) + axis * 32, offsetof<Node>('minX'));
  }

  @inline maxes(axis: usize): v128 {
    return v128.load(changetype<usize>(this) + axis * 32, offsetof<Node>('maxX'));
  }

  /** One side of a child's box: the lower if `side` is 0, the upper if 1. */
  @inline bound(place: i32, axis: usize, side: usize): f32 {
    return load<f32>(this.lane(place) + axis * 32 + side * 16);
  }

  @inline get isEmpty(): bool {
    return this.child(0) === 0;
  }

  @inline child(place: i32): usize {
    return load<usize>(this.lane(place), offsetof<Node>('children'));
  }

  /**
   * The child that the one set bit picks. Neighbouring rays take the same turns, so branches let the processor run on
   * into the next node, where an index would make it wait for the slab test. That measured 10% faster.
   */
  @inline onlyChild(bit: i32): usize {
    if (bit === 1) return this.child(0);
    if (bit === 2) return this.child(1);
    if (bit === 4) return this.child(2);
    return this.child(3);
  }

  @inline setLink(place: i32, child: usize): void {
    store<usize>(this.lane(place), child, offsetof<Node>('children'));
  }

  @inline setChild(place: i32, child: usize, min: v128, max: v128): void {
    const lane = this.lane(place);
    store<f32>(lane, f32x4.extract_lane(min, 0), offsetof<Node>('minX'));
    store<f32>(lane, f32x4.extract_lane(max, 0), offsetof<Node>('maxX'));
    store<f32>(lane, f32x4.extract_lane(min, 1), offsetof<Node>('minY'));
    store<f32>(lane, f32x4.extract_lane(max, 1), offsetof<Node>('maxY'));
    store<f32>(lane, f32x4.extract_lane(min, 2), offsetof<Node>('minZ'));
    store<f32>(lane, f32x4.extract_lane(max, 2), offsetof<Node>('maxZ'));
    this.setLink(place, child);
  }

  copyChild(place: i32, source: Node, sourcePlace: i32): void {
    for (let column: usize = 0; column <= offsetof<Node>('children'); column += sizeof<v128>()) {
      store<u32>(this.lane(place) + column, load<u32>(source.lane(sourcePlace) + column));
    }
  }

  /** Copies the children that `bits` picks to the places from `count` on, and returns the new count. */
  appendFrom(count: i32, source: Node, bits: i32): i32 {
    for (; bits !== 0; bits &= bits - 1) this.copyChild(count++, source, ctz(bits));
    return count;
  }

  clearFrom(count: i32): void {
    for (let place = count; place < 4; place++)
      this.setChild(place, 0, f32x4.splat(Infinity), f32x4.splat(-Infinity));
  }

  @inline private lane(place: i32): usize {
    return changetype<usize>(this) + ((<usize>place) << 2);
  }
}

export function leafOf(shape: Shape | null): usize {
  return changetype<usize>(shape) | LEAF;
}

export function isLeaf(child: usize): bool {
  return (child & LEAF) !== 0;
}

export function shapeOf(leaf: usize): Shape {
  return changetype<Shape>(leaf ^ LEAF);
}
