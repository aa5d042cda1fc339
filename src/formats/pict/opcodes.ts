// QuickDraw's picture opcodes, from appendix A of Inside Macintosh: Imaging With QuickDraw.
import type { ByteReader } from '../byte-reader';

export const Opcode = {
  clip: 0x01,
  penSize: 0x07,
  origin: 0x0c,
  oldForeground: 0x0e,
  oldBackground: 0x0f,
  backgroundPattern: 0x12,
  penPattern: 0x13,
  fillPattern: 0x14,
  foreground: 0x1a,
  background: 0x1b,
  bitsRect: 0x90,
  bitsRegion: 0x91,
  packBitsRect: 0x98,
  packBitsRegion: 0x99,
  directBitsRect: 0x9a,
  directBitsRegion: 0x9b,
  shortComment: 0xa0,
  longComment: 0xa1,
  end: 0xff,
  header: 0x0c00,
  compressedQuickTime: 0x8200,
  uncompressedQuickTime: 0x8201,
} as const;

/** The bytes of data after the opcodes $00 to $23, but for the clip and the pixel patterns. */
const FIRST_DATA_BYTES = [
  [0, 0, 8, 2, 1, 2, 4, 4, 2, 8, 8, 4, 4, 2, 4, 4],
  [8, 1, 0, 0, 0, 2, 2, 0, 0, 0, 6, 6, 0, 6, 0, 6],
  [8, 4, 6, 2],
].flat();

/** The bytes of position before the string of the opcodes $28 to $2B. */
const TEXT_POSITION_BYTES = [4, 1, 1, 2];

/** The opcodes $3x to $8x: five ways to draw the shape that follows, then five to draw the last one again. */
const SHAPES = ['rectangles', 'rounded rectangles', 'ovals', 'arcs', 'polygons', 'regions'];

/** What an opcode that holds no bitmap draws, if it draws. */
export function drawnBy(opcode: number): string | undefined {
  if (opcode >= 0x20 && opcode <= 0x23) return 'lines';
  if (opcode >= 0x28 && opcode <= 0x2b) return 'text';
  if (opcode === Opcode.uncompressedQuickTime) return 'QuickTime images';
  return opcode >= 0x30 && opcode <= 0x8f && (opcode & 7) <= 4 ? SHAPES[(opcode >> 4) - 3] : undefined;
}

/** Passes the data of any opcode but the clip, a pixel pattern or a bitmap. */
export function skipData(opcode: number, reader: ByteReader): void {
  if (opcode >= 0x28 && opcode <= 0x2b) {
    reader.skip(TEXT_POSITION_BYTES[opcode - 0x28]);
    reader.skip(reader.u8());
  } else {
    if (opcode === Opcode.longComment) reader.skip(2);
    reader.skip(dataBytes(opcode, reader));
  }
}

function dataBytes(opcode: number, reader: ByteReader): number {
  if (opcode < FIRST_DATA_BYTES.length) return FIRST_DATA_BYTES[opcode];
  if (opcode === Opcode.shortComment) return 2;
  if (opcode < 0x30 || (opcode >= 0x90 && opcode < 0xb0)) return reader.u16();
  if (opcode < 0x90) {
    const isSameShape = (opcode & 8) !== 0;
    if (opcode >> 4 === 6) return isSameShape ? 4 : 12;
    if (isSameShape) return 0;
    // The size of a polygon or region counts itself.
    return opcode < 0x60 ? 8 : reader.u16() - 2;
  }
  if (opcode < 0xd0 || opcode >> 8 === 0x80) return 0;
  return opcode < 0x100 || opcode > 0x8000 ? reader.u32() : (opcode >> 8) * 2;
}
