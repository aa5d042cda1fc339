// Quick forms of the functions that patterns are made of. Angles are in turns.

import { cosinePower, fraction, greater, lesser } from '../math/scalar';

/** Of each lane, to about six digits. */
export function sinesOfTurns(turns: v128): v128 {
  // Fold into the quarter turn on either side of 0, where a short odd polynomial serves.
  const reduced = f32x4.sub(turns, f32x4.nearest(turns));
  const half = f32x4.splat(0.5);
  const x = f32x4.pmax(f32x4.pmin(reduced, f32x4.sub(half, reduced)), f32x4.sub(f32x4.neg(half), reduced));
  const squared = f32x4.mul(x, x);
  let sum = f32x4.add(f32x4.mul(squared, f32x4.splat(39.536706)), f32x4.splat(-76.549782));
  sum = f32x4.add(f32x4.mul(squared, sum), f32x4.splat(81.601004));
  sum = f32x4.add(f32x4.mul(squared, sum), f32x4.splat(-41.341655));
  return f32x4.mul(x, f32x4.add(f32x4.mul(squared, sum), f32x4.splat(6.2831852)));
}

/** `steps` is as `sineSteps` in the scene model. */
export function sineOfTurns(turns: f64, steps: f64): f64 {
  const stepped = steps === 0 ? turns : trunc(turns * steps) / steps;
  const lanes = f32x4.splat(<f32>(stepped - nearest(stepped)));
  return f32x4.extract_lane(inline.always(sinesOfTurns(lanes)), 0);
}

/** The angle of (x, y) from the x axis, from 0 to 1. Abramowitz and Stegun, 4.4.49. */
export function turnsOf(x: f64, y: f64): f64 {
  const longer = greater(abs(x), abs(y));
  if (longer === 0) return 0;
  const t = lesser(abs(x), abs(y)) / longer;
  const t2 = t * t;
  const t4 = t2 * t2;
  const low = 1 - 0.3333314528 * t2 + t4 * (0.1999355085 - 0.1420889944 * t2);
  const high = 0.1065626393 - 0.0752896401 * t2 + t4 * (0.0429096138 - 0.0161657367 * t2 + 0.0028662257 * t4);
  const inOctant = t * (low + t4 * t4 * high) * (0.5 / Math.PI);
  const inQuadrant = abs(y) > abs(x) ? 0.25 - inOctant : inOctant;
  const inHalf = x < 0 ? 0.5 - inQuadrant : inQuadrant;
  return y < 0 ? 1 - inHalf : inHalf;
}

/** The angle whose cosine this is, as a share of half a turn. */
export function halfTurnsOfCosine(cosine: f64): f64 {
  return 2 * turnsOf(cosine, sqrt(greater<f64>(0, 1 - cosine * cosine)));
}

/** Rises from 0 to 1 and falls again in each unit. */
export function triangleWave(x: f64): f64 {
  return 1 - abs(2 * fraction(x) - 1);
}

/** Numbers above 1 lose their whole part. */
export function wrappedAbove(x: f64): f64 {
  return x > 1 ? fraction(x) : x;
}

/** A little over 1, so that a value of just 1 does not wrap to 0. */
const PERIOD = 1.00001;

/** Less its whole periods. It keeps its sign. */
export function cycled(x: f64): f64 {
  return abs(x) >= PERIOD ? x - PERIOD * trunc(x * (1 / PERIOD)) : x;
}

/** For a base that is not negative, to about five digits. */
export function power(base: f64, exponent: f64): f64 {
  if (exponent === 1) return base;
  if (exponent === 2) return base * base;
  // Within these bounds the result fits single precision.
  if (exponent <= 0 || exponent > 16 || base > 100) return base ** exponent;
  return base < 1e-30 ? 0 : cosinePower(<f32>base, <f32>exponent);
}

/** Catmull and Rom's weights for the values at −1, 0, 1 and 2. */
export function cubicWeights(t: f32): v128 {
  const s: f32 = 1 - t;
  return f32x4.mul(
    f32x4(-t * s * s, s * (s * (3 * t + 1) + 1), t * (t * (3 * s + 1) + 1), -s * t * t),
    f32x4.splat(0.5),
  );
}
