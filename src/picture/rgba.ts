import { LINEAR_FROM_SRGB, srgbFromLinear } from './color-space';
import { createFramebuffer, type Framebuffer, type Size } from './framebuffer';

/** Red, green and blue sRGB bytes. */
export type Rgb = readonly [number, number, number];

export const BLACK: Rgb = [0, 0, 0];

/** sRGB bytes and an alpha byte (0 is transparent; not premultiplied), top row first. */
export interface RgbaPicture extends Size {
  rgba: Uint8Array;
}

/** Lays a picture over a plain colour, mixing light and not bytes. */
export function flatten({ width, height, rgba }: RgbaPicture, background: Rgb = BLACK): Framebuffer {
  const picture = createFramebuffer({ width, height });
  const { rgb } = picture;
  for (let from = 0, to = 0; to < rgb.length; from += 4, to += 3) {
    const alpha = rgba[from + 3];
    rgb[to] = rgba[from];
    rgb[to + 1] = rgba[from + 1];
    rgb[to + 2] = rgba[from + 2];
    if (alpha === 255) continue;
    for (let channel = 0; channel < 3; channel++)
      rgb[to + channel] = mix(rgb[to + channel], background[channel], alpha);
  }
  return picture;
}

function mix(front: number, back: number, alpha: number): number {
  if (alpha === 0) return back;
  return srgbFromLinear((LINEAR_FROM_SRGB[front] * alpha + LINEAR_FROM_SRGB[back] * (255 - alpha)) / 255);
}

/** `alpha` has one byte a pixel; without it the picture is opaque. */
export function withAlpha({ width, height, rgb }: Framebuffer, alpha?: Uint8Array): RgbaPicture {
  const rgba = new Uint8Array(width * height * 4);
  for (let pixel = 0; pixel < width * height; pixel++) {
    for (let channel = 0; channel < 3; channel++) rgba[pixel * 4 + channel] = rgb[pixel * 3 + channel];
    rgba[pixel * 4 + 3] = alpha ? alpha[pixel] : 255;
  }
  return { width, height, rgba };
}
