// The libraries give only colours. Given a file whose palette is a ramp of greys, they give its indices.
import { type RgbaPicture, withAlpha } from '../../picture/rgba';
import type { Raster } from '../../scene/layered/image';

/** Overwrites red, green and blue bytes with the number of their entry. */
export function makeRamp(palette: Uint8Array): void {
  for (let at = 0; at < palette.length; at++) palette[at] = at / 3;
}

/** A raster's palette from red, green and blue bytes. */
export function opaquePalette(rgb: Uint8Array): Uint8Array {
  return withAlpha({ width: Math.floor(rgb.length / 3), height: 1, rgb }).rgba;
}

/** Opaque greys from black to white. */
export function greyPalette(count: number): Uint8Array {
  return Uint8Array.from({ length: 4 * count }, (_, at) =>
    at % 4 === 3 ? 255 : Math.round(((at >> 2) * 255) / (count - 1)),
  );
}

/** The reds of `ramped` are the indices. */
export function indexedRaster(ramped: RgbaPicture, palette: Uint8Array): Raster {
  const { width, height, rgba } = ramped;
  const indices = new Uint8Array(width * height);
  for (let pixel = 0; pixel < indices.length; pixel++) indices[pixel] = rgba[4 * pixel];
  return { width, height, samples: palette, indices };
}
