import type { Size } from '../picture/framebuffer';

/** The perceptual dither keeps 112 bytes for each pixel, so it takes a large picture in bands of about this many. */
const BAND_PIXELS = 1 << 19;
/** Lines on each side of a band that it looks at. Little error reaches farther. */
const MARGIN = 16;
const LEAST_LINES = 6 * MARGIN;

/** The band settles lines `first` to `end - 1`, with `top` to `bottom - 1` in view. */
export interface Band {
  top: number;
  first: number;
  end: number;
  bottom: number;
}

function linesInView({ width, height }: Size): number {
  return Math.min(height, Math.max(LEAST_LINES, Math.floor(BAND_PIXELS / width)));
}

/** The most pixels that any band has in view. */
export function bandPixels(size: Size): number {
  return size.width * linesInView(size);
}

export function bandsOf(size: Size): Band[] {
  const bands: Band[] = [];
  for (let first = 0; first < size.height; first = bands[bands.length - 1].end) {
    const top = Math.max(0, first - MARGIN);
    const bottom = Math.min(size.height, top + linesInView(size));
    bands.push({ top, first, end: bottom === size.height ? bottom : bottom - MARGIN, bottom });
  }
  return bands;
}
