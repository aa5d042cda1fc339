// Memory that lasts as long as the kernel. Only the thread that created the kernel may allocate.

const PAGE_BYTES: u64 = 65536;
const GROWTH_PAGES: i32 = 64;

let arenaEnd: u64 = __heap_base;

/** Zeroed bytes. Traps when the 4 GB are used up. `alignment` is a power of two. */
export function allocateAligned(bytes: usize, alignment: usize): usize {
  const start = (arenaEnd + alignment - 1) & ~(<u64>alignment - 1);
  const end = start + bytes;
  const missingPages = <i32>((end + PAGE_BYTES - 1) / PAGE_BYTES) - memory.size();
  // Growing is slow, and pages cost nothing until they are touched.
  if (missingPages > 0 && memory.grow(missingPages + GROWTH_PAGES + memory.size() / 8) < 0) unreachable();
  arenaEnd = end;
  return <usize>start;
}

export function arenaMark(): f64 {
  return <f64>arenaEnd;
}

/** Gives back all that was allocated since a mark. */
export function rewindArena(mark: f64): void {
  memory.fill(<usize>mark, 0, <usize>(arenaEnd - <u64>mark));
  arenaEnd = <u64>mark;
}

export function allocate(bytes: usize): usize {
  return allocateAligned(bytes, 16);
}

/** A zeroed instance of an `@unmanaged` class. */
export function create<T>(): T {
  return changetype<T>(allocate(offsetof<T>()));
}

/** A lasting copy of bytes that the host has staged. */
export function keep(source: usize, bytes: usize): usize {
  const kept = allocate(bytes);
  memory.copy(kept, source, bytes);
  return kept;
}
