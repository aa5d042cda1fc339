// The built-in min and max handle NaN and signed zero with several branches; these do not.

export function lesser<T extends number>(a: T, b: T): T {
  return a < b ? a : b;
}

export function greater<T extends number>(a: T, b: T): T {
  return a > b ? a : b;
}

/** NaN gives 0. */
export function saturate(x: f64): f64 {
  return x > 0 ? lesser<f64>(x, 1) : 0;
}

/** The root and the quotient are both slow, but this way neither waits for the other. */
export function inverseRoot(x: f64): f64 {
  return sqrt(x) * (1 / x);
}

/** For `x` from 0 to 1. */
export function smoothstep(x: f64): f64 {
  return x * x * (3 - 2 * x);
}

export function fraction(x: f64): f64 {
  return x - floor(x);
}

/** `cosine ^ power` for a cosine in (0, 1], to about five digits, several times faster than `Math.pow`. */
export function cosinePower(cosine: f32, power: f32): f32 {
  // An upper bound, from ln x ≤ x − 1, rules out most of a sharp highlight.
  if ((cosine - 1) * power < -14) return 0;

  // Split off the binary exponent, leaving a mantissa in [√½, √2), where the series for atanh is short.
  const exponent = (reinterpret<i32>(cosine) - reinterpret<i32>(Mathf.SQRT1_2)) >> 23;
  const mantissa = reinterpret<f32>(reinterpret<i32>(cosine) - (exponent << 23));
  const z = (mantissa - 1) / (mantissa + 1);
  const logarithm = <f32>exponent + z * (2 * Mathf.LOG2E) * (1 + z * z * (<f32>(1.0 / 3) + z * z * 0.2));

  const scaled = logarithm * power;
  if (scaled < -24) return 0;
  const whole = nearest(scaled);
  const x = (scaled - whole) * Mathf.LN2;
  const series: f32 = 1 + x + x * x * (0.5 + x * (<f32>(1.0 / 6) + x * <f32>(1.0 / 24)));
  return series * reinterpret<f32>((<i32>whole + 127) << 23);
}
