// A hash table of records that all threads fill as they go, without locks.

import { greater, lesser } from '../../../math/scalar';
import { allocate, create } from '../../../memory/arena';
import { borrow } from '../../../memory/scratch';
import { world } from '../../../world';
import { hashOf } from './key';
import { Record } from './record';

const FEWEST_RECORDS = 1 << 17;
const MOST_RECORDS = 1 << 21;
const RECORD_BYTES: usize = (offsetof<Record>() + 15) & ~15;

@unmanaged
export class RecordStore {
  /** Addresses of records, or 0. There are more slots than records, so a search always ends. */
  slots: usize = 0;
  slotMask: u32 = 0;
  pool: usize = 0;
  capacity: i32 = 0;
  /** Read and written atomically. */
  used: i32 = 0;

  get isFull(): bool {
    return atomic.load<i32>(changetype<usize>(this) + offsetof<RecordStore>('used')) >= this.capacity;
  }

  recordAt(key: v128): Record {
    let index = hashOf(key);
    let found = atomic.load<usize>(this.slotAt(index));
    while (found !== 0 && v128.any_true(v128.xor(changetype<Record>(found).key, key)))
      found = atomic.load<usize>(this.slotAt(++index));
    return found === 0 ? this.add(key, index) : changetype<Record>(found);
  }

  /** Once the pool is used up, records are made again each time, which costs time but changes nothing. */
  add(key: v128, index: u32): Record {
    const used = changetype<usize>(this) + offsetof<RecordStore>('used');
    const number = this.isFull ? this.capacity : atomic.add<i32>(used, 1);
    const isKept = number < this.capacity;
    const record = isKept ? changetype<Record>(this.pool + <usize>number * RECORD_BYTES) : borrow<Record>();
    record.place(key);
    while (isKept) {
      const rival = atomic.cmpxchg<usize>(this.slotAt(index++), 0, changetype<usize>(record));
      if (rival === 0) break;
      if (!v128.any_true(v128.xor(changetype<Record>(rival).key, key))) return changetype<Record>(rival);
    }
    return record;
  }

  @inline slotAt(index: u32): usize {
    return this.slots + <usize>(index & this.slotMask) * sizeof<usize>();
  }
}

export function createRecordStore(): RecordStore {
  const records = create<RecordStore>();
  records.capacity = lesser(MOST_RECORDS, greater(FEWEST_RECORDS, 2 * world.width * world.height));
  records.slotMask = <u32>-1 >> clz(records.capacity);
  records.slots = allocate(<usize>(records.slotMask + 1) * sizeof<usize>());
  records.pool = allocate(<usize>records.capacity * RECORD_BYTES);
  return records;
}
