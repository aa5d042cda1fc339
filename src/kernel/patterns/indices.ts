/** 1.5 · 2⁵²: adding it to a whole number leaves that in the low bits. */
const WHOLE_BIAS: f64 = 6755399441055744.0;

/** The low bits of a whole number. */
export function wholeOf(x: f64): i32 {
  return <i32>reinterpret<i64>(x + WHOLE_BIAS);
}

/** From 0 up to `count`, also for a negative index. */
export function wrapped(index: i32, count: i32): i32 {
  return <u32>index < <u32>count ? index : ((index % count) + count) % count;
}
