// Radiance pictures (Ward, "Real Pixels", Graphics Gems II): a text header, a blank line, the size, and for each pixel
// three mantissas and one exponent. A row that starts 2, 2 holds each of the four as its own run-length stream.

import { checkPictureSize, type Size } from '../picture/framebuffer';
import { FormatError } from '../runtime/errors';

const HEADER = /^#\?\w+\r?\n(?:.+\r?\n)*?\r?\n([-+])Y +(\d+) +\+X +(\d+)\r?\n/;
const LONGEST_HEADER = 65536;
/** One byte of count and one of value make at most 127 bytes. */
const BEST_COMPRESSION = 64;

export interface HdrPicture extends Size {
  /** Linear light, top row first. */
  rgb: Float32Array;
}

export function decodeHdr(bytes: Uint8Array): HdrPicture {
  const match = HEADER.exec(Buffer.from(bytes.subarray(0, LONGEST_HEADER)).toString('latin1'));
  if (!match) throw new FormatError('not a Radiance .hdr picture with rows that run left to right');
  if (match[0].includes('xyze')) throw new FormatError('an .hdr picture must be RGB, not XYZ');
  const [height, width] = [Number(match[2]), Number(match[3])];
  checkPictureSize({ width, height });
  if (width * height === 0 || width * height * 4 > bytes.length * BEST_COMPRESSION) throw cutShort();

  const rgb = new Float32Array(width * height * 3);
  const row = new Uint8Array(width * 4);
  const scales = Float32Array.from({ length: 256 }, (_, exponent) =>
    exponent === 0 ? 0 : 2 ** (exponent - 136),
  );
  let offset = match[0].length;
  for (let y = 0; y < height; y++) {
    offset = readRow(bytes, offset, row);
    const start = (match[1] === '-' ? y : height - 1 - y) * width * 3;
    for (let x = 0; x < width; x++) {
      for (let channel = 0; channel < 3; channel++) {
        rgb[start + x * 3 + channel] = (row[x * 4 + channel] + 0.5) * scales[row[x * 4 + 3]];
      }
    }
  }
  return { width, height, rgb };
}

/** Returns the offset of the next row. */
function readRow(bytes: Uint8Array, start: number, row: Uint8Array): number {
  const width = row.length / 4;
  const isPacked =
    bytes[start] === 2 && bytes[start + 1] === 2 && bytes[start + 2] * 256 + bytes[start + 3] === width;
  if (!isPacked) {
    if (start + row.length > bytes.length) throw cutShort();
    row.set(bytes.subarray(start, start + row.length));
    return start + row.length;
  }
  let offset = start + 4;
  for (let channel = 0; channel < 4; channel++) {
    for (let x = 0; x < width; ) {
      const isRun = bytes[offset] > 128;
      const count = isRun ? bytes[offset] - 128 : bytes[offset];
      if (!count || x + count > width || offset + (isRun ? 1 : count) >= bytes.length) throw cutShort();
      for (let i = 0; i < count; i++) row[x++ * 4 + channel] = bytes[offset + 1 + (isRun ? 0 : i)];
      offset += 1 + (isRun ? 1 : count);
    }
  }
  return offset;
}

function cutShort(): FormatError {
  return new FormatError('the .hdr picture is damaged or cut short');
}
