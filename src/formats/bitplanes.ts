// Amiga bitplanes: one bit a pixel, leftmost on top, each row padded with zeros to whole words.
// A 24-bit screen has red's bits 0-7, then green's, then blue's.
import type { Screen } from '../screen/screen';

export function planeRowBytes(width: number): number {
  return 2 * Math.ceil(width / 16);
}

export function planeCount(screen: Screen): number {
  return screen.encoding === 'direct' ? 24 : screen.depth;
}

/** One line of one plane; plane 0 holds the lowest bit. */
export function planeRow(screen: Screen, y: number, plane: number): Uint8Array {
  const { width } = screen;
  const [samples, stride] = screen.encoding === 'direct' ? [screen.rgb, 3] : [screen.codes, 1];
  const row = new Uint8Array(planeRowBytes(width));
  const bit = plane & 7;
  for (let x = 0, at = y * width * stride + (plane >> 3); x < width; x++, at += stride) {
    row[x >> 3] |= ((samples[at] >> bit) & 1) << (7 - (x & 7));
  }
  return row;
}

/** Sets one plane's bits in a line of pixels that are `stride` bytes each. */
export function mergePlaneRow(row: Uint8Array, plane: number, line: Uint8Array, stride: number): void {
  const bit = plane & 7;
  for (let x = 0, at = plane >> 3; at < line.length; x++, at += stride) {
    line[at] |= ((row[x >> 3] >> (7 - (x & 7))) & 1) << bit;
  }
}
