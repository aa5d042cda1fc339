// A colour is one v128: red, green and blue as f32, and a fourth lane of 0.

import { saturate } from './scalar';

export function rgb(red: f32, green: f32, blue: f32): v128 {
  return f32x4(red, green, blue, 0);
}

export function black(): v128 {
  return i32x4.splat(0);
}

export function white(): v128 {
  return f32x4(1, 1, 1, 0);
}

export function withoutAlpha(color: v128): v128 {
  return f32x4.replace_lane(color, 3, 0);
}

export function scaled(color: v128, factor: f64): v128 {
  return f32x4.mul(color, f32x4.splat(<f32>factor));
}

/** `share` is first held to 0..1. */
export function mix(from: v128, to: v128, share: f64): v128 {
  return f32x4.add(from, scaled(f32x4.sub(to, from), saturate(share)));
}

export function exceeds(color: v128, level: f32): bool {
  return v128.any_true(f32x4.gt(color, f32x4.splat(level)));
}

export function isBlack(color: v128): bool {
  return !v128.any_true(f32x4.ne(color, black()));
}

/** NaN gives 0. */
export function clamped(color: v128): v128 {
  return f32x4.pmin(f32x4.pmax(black(), color), white());
}

export function brightestChannel(color: v128): f32 {
  const redOrGreen = f32x4.pmax(color, v128.shuffle<f32>(color, color, 1, 1, 1, 1));
  return f32x4.extract_lane(f32x4.pmax(redOrGreen, v128.shuffle<f32>(color, color, 2, 2, 2, 2)), 0);
}

export function weighted(color: v128, weights: v128): f32 {
  const terms = f32x4.mul(color, weights);
  return f32x4.extract_lane(terms, 0) + f32x4.extract_lane(terms, 1) + f32x4.extract_lane(terms, 2);
}

/** How bright it looks, by POV-Ray's weights. */
export function luma(color: v128): f32 {
  return inline.always(weighted(color, f32x4(0.297, 0.589, 0.114, 0)));
}

export function colorExp(logarithms: v128): v128 {
  return rgb(
    Mathf.exp(f32x4.extract_lane(logarithms, 0)),
    Mathf.exp(f32x4.extract_lane(logarithms, 1)),
    Mathf.exp(f32x4.extract_lane(logarithms, 2)),
  );
}

/** The nearest integers to numbers from 0 to 2²², in two instructions where a conversion takes seven. */
export function rounded(numbers: v128): v128 {
  const shift = f32x4.splat(8388608);
  return i32x4.sub(f32x4.add(numbers, shift), shift);
}

/** Bytes of floor(256·v), red lowest, so that each top nibble is the 4096-colour level. */
export function toBytes(color: v128): u32 {
  const levels = rounded(f32x4.floor(scaled(clamped(color), 256)));
  const words = i16x8.narrow_i32x4_u(levels, levels);
  return i32x4.extract_lane(i8x16.narrow_i16x8_u(words, words), 0);
}

/** The middle of the range of colours that give these bytes. */
export function fromBytes(bytes: u32): v128 {
  const levels = i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(i32x4.splat(bytes & 0xffffff)));
  return scaled(f32x4.add(f32x4.convert_i32x4_s(levels), rgb(0.5, 0.5, 0.5)), 1.0 / 256);
}
