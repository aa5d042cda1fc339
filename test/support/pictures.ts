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

/** The PSNR of the means of 4×4 blocks, without 2 pixels at each edge. `b` lies `shift` pixels right of and below `a`. */
export function blockPsnr(a: Framebuffer, b: Framebuffer, shift = 0): number {
  assertSameSize(a, b);
  const errors: number[] = [];
  for (let top = 2; top + 4 <= a.height - 2; top += 4) {
    for (let left = 2; left + 4 <= a.width - 2; left += 4) {
      for (let channel = 0; channel < 3; channel++) {
        let difference = 0;
        for (let i = 0; i < 16; i++) {
          const pixel = (top + (i >> 2)) * a.width + left + (i & 3);
          difference += a.rgb[pixel * 3 + channel] - b.rgb[(pixel + shift * (a.width + 1)) * 3 + channel];
        }
        errors.push((difference / 16) ** 2);
      }
    }
  }
  return 10 * Math.log10((255 ** 2 * errors.length) / errors.reduce((sum, error) => sum + error));
}
