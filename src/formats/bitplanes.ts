// Amiga bitplanes: one bit a pixel, leftmost on top, each row padded with zeros to whole words.
// A 24-bit screen has red's bits 0-7, then green's, then blue's.
import type { Screen } from '../screen/screen';

export function planeRowBytes(width: number): number {
  return 2 * Math.ceil(width / 16);
}

export function planeCount(screen: Screen): number {
  return screen.encoding === 'direct' ? 24 : screen.depth;
}

/** Splits a screen, and gives any line of any plane. Plane 0 holds the lowest bit. */
export function planeRowsOf(screen: Screen): (y: number, plane: number) => Uint8Array {
  const { width, height } = screen;
  const [samples, stride] = screen.encoding === 'direct' ? [screen.rgb, 3] : [screen.codes, 1];
  const rowBytes = planeRowBytes(width);
  const rows = new Uint8Array(rowBytes * 8 * stride * height);
  for (let y = 0; y < height; y++) {
    for (let channel = 0; channel < stride; channel++) {
      const line = samples.subarray(y * width * stride + channel, (y + 1) * width * stride);
      splitLine(line, stride, rows.subarray((y * stride + channel) * 8 * rowBytes), rowBytes);
    }
  }
  return (y, plane) => new Uint8Array(rows.buffer, (y * stride * 8 + plane) * rowBytes, rowBytes);
}

/** Multiplying by this brings the lowest bit of each byte into the top byte, the lowest byte's highest. */
const GATHER = 0x08040201;

/** Fills a row of each of eight planes, four pixels at a time. */
function splitLine(line: Uint8Array, stride: number, rows: Uint8Array, rowBytes: number): void {
  for (let x = 0, at = 0; at < line.length; x += 4) {
    let four = 0;
    for (let shift = 0; shift < 32 && at < line.length; shift += 8, at += stride) four |= line[at] << shift;
    for (let plane = 0; plane < 8; plane++) {
      const nibble = Math.imul((four >> plane) & 0x01010101, GATHER) >> 24;
      rows[plane * rowBytes + (x >> 3)] |= nibble << (~x & 4);
    }
  }
}

/** Sets one plane's bits in a line of pixels that are `stride` bytes each. */
export function mergePlaneRow(row: Uint8Array, plane: number, line: Uint8Array, stride: number): void {
  const bit = plane & 7;
  for (let x = 0, at = plane >> 3; at < line.length; x++, at += stride) {
    line[at] |= ((row[x >> 3] >> (7 - (x & 7))) & 1) << bit;
  }
}
