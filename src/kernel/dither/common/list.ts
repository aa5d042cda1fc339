import { allocate } from '../../memory/arena';

/** Records of an `@unmanaged` class, or plain values, laid end to end. The list is just their address. */
@unmanaged
export class List<T> {
  @inline
  at(index: i32): T {
    const address = changetype<usize>(this) + <usize>index * itemBytes<T>();
    return isReference<T>() ? changetype<T>(address) : load<T>(address);
  }

  /** For plain values only. */
  @inline
  set(index: i32, value: T): void {
    store<T>(changetype<usize>(this) + <usize>index * sizeof<T>(), value);
  }

  /** The items from `index` on. */
  @inline
  from(index: i32): List<T> {
    return changetype<List<T>>(changetype<usize>(this) + <usize>index * itemBytes<T>());
  }

  copy(other: List<T>, count: i32): void {
    memory.copy(changetype<usize>(this), changetype<usize>(other), <usize>count * itemBytes<T>());
  }

  clear(count: i32): void {
    memory.fill(changetype<usize>(this), 0, <usize>count * itemBytes<T>());
  }
}

function itemBytes<T>(): usize {
  return isReference<T>() ? (offsetof<T>() + 15) & ~15 : sizeof<T>();
}

export function createList<T>(count: i32): List<T> {
  return changetype<List<T>>(allocate(<usize>count * itemBytes<T>()));
}
