import { LimitError } from '../../../runtime/errors';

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
/** On a small machine V8's own limit is the nearer. It aborts there, so a list must still have room to grow. */
const USABLE_SHARE_OF_HEAP = 0.6;

/** No machine's heap is full at this size, so a small scene need not load the module that tells. */
const SAFE_MEGABYTES = 100;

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
export function checkEffort(steps: number, where: { place: string }): void {
  const passed = steps > MAX_STEPS ? `${MAX_STEPS} steps` : memoryLimitPassed();
  if (passed)
    throw new LimitError(`${where.place}: reading is past the limit of ${passed}; does a loop never end?`);
}

function memoryLimitPassed(): string | undefined {
  const { heapUsed, external } = process.memoryUsage();
  if (heapUsed + external > MAX_MEGABYTES * MEGABYTE) return `${MAX_MEGABYTES} MB`;
  if (heapUsed < SAFE_MEGABYTES * MEGABYTE) return undefined;
  const usable =
    USABLE_SHARE_OF_HEAP * process.getBuiltinModule('node:v8').getHeapStatistics().heap_size_limit;
  return heapUsed > usable ? `${Math.floor(usable / MEGABYTE)} MB` : undefined;
}
