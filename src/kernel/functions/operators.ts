// The operators of a formula that WebAssembly has no instruction for.

/** Exact but for rounding, and many times faster than `%`. */
export function remainder(a: f64, b: f64): f64 {
  const rest = a - trunc(a / b) * b;
  return rest * a < 0 ? rest + copysign(b, a) : rest;
}

export function pow(base: f64, exponent: f64): f64 {
  return base ** exponent;
}

export function atan2(y: f64, x: f64): f64 {
  return Math.atan2(y, x);
}

export function ln(x: f64): f64 {
  return Math.log(x);
}

export function exp(x: f64): f64 {
  return Math.exp(x);
}

export function log10(x: f64): f64 {
  return Math.log10(x);
}

/** To eleven digits, with no branch. */
export function sin(x: f64): f64 {
  const halfTurns = nearest(x * (1 / Math.PI));
  const isOdd = abs(halfTurns - 2 * nearest(halfTurns / 2));
  const r = (x - halfTurns * Math.PI) * (1 - 2 * isOdd);
  // Taylor's series, in two halves that do not wait for each other.
  const s = r * r;
  const ss = s * s;
  const low = 1 - s * (1.0 / 6) + ss * (1.0 / 120 - s * (1.0 / 5040));
  const high = 1.0 / 362880 - s * (1.0 / 39916800) + ss * (1.0 / 6227020800 - s * (1.0 / 1307674368000));
  return r * (low + ss * ss * high);
}

export function cos(x: f64): f64 {
  return inline.always(sin(x + Math.PI / 2));
}

export function tan(x: f64): f64 {
  return Math.tan(x);
}

export function asin(x: f64): f64 {
  return Math.asin(x);
}

export function acos(x: f64): f64 {
  return Math.acos(x);
}

export function atan(x: f64): f64 {
  return Math.atan(x);
}

export function sinh(x: f64): f64 {
  return Math.sinh(x);
}

export function cosh(x: f64): f64 {
  return Math.cosh(x);
}

export function tanh(x: f64): f64 {
  return Math.tanh(x);
}

export function asinh(x: f64): f64 {
  return Math.asinh(x);
}

export function acosh(x: f64): f64 {
  return Math.acosh(x);
}

export function atanh(x: f64): f64 {
  return Math.atanh(x);
}
