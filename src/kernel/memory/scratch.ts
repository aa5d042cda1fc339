// Each thread's stack of temporaries. Module variables belong to one instance, so they are thread-local.

/** Enough for the deepest recursion that the host allows. */
export const SCRATCH_BYTES: usize = 4 << 20;

let top: usize = 0;

export function useScratch(start: usize): void {
  top = start;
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
