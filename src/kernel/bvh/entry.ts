import { brightestChannel } from '../math/color';

/** A shape's box while the tree is built. The fourth lanes hold 0 and the box's longest side. */
@unmanaged
export class Entry {
  min: v128 = f32x4.splat(0);
  max: v128 = f32x4.splat(0);
  leaf: usize = 0;

  /** What entries are sorted by: twice the centre, and the size, which lets a floor part from what stands on it. */
  @inline get key(): v128 {
    return f32x4.add(this.min, this.max);
  }

  @inline setBox(min: v128, max: v128): void {
    this.min = f32x4.replace_lane(min, 3, 0);
    this.max = f32x4.replace_lane(max, 3, brightestChannel(f32x4.sub(max, min)));
  }

  @inline swapWith(other: Entry): void {
    const min = this.min;
    const max = this.max;
    const leaf = this.leaf;
    this.min = other.min;
    this.max = other.max;
    this.leaf = other.leaf;
    other.min = min;
    other.max = max;
    other.leaf = leaf;
  }
}

export const ENTRY_BYTES: usize = offsetof<Entry>();

/** Half the surface area of a box. */
export function halfArea(min: v128, max: v128): f32 {
  const sides = f32x4.sub(max, min);
  const faces = f32x4.mul(sides, v128.shuffle<f32>(sides, sides, 1, 2, 0, 3));
  return f32x4.extract_lane(faces, 0) + f32x4.extract_lane(faces, 1) + f32x4.extract_lane(faces, 2);
}

/** A run of entries, with the bounds of their boxes and of their keys. */
@unmanaged
export class Span {
  min: v128 = f32x4.splat(0);
  max: v128 = f32x4.splat(0);
  minKey: v128 = f32x4.splat(0);
  maxKey: v128 = f32x4.splat(0);
  start: usize = 0;
  end: usize = 0;

  @inline get count(): i32 {
    return <i32>((this.end - this.start) / ENTRY_BYTES);
  }

  cover(start: usize, end: usize): void {
    let min = f32x4.splat(Infinity);
    let max = f32x4.splat(-Infinity);
    let minKey = min;
    let maxKey = max;
    for (let address = start; address < end; address += ENTRY_BYTES) {
      const entry = changetype<Entry>(address);
      min = f32x4.pmin(min, entry.min);
      max = f32x4.pmax(max, entry.max);
      minKey = f32x4.pmin(minKey, entry.key);
      maxKey = f32x4.pmax(maxKey, entry.key);
    }
    this.min = min;
    this.max = max;
    this.minKey = minKey;
    this.maxKey = maxKey;
    this.start = start;
    this.end = end;
  }
}
