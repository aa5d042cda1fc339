// Arithmetic across the four f32 lanes of a vector.

/** The sum of the lanes, in every lane. */
export function totalInEach(lanes: v128): v128 {
  const pairs = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.add(pairs, v128.shuffle<f32>(pairs, pairs, 1, 0, 3, 2));
}

export function total(lanes: v128): f32 {
  return f32x4.extract_lane(inline.always(totalInEach(lanes)), 0);
}

/** The sums of the lanes of each, and 0. */
export function totals(x: v128, y: v128, z: v128): v128 {
  const zero = f32x4.splat(0);
  const xy = f32x4.add(v128.shuffle<f32>(x, y, 0, 4, 1, 5), v128.shuffle<f32>(x, y, 2, 6, 3, 7));
  const zw = f32x4.add(v128.shuffle<f32>(z, zero, 0, 4, 1, 5), v128.shuffle<f32>(z, zero, 2, 6, 3, 7));
  return f32x4.add(v128.shuffle<f32>(xy, zw, 0, 1, 4, 5), v128.shuffle<f32>(xy, zw, 2, 3, 6, 7));
}
