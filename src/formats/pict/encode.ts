// Writes a PICT file as one bitmap, by appendix A of Inside Macintosh: Imaging With QuickDraw.
import { LimitError, OptionError } from '../../runtime/errors';
import { linePaletteAt } from '../../screen/registers';
import { scanOut } from '../../screen/scan-out';
import { checkScreen, type Screen } from '../../screen/screen';
import { ascii, bytes, longs, padding, words } from '../fields';
import { packBits } from '../pack-bits';
import { type SourceOption, sourceNote } from '../source-note';
import { commentData } from './comment';
import { FILE_HEADER_BYTES, VERSION_TAGS } from './locate';
import { Opcode } from './opcodes';
import {
  colorTableFields,
  DPI_72,
  hasWordCounts,
  INDEXED_DEPTHS,
  isPackable,
  MAX_ROW_BYTES,
  PackType,
  type PixMap,
  pixMapFields,
  rectField,
  WHITE_AND_BLACK,
} from './pix-map';
import { directRow, indexedRow } from './write-rows';

export interface PictOptions extends SourceOption {
  /** If left out, 1 for black and white, which every Mac reads, and 2 for the rest. */
  version?: 1 | 2;
}

interface Pixels {
  depth: number;
  palette?: Uint8Array;
  row(y: number, pixMap: PixMap): Uint8Array;
}

const EXTENDED_HEADER = 0xfffe0000;
const RECTANGULAR_REGION_BYTES = 10;
const NO_BASE_ADDRESS = 0xff;
const COPY_MODE = 0;

/** Colours are stored as they are. A screen that only an Amiga has (HAM, EHB, sliced) is written in 32 bits. */
export function encodePict(screen: Screen, options: PictOptions = {}): Uint8Array {
  checkScreen(screen);
  const { source } = options;
  const blackAndWhite = blackAndWhitePixels(screen);
  const version = options.version ?? (blackAndWhite ? 1 : 2);
  const pixels = version === 1 ? blackAndWhite : colorPixels(screen);
  if (!pixels) throw new OptionError('a version 1 PICT holds only black and white');
  const pixMap = pixMapFor(screen, pixels.depth, version);
  const frame = rectField(pixMap.bounds);

  const operation = (opcode: number, data: Uint8Array[] = []): Uint8Array => {
    const joined = Buffer.concat([version === 1 ? bytes(opcode) : words(opcode), ...data]);
    return version === 1 ? joined : Buffer.concat([joined, padding(joined.length, 2)]);
  };
  const picture = Buffer.concat([
    frame,
    ascii(VERSION_TAGS[version]),
    ...(version === 2
      ? [operation(Opcode.header, [longs(EXTENDED_HEADER, DPI_72, DPI_72), frame, longs(0)])]
      : []),
    ...(source === undefined ? [] : [operation(Opcode.longComment, commentData(sourceNote(source)))]),
    operation(Opcode.clip, [words(RECTANGULAR_REGION_BYTES), frame]),
    operation(bitmapOpcode(pixMap), [
      ...(pixels.depth > 8 ? [longs(NO_BASE_ADDRESS)] : []),
      ...pixMapFields(pixMap),
      ...(pixels.palette ? colorTableFields(pixels.palette) : []),
      frame,
      frame,
      words(COPY_MODE),
      ...Array.from({ length: screen.height }, (_, y) => storedRow(pixels.row(y, pixMap), pixMap)),
    ]),
    operation(Opcode.end),
  ]);
  return Buffer.concat([new Uint8Array(FILE_HEADER_BYTES), words(picture.length + 2), picture]);
}

function blackAndWhitePixels(screen: Screen): Pixels | undefined {
  if (screen.encoding !== 'indexed' || screen.depth !== 1 || screen.linePalettes) return undefined;
  const palette = linePaletteAt(screen, 0);
  const blackCode = palette[0] === 0 ? 0 : 1;
  if (Buffer.compare(blackCode === 1 ? palette : palette.toReversed(), WHITE_AND_BLACK) !== 0)
    return undefined;
  const codes = screen.codes.map((code) => (code === blackCode ? 1 : 0));
  return { depth: 1, row: (y, pixMap) => indexedRow({ ...screen, codes }, y, pixMap) };
}

function colorPixels(screen: Screen): Pixels {
  if (screen.encoding === 'indexed' && !screen.linePalettes) {
    const depth = INDEXED_DEPTHS.find((bits) => bits >= screen.depth) ?? 8;
    return {
      depth,
      palette: linePaletteAt({ ...screen, depth }, 0),
      row: (y, pixMap) => indexedRow(screen, y, pixMap),
    };
  }
  const picture = scanOut(screen);
  return { depth: screen.depth === 16 ? 16 : 32, row: (y, pixMap) => directRow(picture, y, pixMap) };
}

function pixMapFor({ width, height }: Screen, depth: number, version: 1 | 2): PixMap {
  const rowBytes = 2 * Math.ceil((width * depth) / 16);
  if (rowBytes > MAX_ROW_BYTES) {
    const widest = Math.floor((MAX_ROW_BYTES * 8) / depth);
    throw new LimitError(`a PICT of ${depth} bits a pixel is at most ${widest} pixels wide, not ${width}`);
  }
  const directPacking = depth === 16 ? PackType.words : PackType.components;
  return {
    rowBytes,
    bounds: { top: 0, left: 0, bottom: height, right: width },
    isBitMap: version === 1,
    depth,
    packType: depth <= 8 ? PackType.usual : isPackable(rowBytes) ? directPacking : PackType.none,
    components: depth <= 8 ? 1 : 3,
  };
}

function bitmapOpcode({ depth, rowBytes }: PixMap): number {
  if (depth > 8) return Opcode.directBitsRect;
  return isPackable(rowBytes) ? Opcode.packBitsRect : Opcode.bitsRect;
}

function storedRow(row: Uint8Array, { rowBytes, depth }: PixMap): Uint8Array {
  if (!isPackable(rowBytes)) return row;
  const packed = packBits(row, depth === 16 ? 2 : 1);
  return Buffer.concat([hasWordCounts(rowBytes) ? words(packed.length) : bytes(packed.length), packed]);
}
