let state: u32 = 0x9e3779b9;

/** Marsaglia's xorshift. Every kernel starts from the same seed, so results repeat. */
function next(): u32 {
  state ^= state << 13;
  state ^= state >> 17;
  state ^= state << 5;
  return state;
}

export function randomBelow(count: i32): i32 {
  return <i32>((<u64>next() * <u64>count) >> 32);
}

export function randomFraction(): f32 {
  return <f32>(next() >> 8) / 16777216;
}
