// Each thread's stack of temporaries. Module variables belong to one instance, so they are thread-local.

/** Enough for the deepest recursion that the host allows. */
export const SCRATCH_BYTES: usize = 4 << 20;

/** The start of the scratch memory is not part of the stack. */
const CACHE_BYTES: usize = 272 << 10;

let cache: usize = 0;
let isCacheClean = false;
let top: usize = 0;

export function useScratch(start: usize): void {
  cache = start;
  isCacheClean = false;
  top = start + CACHE_BYTES;
}

/** Where this thread remembers the cells of the crackle pattern. It starts as zeros. */
export function threadCache(): usize {
  if (!isCacheClean) memory.fill(cache, 0, CACHE_BYTES);
  isCacheClean = true;
  return cache;
}

/** Uninitialised bytes, good until an earlier mark is released. `bytes` is a multiple of 16. */
export function borrowBytes(bytes: usize): usize {
  const start = top;
  top = start + bytes;
  return start;
}

export function borrow<T>(): T {
  return changetype<T>(borrowBytes((offsetof<T>() + 15) & ~15));
}

export function markScratch(): usize {
  return top;
}

export function releaseScratch(mark: usize): void {
  top = mark;
}
