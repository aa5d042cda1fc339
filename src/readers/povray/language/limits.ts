import { LimitError } from '../../../runtime/errors';

/** Braces, brackets and vectors within each other. */
export const MAX_NESTING = 600;
export const MAX_CALL_DEPTH = 300;
export const MAX_ARRAY_ELEMENTS = 30_000_000;
export const MAX_FILE_NAMES = 20_000;
export const MAX_STRING_LENGTH = 1_000_000;
/** Loops and macros count each time that they are read. */
export const MAX_TOKENS = 200_000_000;
/** A long list takes half as much again while it grows, and the whole must stay within 2 GB. */
const MAX_HEAP_MEGABYTES = 1200;

export const TOKENS_BETWEEN_CHECKS = 1 << 18;

/** Ends a scene that would run for ever, or fill the memory. */
export function checkEffort(tokens: number, where: { place: string }): void {
  const advice = 'does a loop never end?';
  if (tokens > MAX_TOKENS)
    throw new LimitError(`${where.place}: reading is past the limit of ${MAX_TOKENS} steps; ${advice}`);
  if (process.memoryUsage().heapUsed > MAX_HEAP_MEGABYTES * 2 ** 20)
    throw new LimitError(
      `${where.place}: the scene is past the limit of ${MAX_HEAP_MEGABYTES} MB; ${advice}`,
    );
}
