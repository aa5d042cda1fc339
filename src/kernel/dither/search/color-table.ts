import { create } from '../../memory/arena';
import { CODE_SHIFT, Curve, isSameColor } from '../common/color';
import { createList, List } from '../common/list';
import { HALF_BRIGHT_OFFSET, Registers } from '../common/registers';

export const MOST_COLORS = 256;

/** The colours that a pixel can name, one list a channel, so that four are tried at once. */
@unmanaged
export class ColorTable {
  curve!: Curve;
  count!: i32;
  pixels!: List<u32>;
  reds!: List<f32>;
  greens!: List<f32>;
  blues!: List<f32>;

  @inline
  add(pixel: u32): void {
    const index = this.count++;
    const value = this.curve.of(pixel);
    this.pixels.set(index, pixel);
    this.reds.set(index, f32x4.extract_lane(value, 0));
    this.greens.set(index, f32x4.extract_lane(value, 1));
    this.blues.set(index, f32x4.extract_lane(value, 2));
  }

  load(registers: Registers): void {
    this.count = 0;
    for (let index = 0; index < registers.count; index++) {
      if (!registers.isUsable.at(index)) continue;
      const color = registers.colors.at(index);
      this.add(color | (index << CODE_SHIFT));
      if (registers.hasHalfBrights)
        this.add(registers.halve(color) | ((index + HALF_BRIGHT_OFFSET) << CODE_SHIFT));
    }
    while (this.count % 4 !== 0) this.add(this.pixels.at(0));
  }

  has(color: u32): bool {
    for (let index = 0; index < this.count; index++) {
      if (isSameColor(this.pixels.at(index), color)) return true;
    }
    return false;
  }
}

/** The four items that start at `index`. */
export function fourOf<T>(list: List<T>, index: i32): v128 {
  return v128.load(changetype<usize>(list.from(index)));
}

export function createColorTable(curve: Curve): ColorTable {
  const table = create<ColorTable>();
  table.curve = curve;
  table.pixels = createList<u32>(MOST_COLORS);
  table.reds = createList<f32>(MOST_COLORS);
  table.greens = createList<f32>(MOST_COLORS);
  table.blues = createList<f32>(MOST_COLORS);
  return table;
}
