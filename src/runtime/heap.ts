// V8 aborts a process whose heap is full, and nothing can catch that. So work that makes many objects asks first.
import { spareAddresses } from './address-space';
import { LimitError } from './errors';
import { collectGarbage } from './garbage';
import { outOfMemory } from './out-of-memory';

const MEGABYTE = 2 ** 20;
/** Small requests add up to this much between two looks at the heap, so a small job takes none. */
const BYTES_BETWEEN_LOOKS = 4 * MEGABYTE;
/** Part of V8's limit is only for new objects. */
const YOUNG_BYTES = 48 * MEGABYTE;
/** Shares of the rest. From the first, V8 may give up; the gap keeps collections from coming one after another. */
const CROWDED = 0.8;
const FULL = 0.7;

let asked = 0;

/** Call before making objects of about so many bytes. `what` names the work in the error. */
export function needHeap(what: string, bytes: number): void {
  asked += bytes;
  if (asked < BYTES_BETWEEN_LOOKS) return;
  asked = 0;
  if (bytes + BYTES_BETWEEN_LOOKS > FULL * spareAddresses()) throw outOfMemory(what);
  const { getHeapStatistics } = process.getBuiltinModule('node:v8');
  const room = getHeapStatistics().heap_size_limit - YOUNG_BYTES;
  const fits = (share: number): boolean => getHeapStatistics().used_heap_size + bytes < share * room;
  if (fits(CROWDED)) return;
  collectGarbage();
  if (fits(FULL)) return;
  const megabytes = Math.round(room / MEGABYTE);
  throw new LimitError(
    `${what} is past the limit of Node's heap, ${megabytes} MB; NODE_OPTIONS=--max-old-space-size=${2 * megabytes} doubles it`,
  );
}
