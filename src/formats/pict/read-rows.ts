// A bitmap's rows. Indexed pixels fill bytes from the top; 16-bit ones are words 0RRRRRGGGGGBBBBB, packed a
// word at a time; 32-bit ones are packed as all the row's alphas (if it has 4 components), reds, greens, blues.
import { FormatError } from '../../runtime/errors';
import { type ByteReader, cutShort } from '../byte-reader';
import { MAX_EXPANSION, unpackBits } from '../pack-bits';
import { sizeOf } from './geometry';
import { hasWordCounts, isPackable, PackType, type PixMap } from './pix-map';

/** Each pixel as its index, or past 8 bits as $RRGGBB. */
export function readRows(reader: ByteReader, pixMap: PixMap, mayBePacked: boolean): Uint32Array {
  const { rowBytes, depth, packType } = pixMap;
  const { width, height } = sizeOf(pixMap.bounds);
  if (rowBytes * height > reader.remaining * MAX_EXPANSION) throw cutShort("the PICT's bitmap");
  const isPacked = mayBePacked && isPackable(rowBytes);
  const isPlain = !isPacked || (depth > 8 && packType === PackType.none);
  const isTriples = !isPlain && depth === 32 && packType === PackType.noPadByte;

  const pixels = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    const line = pixels.subarray(y * width, (y + 1) * width);
    if (isTriples) {
      splitColors(reader.bytes((rowBytes >> 2) * 3), 3, 1, line);
    } else if (depth <= 16) {
      const row = isPlain
        ? reader.bytes(rowBytes)
        : readPackedRow(reader, pixMap, Math.ceil((width * depth) / 8));
      (depth === 16 ? splitWords : splitIndices)(row, line, depth);
    } else if (isPlain) {
      splitColors(reader.bytes(rowBytes).subarray(1), 4, 1, line);
    } else {
      const row = readPackedRow(reader, pixMap, width * pixMap.components);
      const run = Math.floor(row.length / pixMap.components);
      splitColors(row.subarray((pixMap.components - 3) * run), 1, run, line);
    }
  }
  return pixels;
}

function readPackedRow(
  reader: ByteReader,
  { rowBytes, depth, components }: PixMap,
  neededBytes: number,
): Uint8Array {
  // Some programs write word counts for shorter rows too. No row is empty, so a first byte of 0 gives them away.
  const count = hasWordCounts(rowBytes) ? reader.u16() : reader.u8() || reader.u8();
  const row = new Uint8Array(depth === 32 ? (rowBytes >> 2) * components : rowBytes);
  const length = unpackBits(reader.bytes(count), row, depth === 16 ? 2 : 1);
  if (length < neededBytes) throw new FormatError('the PICT is damaged: a row of its bitmap is too short');
  return row.subarray(0, length);
}

function splitIndices(row: Uint8Array, line: Uint32Array, depth: number): void {
  for (let x = 0, bit = 0; x < line.length; x++, bit += depth) {
    line[x] = (row[bit >> 3] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
  }
}

function splitWords(row: Uint8Array, line: Uint32Array): void {
  const widen = (bits: number): number => ((bits & 31) << 3) | ((bits & 31) >> 2);
  for (let x = 0; x < line.length; x++) {
    const word = (row[x * 2] << 8) | row[x * 2 + 1];
    line[x] = (widen(word >> 10) << 16) | (widen(word >> 5) << 8) | widen(word);
  }
}

export function splitColors(
  row: Uint8Array,
  pixelStep: number,
  channelStep: number,
  line: Uint32Array,
): void {
  for (let x = 0, at = 0; x < line.length; x++, at += pixelStep) {
    line[x] = (row[at] << 16) | (row[at + channelStep] << 8) | row[at + 2 * channelStep];
  }
}
