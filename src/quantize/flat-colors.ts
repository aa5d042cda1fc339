import type { Color } from './color';
import { fillSlots, fitsRegister, type Slots } from './exact-fit';
import type { Target } from './target';

/** The kernel's mark on a source pixel in a 3x3 block of one colour. */
const FLAT = 1 << 24;

/** The least part of a picture that earns a flat colour a register, for each register that there is. */
const LEAST_SHARE = 1 / 6;

/** Gives the colours of large flat areas registers of their own, up to half of the empty ones, so they stay clean. */
export function pinFlatColors(slots: Slots, samples: Uint32Array, target: Target): Slots {
  // HAM6 reaches any 12-bit colour without a register.
  if (target.encoding === 'ham' && target.keptBits === 0) return slots;
  const areas = new Map<Color, number>();
  for (const pixel of samples) {
    if (pixel & FLAT) areas.set(pixel ^ FLAT, (areas.get(pixel ^ FLAT) ?? 0) + 1);
  }
  const leastArea = (samples.length * LEAST_SHARE) / slots.length;
  const largest = [...areas]
    .filter(([color, area]) => area >= leastArea && fitsRegister(color, target))
    .sort((a, b) => b[1] - a[1])
    .slice(0, slots.filter((color) => color === undefined).length >> 1);
  return (
    fillSlots(
      slots,
      largest.map(([color]) => color),
      target,
    ) ?? slots
  );
}
