// A BitMap is u16 rowBytes and its bounds. With the top bit of rowBytes set it is a PixMap, and goes on:
// u16 version, u16 packType, u32 packed size, two 16.16 resolutions, u16 pixelType, u16 bits a pixel,
// u16 components, u16 bits a component, and 12 unused bytes.
// A colour table is u32 seed, u16 flags, u16 entries less one, and u16 index, red, green, blue for each.
import { checkPictureSize } from '../../picture/framebuffer';
import { FormatError } from '../../runtime/errors';
import type { ByteReader } from '../byte-reader';
import { longs, words } from '../fields';
import { type Rect, readRect, sizeOf } from './geometry';

export const PackType = { usual: 0, none: 1, noPadByte: 2, words: 3, components: 4 } as const;
export const INDEXED_DEPTHS = [1, 2, 4, 8];
export const DPI_72 = 72 << 16;
export const MAX_ROW_BYTES = 0x3ffe;
/** A BitMap's colours. */
export const WHITE_AND_BLACK = Uint8Array.of(255, 255, 255, 0, 0, 0);

const IS_PIX_MAP = 0x8000;
const DIRECT_PIXELS = 16;
const DEVICE_TABLE = 0x8000;

export interface PixMap {
  rowBytes: number;
  bounds: Rect;
  /** Black and white, with no colour table. */
  isBitMap: boolean;
  depth: number;
  packType: number;
  components: number;
}

/** Shorter rows are stored as they are, with no count. */
export function isPackable(rowBytes: number): boolean {
  return rowBytes >= 8;
}

/** Whether a packed row's count is a word. This goes by rowBytes, never by the packed length. */
export function hasWordCounts(rowBytes: number): boolean {
  return rowBytes > 250;
}

export function rectField({ top, left, bottom, right }: Rect): Uint8Array {
  return words(top, left, bottom, right);
}

export function pixMapFields({
  rowBytes,
  bounds,
  isBitMap,
  depth,
  packType,
  components,
}: PixMap): Uint8Array[] {
  if (isBitMap) return [words(rowBytes), rectField(bounds)];
  return [
    words(rowBytes | IS_PIX_MAP),
    rectField(bounds),
    words(0, packType),
    longs(0, DPI_72, DPI_72),
    words(depth > 8 ? DIRECT_PIXELS : 0, depth, components, depth === 16 ? 5 : Math.min(depth, 8)),
    longs(0, 0, 0),
  ];
}

export function readPixMap(reader: ByteReader): PixMap {
  const flaggedRowBytes = reader.u16();
  const pixMap: PixMap = {
    rowBytes: flaggedRowBytes & ~IS_PIX_MAP,
    bounds: readRect(reader),
    isBitMap: !(flaggedRowBytes & IS_PIX_MAP),
    depth: 1,
    packType: PackType.usual,
    components: 1,
  };
  if (!pixMap.isBitMap) {
    reader.skip(2);
    pixMap.packType = reader.u16();
    reader.skip(14);
    pixMap.depth = reader.u16();
    pixMap.components = reader.u16();
    reader.skip(14);
  }
  checkPixMap(pixMap);
  return pixMap;
}

function checkPixMap({ rowBytes, bounds, depth, packType, components }: PixMap): void {
  const { width, height } = sizeOf(bounds);
  const isKnown =
    [...INDEXED_DEPTHS, 16].includes(depth) || (depth === 32 && (components === 3 || components === 4));
  if (!isKnown || (depth > 8 && packType > PackType.components)) {
    throw new FormatError(
      `the PICT has an unknown kind of bitmap: ${depth} bits, ${components} components, packing ${packType}`,
    );
  }
  if (width < 0 || height < 0 || rowBytes * 8 < width * depth) {
    throw new FormatError(
      `the PICT is damaged: a ${width}x${height} bitmap of ${depth} bits has rows of ${rowBytes} bytes`,
    );
  }
  checkPictureSize({ width, height });
}

export function colorTableFields(palette: Uint8Array): Uint8Array[] {
  const entries = Array.from({ length: palette.length / 3 }, (_, index) =>
    words(index, ...Array.from(palette.subarray(index * 3, index * 3 + 3), (byte) => byte * 257)),
  );
  return [longs(0), words(0, entries.length - 1), ...entries];
}

/** Red, green and blue bytes for each of the depth's indices; those that the table leaves out are black. */
export function readColorTable(reader: ByteReader, depth: number): Uint8Array {
  reader.skip(4);
  const isInOrder = (reader.u16() & DEVICE_TABLE) !== 0;
  const entries = reader.s16() + 1;
  const palette = new Uint8Array(3 << depth);
  for (let position = 0; position < entries; position++) {
    const storedIndex = reader.u16();
    const color = [reader.u16() >> 8, reader.u16() >> 8, reader.u16() >> 8];
    const index = isInOrder ? position : storedIndex;
    if (index * 3 < palette.length) palette.set(color, index * 3);
  }
  return palette;
}
