import { LINEAR_FROM_SRGB } from '../picture/color-space';

/** Red in the lowest byte, then green, then blue, as in the kernel. */
export type Color = number;

export const BLACK: Color = 0;
export const WHITE: Color = 0xffffff;

const CHANNEL_SHIFTS = [0, 8, 16];

export function colorAt(rgb: ArrayLike<number>, index: number): Color {
  return rgb[index * 3] | (rgb[index * 3 + 1] << 8) | (rgb[index * 3 + 2] << 16);
}

export function colorsFromBytes(rgb: Uint8Array): Color[] {
  return Array.from({ length: rgb.length / 3 }, (_, index) => colorAt(rgb, index));
}

export function channelsOf(color: Color): number[] {
  return CHANNEL_SHIFTS.map((shift) => (color >> shift) & 255);
}

export function bytesFromColors(colors: readonly Color[]): Uint8Array {
  return Uint8Array.from(colors.flatMap(channelsOf));
}

/** The kernel keeps each pixel's code in the byte above its colour. */
export function codesOf(pixels: ArrayLike<number>): Uint8Array {
  const codes = new Uint8Array(pixels.length);
  for (let index = 0; index < codes.length; index++) codes[index] = pixels[index] >>> 24;
  return codes;
}

/** Whether each byte is a 4-bit level times 17. */
export function isRgb12(color: Color): boolean {
  return ((color ^ (color >> 4)) & 0x0f0f0f) === 0;
}

export function luminanceOfBytes(red: number, green: number, blue: number): number {
  return 0.2126 * LINEAR_FROM_SRGB[red] + 0.7152 * LINEAR_FROM_SRGB[green] + 0.0722 * LINEAR_FROM_SRGB[blue];
}

export function luminanceOf(color: Color): number {
  return luminanceOfBytes(color & 255, (color >> 8) & 255, color >> 16);
}

export function isGrey(color: Color): boolean {
  return color === (color & 255) * 0x010101;
}
