// The sRGB curve of IEC 61966-2-1.

import { rgb } from './color';

export function linearFromSrgb(value: f32): f32 {
  return value <= 0.04045 ? value / 12.92 : Mathf.pow((value + 0.055) / 1.055, 2.4);
}

export function srgbFromLinear(light: f32): f32 {
  return light <= 0.0031308 ? light * 12.92 : 1.055 * Mathf.pow(light, 1 / 2.4) - 0.055;
}

export function srgbFromLinearColor(light: v128): v128 {
  return rgb(
    srgbFromLinear(f32x4.extract_lane(light, 0)),
    srgbFromLinear(f32x4.extract_lane(light, 1)),
    srgbFromLinear(f32x4.extract_lane(light, 2)),
  );
}
