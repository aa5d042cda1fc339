// One line of pixels in the layouts that read-rows.ts describes, before packing.
import type { Framebuffer } from '../../picture/framebuffer';
import type { CodedScreen } from '../../screen/screen';
import { PackType, type PixMap } from './pix-map';

export function indexedRow(
  { width, codes }: CodedScreen,
  y: number,
  { rowBytes, depth }: PixMap,
): Uint8Array {
  const row = new Uint8Array(rowBytes);
  for (let x = 0, bit = 0; x < width; x++, bit += depth)
    row[bit >> 3] |= codes[y * width + x] << (8 - depth - (bit & 7));
  return row;
}

export function directRow(
  { width, rgb }: Framebuffer,
  y: number,
  { rowBytes, depth, packType }: PixMap,
): Uint8Array {
  const line = rgb.subarray(y * width * 3, (y + 1) * width * 3);
  const isByComponent = packType === PackType.components;
  const row = Buffer.alloc(isByComponent ? width * 3 : rowBytes);
  for (let x = 0, at = 0; x < width; x++, at += 3) {
    if (depth === 16) {
      row.writeUInt16BE(((line[at] >> 3) << 10) | ((line[at + 1] >> 3) << 5) | (line[at + 2] >> 3), x * 2);
    } else {
      for (let channel = 0; channel < 3; channel++) {
        row[isByComponent ? channel * width + x : x * 4 + 1 + channel] = line[at + channel];
      }
    }
  }
  return row;
}
