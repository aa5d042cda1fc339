import { LINEAR_FROM_SRGB, srgbFromLinear } from './color-space';
import type { Framebuffer } from './framebuffer';

/** A vertical 1-2-1 filter in linear light. Both fields of a laced screen then give a detail the same light. */
export function deflicker({ width, height, rgb }: Framebuffer): Framebuffer {
  const rowBytes = width * 3;
  const calmed = rgb.map((byte, at) => {
    const above = at < rowBytes ? byte : rgb[at - rowBytes];
    const below = at + rowBytes < rgb.length ? rgb[at + rowBytes] : byte;
    return srgbFromLinear(
      (LINEAR_FROM_SRGB[above] + 2 * LINEAR_FROM_SRGB[byte] + LINEAR_FROM_SRGB[below]) / 4,
    );
  });
  return { width, height, rgb: calmed };
}
