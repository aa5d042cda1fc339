import { Shape } from '../shapes/shape';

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

  @inline child(place: i32): usize {
    return load<usize>(changetype<usize>(this) + ((<usize>place) << 2), offsetof<Node>('children'));
  }

  @inline setChild(place: i32, child: usize, min: v128, max: v128): void {
    const column = changetype<usize>(this) + ((<usize>place) << 2);
    store<f32>(column, f32x4.extract_lane(min, 0), offsetof<Node>('minX'));
    store<f32>(column, f32x4.extract_lane(max, 0), offsetof<Node>('maxX'));
    store<f32>(column, f32x4.extract_lane(min, 1), offsetof<Node>('minY'));
    store<f32>(column, f32x4.extract_lane(max, 1), offsetof<Node>('maxY'));
    store<f32>(column, f32x4.extract_lane(min, 2), offsetof<Node>('minZ'));
    store<f32>(column, f32x4.extract_lane(max, 2), offsetof<Node>('maxZ'));
    store<usize>(column, child, offsetof<Node>('children'));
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
