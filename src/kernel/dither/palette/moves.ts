// The random changes that palette searches try.
import { bytesOf } from '../common/color';
import { List } from '../common/list';
import { randomBelow, randomFraction } from '../common/random';
import { Registers } from '../common/registers';
import { add, mulAdd, splat, sub, vector } from '../common/vector';

export function randomFreeRegister(registers: Registers): i32 {
  return registers.free.at(randomBelow(registers.freeCount));
}

/** A colour one level away on the 12-bit grid, or up to `reach` levels away on the 24-bit one. */
export function nudged(registers: Registers, color: u32, reach: i32): u32 {
  const distance: i32 = registers.step === 1 ? 1 + randomBelow(reach) : registers.step;
  let moved = color;
  while (moved === color)
    moved = registers.round(mulAdd(randomDirection(), splat(<f32>distance), bytesOf(color)));
  return moved;
}

/** Along one channel half of the time. */
function randomDirection(): v128 {
  if (randomBelow(2))
    return vector(<f32>(randomBelow(3) - 1), <f32>(randomBelow(3) - 1), <f32>(randomBelow(3) - 1));
  const channel = randomBelow(3);
  const axis = vector(f32(channel === 0), f32(channel === 1), f32(channel === 2));
  return randomBelow(2) ? axis : f32x4.neg(axis);
}

/** A register's colour that shows about these bytes, by itself or through its half-bright twin. */
export function serving(registers: Registers, bytes: v128): u32 {
  const doubled = add(bytes, bytes);
  const canHalve = registers.hasHalfBrights && !v128.any_true(f32x4.gt(doubled, splat(272)));
  const jitter = sub(vector(randomFraction(), randomFraction(), randomFraction()), splat(0.5));
  return registers.round(
    mulAdd(jitter, splat(<f32>registers.step), canHalve && randomBelow(2) ? doubled : bytes),
  );
}

/** An index drawn in proportion to the steps between running totals. */
export function drawIndex(runningTotals: List<f32>, count: i32): i32 {
  const goal = randomFraction() * runningTotals.at(count - 1);
  let low = 0;
  let high = count - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (runningTotals.at(middle) > goal) high = middle;
    else low = middle + 1;
  }
  return low;
}
