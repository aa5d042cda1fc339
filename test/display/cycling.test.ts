import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cycled, cycleShifts, runningCycles } from '../../src/display/cycling';
import { stripedScreen } from './fixtures';

/** Register n holds n, n, n. */
function withCycle(cycle) {
  const palette = Uint8Array.from({ length: 6 * 3 }, (_, i) => Math.floor(i / 3));
  const cycles = [{ low: 1, high: 4, stepsPerSecond: 2, active: true, reversed: false, ...cycle }];
  return { ...stripedScreen(1, 1), palette, linePalettes: [palette], cycles };
}

function registersAt(screen, seconds: number): number[] {
  const { palette, linePalettes } = cycled(screen, cycleShifts(screen, seconds));
  expect(linePalettes).toEqual([palette]);
  return [...palette].filter((_, i) => i % 3 === 0);
}

test('a forward step moves each colour up one register, and a reversed one down', () => {
  expect(registersAt(withCycle({}), 0.4)).toEqual([0, 1, 2, 3, 4, 5]);
  expect(registersAt(withCycle({}), 0.5)).toEqual([0, 4, 1, 2, 3, 5]);
  expect(registersAt(withCycle({ reversed: true }), 0.5)).toEqual([0, 2, 3, 4, 1, 5]);
  expect(registersAt(withCycle({}), 2)).toEqual([0, 1, 2, 3, 4, 5]);
});

test("a range that is inactive, or has Deluxe Paint's idle rate, stands still", () => {
  for (const cycle of [{ active: false }, { stepsPerSecond: 0 }, { stepsPerSecond: (36 * 60) / 16384 }])
    expect(runningCycles(withCycle(cycle))).toEqual([]);
});

test('any range, even one past the palette, only reorders the colours', () => {
  const register = fc.nat(9);
  fc.assert(
    fc.property(register, register, fc.boolean(), fc.nat(99), (low, high, reversed, seconds) => {
      expect(registersAt(withCycle({ low, high, reversed }), seconds).sort()).toEqual([0, 1, 2, 3, 4, 5]);
    }),
  );
});
