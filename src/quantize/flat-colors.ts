import { type Color, isRgb12 } from './color';
import { fillSlots, fitsRegister, type Slots } from './exact-fit';
import type { Target } from './target';

/** The kernel's mark on a source pixel in a 3x3 block of one colour. */
const FLAT = 1 << 24;

/** A flat 12-bit colour earns a register when it covers this part of what an average register serves. */
const LEAST_LOAD = 1 / 6;
/** Any other must also cover this part of the picture, or each step of a smooth sky would get one. */
const LEAST_SHARE = 0.03;

/** Gives the colours of large flat areas registers of their own, up to half of the empty ones, so they stay clean. */
export function pinFlatColors(slots: Slots, samples: Uint32Array, target: Target): Slots {
  // HAM6 reaches any 12-bit colour without a register.
  if (target.encoding === 'ham' && target.keptBits === 0) return slots;
  const areas = new Map<Color, number>();
  for (const pixel of samples) {
    if (pixel & FLAT) areas.set(pixel ^ FLAT, (areas.get(pixel ^ FLAT) ?? 0) + 1);
  }
  const leastArea = (samples.length * LEAST_LOAD) / slots.length;
  const largest = [...areas]
    .filter(([color, area]) => area >= leastArea && fitsRegister(color, target))
    .filter(([color, area]) => isRgb12(color) || area >= samples.length * LEAST_SHARE)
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
