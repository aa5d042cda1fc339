// A pixel is one word: red in the lowest byte, then green and blue, and on top the code that shows it.
import { create } from '../../memory/arena';
import { createList, List } from './list';
import { vector } from './vector';

export const COLOR_MASK: u32 = 0xffffff;
export const CODE_SHIFT: u32 = 24;

export function channelOf(pixel: u32, channel: i32): i32 {
  return (pixel >> (8 * channel)) & 255;
}

export function codeOf(pixel: u32): i32 {
  return pixel >> CODE_SHIFT;
}

export function isSameColor(a: u32, b: u32): bool {
  return ((a ^ b) & COLOR_MASK) === 0;
}

/** A pixel's three bytes as numbers. */
export function bytesOf(pixel: u32): v128 {
  const bytes = i32x4.splat(pixel & COLOR_MASK);
  return f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(bytes)));
}

/** Each channel's share of brightness, in sRGB. */
export function luminanceWeights(): v128 {
  return f32x4(0.2126, 0.7152, 0.0722, 0);
}

/** The value, from 0 to 1, in which errors are measured for each byte: its light, or the byte itself. */
@unmanaged
export class Curve {
  values!: List<f32>;

  @inline
  of(pixel: u32): v128 {
    const values = this.values;
    return vector(values.at(pixel & 255), values.at((pixel >> 8) & 255), values.at((pixel >> 16) & 255));
  }
}

/** A straight line, until the host writes other values. */
export function createCurve(): Curve {
  const curve = create<Curve>();
  curve.values = createList<f32>(256);
  for (let byte = 0; byte < 256; byte++) curve.values.set(byte, <f32>byte / 255);
  return curve;
}
