import { LimitError } from '../runtime/errors';

export interface Size {
  width: number;
  height: number;
}

/**
 * A picture as red, green and blue bytes, top row first, in the monitor's own (sRGB) values.
 * The top four bits of each byte are the 4096-colour buffer; the low four are for the dither to spend.
 */
export interface Framebuffer extends Size {
  rgb: Uint8Array;
}

export const MAX_SIDE = 32767;
const MAX_PIXELS = 2 ** 27;

/** Call before allocating anything for a size that came from a file or an option. */
export function checkPictureSize({ width, height }: Size): void {
  if (width > MAX_SIDE || height > MAX_SIDE || width * height > MAX_PIXELS) {
    throw new LimitError(
      `a ${width}x${height} picture is past the limit of ${MAX_SIDE} pixels a side and ${MAX_PIXELS} in all`,
    );
  }
}

export function isSameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

export function exceeds(size: Size, limit: Size): boolean {
  return size.width > limit.width || size.height > limit.height;
}

export function createFramebuffer({ width, height }: Size): Framebuffer {
  checkPictureSize({ width, height });
  return { width, height, rgb: new Uint8Array(width * height * 3) };
}

/** The 4096-colour buffer alone: each level times 17, undithered. */
export function toRgb12({ width, height, rgb }: Framebuffer): Framebuffer {
  return { width, height, rgb: rgb.map((byte) => (byte >> 4) * 17) };
}
