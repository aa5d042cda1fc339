import { createFramebuffer, type Framebuffer, type Size } from './framebuffer';
import { type LineRange, linesWhere } from './line-range';

/** Some of a picture's lines, each as red, green and blue bytes. */
export interface Strip extends Size {
  lines: Map<number, Uint8Array>;
}

export function stripOf({ width, height, rgb }: Framebuffer, { first, end }: LineRange): Strip {
  const lines = new Map<number, Uint8Array>();
  for (let y = first; y < end; y++) lines.set(y, rgb.subarray(y * width * 3, (y + 1) * width * 3));
  return { width, height, lines };
}

/** Joins strips of one size. The earliest that has a line supplies it; lines that none has stay black. */
export function joinStrips(strips: readonly Strip[]): { picture: Framebuffer; missing: LineRange[] } {
  const picture = createFramebuffer(strips[0]);
  for (const { lines } of strips.toReversed()) {
    for (const [y, rgb] of lines) picture.rgb.set(rgb, y * picture.width * 3);
  }
  const missing = linesWhere(
    { first: 0, end: picture.height },
    (y) => !strips.some(({ lines }) => lines.has(y)),
  );
  return { picture, missing };
}

/** Halves the height, as taking a laced picture to an unlaced screen needs. */
export function averageLinePairs({ width, height, rgb }: Framebuffer): Framebuffer {
  const halved = createFramebuffer({ width, height: Math.ceil(height / 2) });
  const rowBytes = width * 3;
  for (let y = 0; y < halved.height; y++) {
    const upper = 2 * y * rowBytes;
    const lower = Math.min(2 * y + 1, height - 1) * rowBytes;
    for (let i = 0; i < rowBytes; i++)
      halved.rgb[y * rowBytes + i] = (rgb[upper + i] + rgb[lower + i] + 1) >> 1;
  }
  return halved;
}
