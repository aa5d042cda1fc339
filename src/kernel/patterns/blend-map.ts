import { allocate, create } from '../memory/arena';

@unmanaged
export class Stop {
  at: f64 = 0;
  /** One over the distance to the next stop; 0 for the last. */
  inverseSpan: f32 = 0;
  entry: usize = 0;

  @inline get next(): Stop {
    return changetype<Stop>(changetype<usize>(this) + offsetof<Stop>());
  }

  /** Of the next stop's entry. There is none to mix in unless this is above 0. */
  @inline shareAt(value: f64): f32 {
    return <f32>(value - this.at) * this.inverseSpan;
  }
}

/** See `BlendMap` in the scene model. */
@unmanaged
export class BlendMap {
  first!: Stop;
  last!: Stop;
  count: i32 = 0;

  /** The stop at the value or just before it, or else the first. */
  @inline find(value: f64): Stop {
    if (!(value < this.last.at)) return this.last;
    let stop = this.first;
    while (value > stop.at && value >= stop.next.at) stop = stop.next;
    return stop;
  }
}

export function stopAfter(stop: Stop, steps: i32): Stop {
  return changetype<Stop>(changetype<usize>(stop) + <usize>steps * offsetof<Stop>());
}

/** `places` are f64 and `entries` u32. */
export function createBlendMap(places: usize, entries: usize, count: i32): usize {
  const map = create<BlendMap>();
  map.first = changetype<Stop>(allocate(<usize>count * offsetof<Stop>()));
  map.last = stopAfter(map.first, count - 1);
  map.count = count;
  for (let i = count - 1; i >= 0; i--) {
    const stop = stopAfter(map.first, i);
    stop.at = load<f64>(places + <usize>i * sizeof<f64>());
    stop.entry = load<usize>(entries + <usize>i * sizeof<u32>());
    if (stop !== map.last && stop.next.at > stop.at) stop.inverseSpan = <f32>(1 / (stop.next.at - stop.at));
  }
  return changetype<usize>(map);
}
