// Four-lane arithmetic. A colour is red, green and blue (or Y, X and S) in the first three lanes.

/** A cost that nothing reaches, and that stays finite when costs are added to it. */
export const UNREACHABLE: f32 = 1e30;

/** Added to sums that decay, to keep them clear of denormal numbers, which are slow. */
export const TINY: f32 = 1e-12;

export function splat(value: f32): v128 {
  return f32x4.splat(value);
}

export function vector(first: f32, second: f32, third: f32): v128 {
  return f32x4(first, second, third, 0);
}

export function add(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}

export function sub(a: v128, b: v128): v128 {
  return f32x4.sub(a, b);
}

export function mul(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}

/** `a * b + c` */
export function mulAdd(a: v128, b: v128, c: v128): v128 {
  return f32x4.add(f32x4.mul(a, b), c);
}

export function clamp(value: v128, low: v128, high: v128): v128 {
  return f32x4.pmin(high, f32x4.pmax(low, value));
}

export function spreadFirst(a: v128): v128 {
  return v128.shuffle<f32>(a, a, 0, 0, 0, 0);
}

export function spreadSecond(a: v128): v128 {
  return v128.shuffle<f32>(a, a, 1, 1, 1, 1);
}

export function spreadThird(a: v128): v128 {
  return v128.shuffle<f32>(a, a, 2, 2, 2, 2);
}

export function firstLane(a: v128): f32 {
  return f32x4.extract_lane(a, 0);
}

/** The sum of all four lanes, in every lane. */
export function spreadSum(a: v128): v128 {
  const pairs = add(a, v128.shuffle<f32>(a, a, 2, 3, 0, 1));
  return add(pairs, v128.shuffle<f32>(pairs, pairs, 1, 0, 3, 2));
}

/** The least of all four lanes, in every lane. */
export function spreadLeast(a: v128): v128 {
  const pairs = f32x4.pmin(a, v128.shuffle<f32>(a, a, 2, 3, 0, 1));
  return f32x4.pmin(pairs, v128.shuffle<f32>(pairs, pairs, 1, 0, 3, 2));
}

export function dot(a: v128, b: v128): f32 {
  return firstLane(spreadSum(mul(a, b)));
}

const TAG_MASK = 0x1ff;

/** Hides a number below 512 in each cost's lowest bits, so that the least cost also says whose it is. */
export function withTags(costs: v128, tags: v128): v128 {
  return v128.or(v128.andnot(costs, i32x4.splat(TAG_MASK)), tags);
}

export function tagOf(cost: v128): i32 {
  return i32x4.extract_lane(cost, 0) & TAG_MASK;
}

export function withoutTags(costs: v128): v128 {
  return v128.andnot(costs, i32x4.splat(TAG_MASK));
}

/** To within 0.0002, for positive numbers. */
export function log2(x: v128): v128 {
  const exponent = f32x4.convert_i32x4_s(i32x4.sub(i32x4.shr_u(x, 23), i32x4.splat(127)));
  const fraction = sub(v128.or(v128.and(x, i32x4.splat(0x7fffff)), splat(1)), splat(1));
  const high = mulAdd(fraction, splat(-0.0821307), splat(0.321189));
  const series = mulAdd(mulAdd(high, fraction, splat(-0.677784)), fraction, splat(1.4387257));
  return mulAdd(series, fraction, exponent);
}

/** To within 0.02%, for powers between -126 and 126. */
export function exp2(x: v128): v128 {
  const whole = f32x4.floor(x);
  const fraction = sub(x, whole);
  const high = mulAdd(fraction, splat(0.0781456), splat(0.2261736));
  const series = mulAdd(mulAdd(high, fraction, splat(0.6956808)), fraction, splat(1));
  return i32x4.add(series, i32x4.shl(i32x4.trunc_sat_f32x4_s(whole), 23));
}
