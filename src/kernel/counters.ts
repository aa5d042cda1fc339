// Each thread counts by itself, and adds its counts to the shared totals after every tile.

import { borrowBytes } from './memory/scratch';
import { Counter } from './shared/kinds';

export const COUNTERS_BYTES: usize = 8 * sizeof<u64>();

let counts: usize = 0;

export function startCounting(): void {
  counts = borrowBytes(COUNTERS_BYTES);
  forgetCounts();
}

export function forgetCounts(): void {
  memory.fill(counts, 0, COUNTERS_BYTES);
}

export function count(counter: Counter): void {
  countMany(counter, 1);
}

export function countMany(counter: Counter, change: i32): void {
  const address = counts + <usize>counter * sizeof<u64>();
  store<i64>(address, load<i64>(address) + change);
}

export function flushCounts(totals: usize): void {
  for (let offset: usize = 0; offset < COUNTERS_BYTES; offset += sizeof<u64>()) {
    atomic.add<u64>(totals + offset, load<u64>(counts + offset));
    store<u64>(counts + offset, 0);
  }
}
