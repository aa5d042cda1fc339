// A line or a frame in a .part file: u32 number, red, green and blue bytes, and a u32 CRC-32 of both; all big-endian.
import { crc32 } from 'node:zlib';
import { longs } from './fields';

export function entryLength(pixelCount: number): number {
  return pixelCount * 3 + 8;
}

export function entryPieces(number: number, rgb: Uint8Array): Uint8Array[] {
  const head = longs(number);
  return [head, rgb, longs(crc32(rgb, crc32(head)))];
}

/** Undefined if the entry is cut short or damaged, or its number is not below `end`. */
export function numberOfEntry(entry: Buffer, length: number, end: number): number | undefined {
  const isWhole = entry.length === length && crc32(entry.subarray(0, -4)) === entry.readUInt32BE(length - 4);
  return isWhole && entry.readUInt32BE() < end ? entry.readUInt32BE() : undefined;
}
