// The opcodes that hold pixels. After $90-$9B come: a base address (direct pixels only), the BitMap or PixMap,
// a colour table (indexed PixMaps only), the source and destination rectangles, u16 transfer mode,
// a mask region (odd opcodes only), and the rows.
import type { ByteReader } from '../byte-reader';
import { type Rect, type Region, readRect, readRegion } from './geometry';
import { Opcode } from './opcodes';
import { type PixMap, readColorTable, readPixMap, WHITE_AND_BLACK } from './pix-map';
import { readRows } from './read-rows';

/** One call of CopyBits. */
export interface Bitmap {
  bounds: Rect;
  depth: number;
  /** Indices into `palette`, or colours $RRGGBB if there is none. */
  pixels: Uint32Array;
  palette?: Uint8Array;
  source: Rect;
  destination: Rect;
  transferMode: number;
  mask?: Region;
}

const COLOR_PATTERN = 1;
const DITHERED_PATTERN = 2;

export function readBitmap(opcode: number, reader: ByteReader): Bitmap {
  if (opcode >= Opcode.directBitsRect) reader.skip(4);
  const pixMap = readPixMap(reader);
  const palette =
    opcode >= Opcode.directBitsRect && pixMap.depth > 8 ? undefined : readPalette(reader, pixMap);
  const placement = { source: readRect(reader), destination: readRect(reader), transferMode: reader.u16() };
  const mask = opcode & 1 ? readRegion(reader) : undefined;
  const pixels = readRows(reader, pixMap, opcode >= Opcode.packBitsRect);
  return { bounds: pixMap.bounds, depth: pixMap.depth, pixels, palette, mask, ...placement };
}

function readPalette(reader: ByteReader, { isBitMap, depth }: PixMap): Uint8Array | undefined {
  if (isBitMap) return WHITE_AND_BLACK;
  const palette = readColorTable(reader, Math.min(depth, 8));
  return depth > 8 ? undefined : palette;
}

/** A u16 kind and a black and white pattern, then a colour or a whole bitmap. */
export function skipPixelPattern(reader: ByteReader): void {
  const kind = reader.u16();
  reader.skip(8);
  if (kind === DITHERED_PATTERN) reader.skip(6);
  if (kind !== COLOR_PATTERN) return;
  const pixMap = readPixMap(reader);
  readPalette(reader, pixMap);
  readRows(reader, pixMap, true);
}
