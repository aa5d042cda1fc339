import { readFileSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import type { Framebuffer } from '../../src/picture/framebuffer';

export function readPng(path: string): Framebuffer {
  const { width, height, data } = PNG.sync.read(readFileSync(path));
  return { width, height, rgb: Uint8Array.from(data).filter((_, i) => i % 4 !== 3) };
}

export function writePng(path: string, { width, height, rgb }: Framebuffer): void {
  const png = Object.assign(new PNG({ width, height }), { data: Buffer.from(rgb) });
  writeFileSync(path, PNG.sync.write(png, { colorType: 2, inputColorType: 2, inputHasAlpha: false }));
}

export function pixelAt({ width, rgb }: Framebuffer, x: number, y: number): number[] {
  return [...rgb.subarray((y * width + x) * 3, (y * width + x + 1) * 3)];
}

function assertSameSize(a: Framebuffer, b: Framebuffer): void {
  if (a.width !== b.width || a.height !== b.height) {
    throw new Error(`sizes differ: ${a.width}x${a.height} and ${b.width}x${b.height}`);
  }
}

/** Over all RGB bytes, with a peak of 255. */
export function psnr(a: Framebuffer, b: Framebuffer): number {
  assertSameSize(a, b);
  const squaredError = a.rgb.reduce((sum, byte, i) => sum + (byte - b.rgb[i]) ** 2, 0);
  return 10 * Math.log10((255 ** 2 * a.rgb.length) / squaredError);
}

/** The share of pixels that are equal in all three channels. */
export function identicalShare(a: Framebuffer, b: Framebuffer): number {
  assertSameSize(a, b);
  let identical = 0;
  for (let i = 0; i < a.rgb.length; i += 3) {
    if (a.rgb[i] === b.rgb[i] && a.rgb[i + 1] === b.rgb[i + 1] && a.rgb[i + 2] === b.rgb[i + 2]) identical++;
  }
  return identical / (a.width * a.height);
}
