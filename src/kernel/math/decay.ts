/** e^−depth in each lane, to about six digits, several times faster than one `Mathf.exp`. */
export function decay(depth: v128): v128 {
  const halvings = f32x4.mul(depth, f32x4.splat(Mathf.LOG2E));
  const power = f32x4.neg(f32x4.pmax(f32x4.pmin(f32x4.splat(127), halvings), f32x4.splat(-126)));
  const whole = f32x4.nearest(power);
  const x = f32x4.mul(f32x4.sub(power, whole), f32x4.splat(Mathf.LN2));
  let series = f32x4.add(f32x4.splat(1.0 / 24), f32x4.mul(x, f32x4.splat(1.0 / 120)));
  series = f32x4.add(f32x4.splat(1.0 / 6), f32x4.mul(x, series));
  series = f32x4.add(f32x4.splat(0.5), f32x4.mul(x, series));
  series = f32x4.add(f32x4.splat(1), f32x4.mul(x, series));
  series = f32x4.add(f32x4.splat(1), f32x4.mul(x, series));
  // The low bits of this sum are the biased exponent. After 127 halvings it is 0, and so is the result.
  return f32x4.mul(series, i32x4.shl(f32x4.add(whole, f32x4.splat(8388608 + 127)), 23));
}

export function shareLeft(depth: f64): f32 {
  return f32x4.extract_lane(decay(f32x4.splat(<f32>depth)), 0);
}

/** The mean of e^−x for x from 0 to `depth`. */
export function meanDecay(depth: v128): v128 {
  const one = f32x4.splat(1);
  const quotient = f32x4.div(f32x4.sub(one, decay(depth)), depth);
  // Near 0 the quotient loses its digits.
  const series = f32x4.add(
    one,
    f32x4.mul(depth, f32x4.sub(f32x4.mul(depth, f32x4.splat(1.0 / 6)), f32x4.splat(0.5))),
  );
  return v128.bitselect(series, quotient, f32x4.lt(f32x4.abs(depth), f32x4.splat(0.03)));
}
