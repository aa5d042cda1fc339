// Memory that lasts as long as the kernel. Only the thread that created the kernel may allocate.

const PAGE_BYTES: u64 = 65536;
const STRETCH_BYTES: u64 = 16384;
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
  // Much of it, such as the depths of each scratch stack, was never written. Clearing that would make it take memory.
  for (let start = <u64>mark; start < arenaEnd; start += STRETCH_BYTES) {
    const bytes = min(STRETCH_BYTES, arenaEnd - start);
    if (bytes < STRETCH_BYTES || !isBlank(<usize>start)) memory.fill(<usize>start, 0, <usize>bytes);
  }
  arenaEnd = <u64>mark;
}

function isBlank(stretch: usize): bool {
  for (let offset: usize = 0; offset < <usize>STRETCH_BYTES; offset += sizeof<v128>()) {
    if (v128.any_true(v128.load(stretch + offset))) return false;
  }
  return true;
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
