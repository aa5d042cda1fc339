import { create } from '../../memory/arena';
import { createList, List } from './list';
import { clamp, mul, splat } from './vector';

export const HALF_BRIGHT_OFFSET = 32;

/** The palette, and what may be done with each entry. */
@unmanaged
export class Registers {
  count!: i32;
  /** The distance in bytes between the levels of a register: 17 or 1. */
  step!: i32;
  hasHalfBrights!: bool;
  colors!: List<u32>;
  /** Whether pixels may use each register. */
  isUsable!: List<bool>;
  /** Whether a palette search may change each register. */
  isFree!: List<bool>;
  /** The indices of the free registers. */
  free!: List<i32>;
  freeCount!: i32;

  describe(index: i32, isUsable: bool, isFree: bool): void {
    this.isUsable.set(index, isUsable);
    this.isFree.set(index, isFree);
    if (isFree) this.free.set(this.freeCount++, index);
  }

  /** The nearest colour that a register can hold. */
  round(bytes: v128): u32 {
    const step = splat(<f32>this.step);
    const levels = f32x4.nearest(f32x4.div(clamp(bytes, splat(0), splat(255)), step));
    const rounded = i32x4.trunc_sat_f32x4_s(mul(levels, step));
    return (
      i32x4.extract_lane(rounded, 0) |
      (i32x4.extract_lane(rounded, 1) << 8) |
      (i32x4.extract_lane(rounded, 2) << 16)
    );
  }

  /** OCS halves the 4-bit level, AGA the byte. */
  halve(color: u32): u32 {
    return this.step === 1 ? (color >> 1) & 0x7f7f7f : ((color >> 5) & 0x070707) * 17;
  }
}

export function createRegisters(count: i32, bits: i32, hasHalfBrights: bool): Registers {
  const registers = create<Registers>();
  registers.count = count;
  registers.step = bits === 4 ? 17 : 1;
  registers.hasHalfBrights = hasHalfBrights;
  registers.colors = createList<u32>(count);
  registers.isUsable = createList<bool>(count);
  registers.isFree = createList<bool>(count);
  registers.free = createList<i32>(count);
  return registers;
}
