// Elementary functions of four numbers at once, to about six digits.

export function plus(a: v128, b: f32): v128 {
  return f32x4.add(a, f32x4.splat(b));
}

export function times(a: v128, b: f32): v128 {
  return f32x4.mul(a, f32x4.splat(b));
}

/** `c0 + c1·x + … + c5·x⁵`. */
function series(x: v128, c0: f32, c1: f32, c2: f32, c3: f32, c4: f32, c5: f32): v128 {
  const square = f32x4.mul(x, x);
  const upper = f32x4.add(plus(times(x, c3), c2), f32x4.mul(square, plus(times(x, c5), c4)));
  return f32x4.add(plus(times(x, c1), c0), f32x4.mul(square, upper));
}

/** Adding this leaves a small number's nearest integer in the low bits. */
const ROUNDER: f32 = 12582912;

export function exponential(x: v128): v128 {
  const bounded = f32x4.pmin(f32x4.pmax(x, f32x4.splat(-40)), f32x4.splat(40));
  const rounded = plus(times(bounded, Mathf.LOG2E), ROUNDER);
  const rest = f32x4.sub(bounded, times(plus(rounded, -ROUNDER), Mathf.LN2));
  const growth = series(rest, 1, 1.0 / 2, 1.0 / 6, 1.0 / 24, 1.0 / 120, 1.0 / 720);
  return i32x4.add(plus(f32x4.mul(rest, growth), 1), i32x4.shl(rounded, 23));
}

export function logarithm(x: v128): v128 {
  const exponent = i32x4.shr_s(i32x4.sub(x, f32x4.splat(Mathf.SQRT1_2)), 23);
  const mantissa = i32x4.sub(x, i32x4.shl(exponent, 23));
  const z = f32x4.div(plus(mantissa, -1), plus(mantissa, 1));
  const rest = f32x4.mul(z, series(f32x4.mul(z, z), 2, 2.0 / 3, 2.0 / 5, 2.0 / 7, 2.0 / 9, 2.0 / 11));
  return f32x4.add(times(f32x4.convert_i32x4_s(exponent), Mathf.LN2), rest);
}

export function sine(x: v128): v128 {
  const halfTurns = plus(times(x, 1 / Mathf.PI), ROUNDER);
  const rest = f32x4.sub(x, times(plus(halfTurns, -ROUNDER), Mathf.PI));
  const share = series(
    f32x4.mul(rest, rest),
    1,
    -1.0 / 6,
    1.0 / 120,
    -1.0 / 5040,
    1.0 / 362880,
    -1.0 / 39916800,
  );
  return v128.xor(f32x4.mul(rest, share), i32x4.shl(halfTurns, 31));
}

export function cosine(x: v128): v128 {
  return sine(plus(x, Mathf.PI / 2));
}

export function withSignOf(magnitude: v128, sign: v128): v128 {
  return v128.bitselect(sign, magnitude, f32x4.splat(-0.0));
}

/** The angle of the point (x, y), from −π to π. */
export function angleOf(x: v128, y: v128): v128 {
  const smaller = f32x4.pmin(f32x4.abs(x), f32x4.abs(y));
  const larger = plus(f32x4.pmax(f32x4.abs(x), f32x4.abs(y)), 1e-30);
  // Measured from the middle of the octant, the tangent is small enough for a short series.
  const middle: f32 = Mathf.SQRT2 - 1;
  const z = f32x4.div(f32x4.sub(smaller, times(larger, middle)), f32x4.add(larger, times(smaller, middle)));
  const rest = f32x4.mul(z, series(f32x4.mul(z, z), 1, -1.0 / 3, 1.0 / 5, -1.0 / 7, 1.0 / 9, -1.0 / 11));
  const inOctant = plus(rest, Mathf.PI / 8);
  const inQuadrant = v128.bitselect(
    plus(f32x4.neg(inOctant), Mathf.PI / 2),
    inOctant,
    f32x4.gt(f32x4.abs(y), f32x4.abs(x)),
  );
  return withSignOf(
    v128.bitselect(plus(f32x4.neg(inQuadrant), Mathf.PI), inQuadrant, f32x4.lt(x, f32x4.splat(0))),
    y,
  );
}
