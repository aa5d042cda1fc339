import { LimitError } from '../../../runtime/errors';
import { needHeap } from '../../../runtime/heap';

/** Braces, brackets and vectors within each other. */
export const MAX_NESTING = 600;
export const MAX_CALL_DEPTH = 300;
export const MAX_ARRAY_ELEMENTS = 30_000_000;
export const MAX_FILE_NAMES = 20_000;
export const MAX_STRING_LENGTH = 1_000_000;
/** A token is one step, each time that a loop or a macro meets it. */
export const MAX_STEPS = 150_000_000;
const MEGABYTE = 2 ** 20;
const MAX_MEGABYTES = 1200;
/** A long list takes about this share of the reading's memory again while it grows. */
const ROOM_TO_GROW = 1 / 3;

export const STEPS_BETWEEN_CHECKS = 1 << 15;

/** The steps that other work counts for: about as many as the tokens that could be read in its time. */
export const STEPS = {
  macroCall: 4,
  file: 30,
  transform: 8,
  object: 12,
  light: 200,
  glyph: 20,
  splinePoint: 30,
  stringFunction: 15,
  /** A question to the kernel about a shape or a pattern. */
  probe: 20,
  compiling: 5000,
} as const;

/** Ends a scene that would run for ever, or fill the memory. */
export class EffortGuard {
  /** What the rest of the program holds is not the scene's. */
  private leastBytes = Infinity;

  check(steps: number, where: { place: string }): void {
    const { heapUsed, external } = process.memoryUsage();
    this.leastBytes = Math.min(this.leastBytes, heapUsed + external);
    const grown = heapUsed + external - this.leastBytes;
    const passed =
      steps > MAX_STEPS ? `${MAX_STEPS} steps` : grown > MAX_MEGABYTES * MEGABYTE && `${MAX_MEGABYTES} MB`;
    if (passed)
      throw new LimitError(`${where.place}: reading is past the limit of ${passed}; does a loop never end?`);
    needHeap('the scene', ROOM_TO_GROW * grown);
  }
}
