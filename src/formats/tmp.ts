// DBW_Render's .TMP: a header, then for each line its number, all its red levels, all its green, and all its blue.
//
//   Amiga   no header, 320x400   s16 big-endian number      4 levels to a big-endian word, leftmost lowest
//   PC      u16 width, height    s16 little-endian number   2 levels to a byte, leftmost lowest
//   Win32   u32 width, height    s32 little-endian number   1 level of 0-127 to a byte

import { checkPictureSize, isSameSize, type Size } from '../picture/framebuffer';
import type { Strip } from '../picture/strip';
import { FormatError, type Notify, OptionError } from '../runtime/errors';
import { asBuffer } from './byte-reader';

const AMIGA_TMP_SIZE: Size = { width: 320, height: 400 };

/** The programs write lines outside the picture: a few around it or, with no `&`, up to their greatest height. */
const SPARE_LINES = 8;
const GREATEST_ORIGINAL_HEIGHT = 1200;

interface Layout extends Size {
  machine: 'amiga' | 'pc' | 'win32';
  headerBytes: number;
  numberBytes: number;
  channelBytes: number;
}

function layoutOf(machine: Layout['machine'], { width, height }: Size): Layout {
  const numberBytes = machine === 'win32' ? 4 : 2;
  const headerBytes = machine === 'amiga' ? 0 : 2 * numberBytes;
  return {
    machine,
    width,
    height,
    headerBytes,
    numberBytes,
    channelBytes: machine === 'win32' ? width : width / 2,
  };
}

function recordBytes({ numberBytes, channelBytes }: Layout): number {
  return numberBytes + 3 * channelBytes;
}

/** Within a channel of packed levels, the byte that holds pixel `x`. */
function byteOf({ machine }: Layout, x: number): number {
  return machine === 'amiga' ? (x >> 1) ^ 1 : x >> 1;
}

export function decodeTmp(bytes: Uint8Array, notify?: Notify): Strip {
  const file = asBuffer(bytes);
  const layouts = possibleLayouts(file).filter((layout) => looksLikeLines(lineNumbers(file, layout), layout));
  const whole = layouts.find((layout) => (file.length - layout.headerBytes) % recordBytes(layout) === 0);
  const layout = whole ?? layouts.at(0);
  if (!layout)
    throw new FormatError(
      "not a DBW_Render .tmp file: it has no lines in the Amiga's, PC's or Win32's layout",
    );
  checkPictureSize(layout);
  if (!whole) notify?.('the last line is cut short, and is left out');

  const lines = new Map<number, Uint8Array>();
  for (const [index, y] of lineNumbers(file, layout).entries()) {
    if (y < 0 || y >= layout.height || lines.has(y)) continue;
    const start = layout.headerBytes + index * recordBytes(layout) + layout.numberBytes;
    lines.set(y, unpackLine(file.subarray(start), layout));
  }
  return { width: layout.width, height: layout.height, lines };
}

/** The file does not say which program wrote it. */
function possibleLayouts(file: Buffer): Layout[] {
  if (file.length < 8) return [];
  return [
    layoutOf('amiga', AMIGA_TMP_SIZE),
    layoutOf('pc', { width: file.readUInt16LE(0), height: file.readUInt16LE(2) }),
    layoutOf('win32', { width: file.readUInt32LE(0), height: file.readUInt32LE(4) }),
  ].filter(({ width, height, channelBytes }) => width > 0 && height > 0 && Number.isInteger(channelBytes));
}

function lineNumbers(file: Buffer, layout: Layout): number[] {
  const length = Math.floor((file.length - layout.headerBytes) / recordBytes(layout));
  return Array.from({ length }, (_, index) => {
    const offset = layout.headerBytes + index * recordBytes(layout);
    return layout.machine === 'amiga' ? file.readInt16BE(offset) : file.readIntLE(offset, layout.numberBytes);
  });
}

function looksLikeLines(numbers: number[], { machine, height }: Layout): boolean {
  const end = (machine === 'amiga' ? height : Math.max(height, GREATEST_ORIGINAL_HEIGHT)) + SPARE_LINES;
  const rises = numbers.filter((y, i) => i === 0 || y > numbers[i - 1]).length;
  return rises > numbers.length / 2 && numbers.every((y) => y >= -SPARE_LINES && y < end);
}

function unpackLine(levels: Uint8Array, layout: Layout): Uint8Array {
  return new Uint8Array(layout.width * 3).map((_, i) => {
    const x = Math.floor(i / 3);
    const channel = (i % 3) * layout.channelBytes;
    if (layout.machine === 'win32') return Math.round((Math.min(levels[channel + x], 127) * 255) / 127);
    return ((levels[channel + byteOf(layout, x)] >> ((x & 1) * 4)) & 15) * 17;
  });
}

function writtenLayout(size: Size): Layout {
  if (size.width % 4 !== 0)
    throw new OptionError(`a .tmp file's width must be a multiple of 4, not ${size.width}`);
  return layoutOf(isSameSize(size, AMIGA_TMP_SIZE) ? 'amiga' : 'pc', size);
}

/** The Amiga's layout at 320x400, and the PC's at any other size. */
export function encodeTmpHeader(size: Size): Uint8Array {
  if (writtenLayout(size).machine === 'amiga') return new Uint8Array();
  const header = Buffer.alloc(4);
  header.writeUInt16LE(size.width, 0);
  header.writeUInt16LE(size.height, 2);
  return header;
}

/** Records to follow the header, or earlier records. */
export function encodeTmpLines(strip: Strip): Uint8Array {
  const layout = writtenLayout(strip);
  const records = [...strip.lines].map(([y, rgb]) => {
    const record = Buffer.alloc(recordBytes(layout));
    if (layout.machine === 'amiga') record.writeInt16BE(y);
    else record.writeInt16LE(y);
    rgb.forEach((byte, i) => {
      const x = Math.floor(i / 3);
      record[layout.numberBytes + (i % 3) * layout.channelBytes + byteOf(layout, x)] |=
        (byte >> 4) << ((x & 1) * 4);
    });
    return record;
  });
  return Buffer.concat(records);
}
