// How the cells of the lattices are numbered.

/** Keeps columns off the round numbers where scenes have their walls. */
export const LATTICE_SHIFT = 0.3819660112501051;

/**
 * A key holds a cell's numbers across, along and up its lattice, and then this tag: its level, and the direction that
 * its surface faces most, which is the lattice's up. The cell's side is 2 to the level.
 */
export function keyTag(level: i32, axis: usize, isNegative: bool): i32 {
  return (level << 3) | (i32(isNegative) << 2) | <i32>axis;
}

export function sideOfLevel(level: i32): f64 {
  return reinterpret<f64>((<i64>(level + 1023)) << 52);
}

export function hashOf(key: v128): u32 {
  const terms = i32x4.mul(key, i32x4(0x1b873593, 0x2c1b3c6d, 0x297a2d39, 0x27d4eb2f));
  const pairs = i32x4.add(terms, v128.shuffle<i32>(terms, terms, 2, 3, 0, 1));
  const sum = <u32>(i32x4.extract_lane(pairs, 0) + i32x4.extract_lane(pairs, 1));
  const mixed = (sum ^ (sum >> 15)) * 0x85ebca6b;
  return mixed ^ (mixed >> 13);
}
