import type { CodedScreen, ColorCycle } from '../screen/screen';
import type { Showable } from './appearance';

/** Deluxe Paint marks a range that is switched off with a rate of 36, which is one step in 7.6 seconds. */
const IDLE_STEPS_PER_SECOND = (36.5 * 60) / 16384;

export function runningCycles(picture: Showable): ColorCycle[] {
  if (!('palette' in picture)) return [];
  const lastRegister = picture.palette.length / 3 - 1;
  return (picture.cycles ?? [])
    .map((cycle) => ({ ...cycle, high: Math.min(cycle.high, lastRegister) }))
    .filter(
      ({ active, stepsPerSecond, low, high }) =>
        active && stepsPerSecond > IDLE_STEPS_PER_SECOND && low < high,
    );
}

/** How many registers each running range has moved its colours up by. */
export function cycleShifts(picture: Showable, seconds: number): number[] {
  return runningCycles(picture).map(({ low, high, stepsPerSecond, reversed }) => {
    const length = high - low + 1;
    const steps = Math.floor(seconds * stepsPerSecond) % length;
    return reversed ? (length - steps) % length : steps;
  });
}

export function cycled(screen: CodedScreen, shifts: readonly number[]): CodedScreen {
  const cycles = runningCycles(screen);
  const rotate = (palette: Uint8Array): Uint8Array => {
    const rotated = Uint8Array.from(palette);
    for (const [index, shift] of shifts.entries()) {
      const range = rotated.subarray(cycles[index].low * 3, (cycles[index].high + 1) * 3);
      const wrapped = range.slice(range.length - shift * 3);
      range.copyWithin(shift * 3, 0).set(wrapped);
    }
    return rotated;
  };
  return { ...screen, palette: rotate(screen.palette), linePalettes: screen.linePalettes?.map(rotate) };
}
