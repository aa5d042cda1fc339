import type { Framebuffer } from './framebuffer';

/** A classic Mac's monitor gives light in proportion to the stored value raised to this power. */
const MAC_GAMMA = 1.8;

const BYTES = Array.from({ length: 256 }, (_, byte) => byte);

/** The light of an sRGB value, both from 0 to 1 (IEC 61966-2-1). */
export function linearFromSrgb(value: number): number {
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
}

export const LINEAR_FROM_SRGB: Float32Array = Float32Array.from(BYTES, (byte) => linearFromSrgb(byte / 255));

/** The light, from 0 to 1, of each byte stored on a Mac. */
export const LINEAR_FROM_MAC: Float32Array = Float32Array.from(BYTES, (byte) => (byte / 255) ** MAC_GAMMA);

/** The inverse of `linearFromSrgb`. */
export function unroundedSrgb(light: number): number {
  return light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055;
}

/** A power to which stored values are raised to give light, or the sRGB curve. */
export type Gamma = number | 'srgb';

export function linearFromStored(value: number, gamma: Gamma): number {
  return gamma === 'srgb' ? linearFromSrgb(value) : Math.max(value, 0) ** gamma;
}

export function storedFromLinear(light: number, gamma: Gamma): number {
  return gamma === 'srgb' ? unroundedSrgb(light) : light ** (1 / gamma);
}

/** The nearest sRGB byte. Light outside 0 to 1 is clamped. */
export function srgbFromLinear(light: number): number {
  return Math.round(255 * Math.min(1, Math.max(0, unroundedSrgb(light))));
}

const MAC_FROM_SRGB = Uint8Array.from(LINEAR_FROM_SRGB, (light) =>
  Math.round(255 * light ** (1 / MAC_GAMMA)),
);
const SRGB_FROM_MAC = Uint8Array.from(LINEAR_FROM_MAC, srgbFromLinear);

/** Several times faster than `map`. */
function translated(bytes: Uint8Array, table: Uint8Array): Uint8Array {
  const result = new Uint8Array(bytes.length);
  for (let at = 0; at < bytes.length; at++) result[at] = table[bytes[at]];
  return result;
}

/** The bytes, of a palette or of pixels, that make a Mac show these sRGB ones. */
export function macFromSrgb(bytes: Uint8Array): Uint8Array {
  return translated(bytes, MAC_FROM_SRGB);
}

/** The sRGB bytes that look as these do on a Mac. */
export function srgbFromMac(bytes: Uint8Array): Uint8Array {
  return translated(bytes, SRGB_FROM_MAC);
}

export function srgbFromMacPicture({ width, height, rgb }: Framebuffer): Framebuffer {
  return { width, height, rgb: srgbFromMac(rgb) };
}
