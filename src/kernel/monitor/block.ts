import { allocate } from '../memory/arena';

/** Memory that serves one picture or window size after another. Its contents are lost when it grows. */
@unmanaged
export class Block {
  address: usize = 0;
  capacity: usize = 0;

  reserve(bytes: usize): usize {
    if (bytes > this.capacity) {
      this.capacity = max(bytes, this.capacity + this.capacity / 2);
      this.address = allocate(this.capacity);
    }
    return this.address;
  }
}
