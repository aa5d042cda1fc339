import { create } from '../../memory/arena';
import { createList, List } from './list';

/** The pixels of an animation's frame that should stay as an earlier frame showed them. The host fills both lists. */
@unmanaged
export class Holds {
  pixels!: List<u32>;
  isHeld!: List<bool>;
}

export function createHolds(pixelCount: i32): Holds {
  const holds = create<Holds>();
  holds.pixels = createList<u32>(pixelCount);
  holds.isHeld = createList<bool>(pixelCount);
  return holds;
}
