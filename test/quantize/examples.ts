// Pictures and screens that the quantizer's tests share.

import { LINEAR_FROM_SRGB } from '../../src/picture/color-space';
import { createFramebuffer, type Framebuffer } from '../../src/picture/framebuffer';
import type { Colors, QuantizeOptions } from '../../src/quantize/options';
import { quantize } from '../../src/quantize/quantize';
import { type AmigaMode, DEFAULT_AMIGA_MODE } from '../../src/screen/mode';
import { scanOut } from '../../src/screen/scan-out';
import type { CodedScreen } from '../../src/screen/screen';

export const UNLACED: AmigaMode = { ...DEFAULT_AMIGA_MODE, laced: false };
export const MAC = { machine: 'mac' } as const;

export const HAM6: Colors = { kind: 'ham', depth: 6 };
export const HAM8: Colors = { kind: 'ham', depth: 8 };
export const SHAM: Colors = { kind: 'ham', depth: 6, sliced: 'sham' };
export const PCHG: Colors = { kind: 'ham', depth: 6, sliced: 'pchg' };
export const EHB: Colors = { kind: 'ehb' };
export const THOUSANDS: Colors = { kind: 'direct', depth: 16 };
export const WHITE_AND_BLACK: Colors = { kind: 'fixed', palette: Uint8Array.of(255, 255, 255, 0, 0, 0) };

export function fitted(count: number): Colors {
  return { kind: 'fitted', count };
}

export function paint(
  width: number,
  height: number,
  colorAt: (x: number, y: number) => readonly number[],
): Framebuffer {
  const picture = createFramebuffer({ width, height });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) picture.rgb.set(colorAt(x, y).map(Math.round), (y * width + x) * 3);
  }
  return picture;
}

/** Smooth shading in many hues, crossed by hard edges. */
export function shadedColor(x: number, y: number): number[] {
  const shade = ((x >> 4) + (y >> 4)) % 2 === 0 ? 1 : 0.55;
  return [Math.sin(x / 19), Math.sin(y / 13 + 1), Math.cos((x + y) / 29)].map(
    (wave) => shade * (128 + 110 * wave),
  );
}

export const SHADED = paint(96, 64, shadedColor);

/** A repeatable stream of whole numbers below any limit. */
export function dice(seed: number): (limit: number) => number {
  let state = seed >>> 0;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

export function coded(
  picture: Framebuffer,
  colors: Colors,
  options: Partial<QuantizeOptions> = {},
): CodedScreen {
  return quantize(picture, { mode: UNLACED, colors, ...options }) as CodedScreen;
}

export function shown(
  picture: Framebuffer,
  colors: Colors,
  options: Partial<QuantizeOptions> = {},
): Framebuffer {
  return scanOut(coded(picture, colors, options));
}

export function entry(palette: Uint8Array, index: number): number[] {
  return [...palette.subarray(index * 3, index * 3 + 3)];
}

export function crop(
  { width, rgb }: Framebuffer,
  left: number,
  top: number,
  wide: number,
  high = wide,
): Framebuffer {
  return paint(wide, high, (x, y) => entry(rgb, (top + y) * width + left + x));
}

export function meanLight({ rgb }: Framebuffer, lightOf = LINEAR_FROM_SRGB): number[] {
  const sums = [0, 0, 0];
  for (const [index, byte] of rgb.entries()) sums[index % 3] += lightOf[byte];
  return sums.map((sum) => sum / (rgb.length / 3));
}

/** The root mean square difference in light between 8x8 blocks, which is what a dither should lower. */
export function blockError(a: Framebuffer, b: Framebuffer): number {
  const squares: number[] = [];
  for (let y = 0; y + 8 <= a.height; y += 8) {
    for (let x = 0; x + 8 <= a.width; x += 8) {
      const other = meanLight(crop(b, x, y, 8));
      squares.push(...meanLight(crop(a, x, y, 8)).map((light, channel) => (light - other[channel]) ** 2));
    }
  }
  return Math.sqrt(squares.reduce((sum, square) => sum + square) / squares.length);
}
