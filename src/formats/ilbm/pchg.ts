// PCHG, Sebastiano Vigna's palette changes. A header of u16 compression, u16 flags, s16 start line, u16 lines,
// u16 changed lines, u16 lowest and highest register, u16 most changes in a line and u32 changes in all;
// one bit a line, padded to longwords; and a record for each bit that is set:
//   small: u8 changes to registers 0-15, u8 changes to 16-31, then a word $nRGB each
//   big:   u16 changes, then u16 register and the bytes alpha, red, blue, green (in that order) each
import { FormatError } from '../../runtime/errors';
import {
  changedRegisters,
  colorWord,
  linePaletteAt,
  registerCount,
  setColorWord,
} from '../../screen/registers';
import type { CodedScreen } from '../../screen/screen';
import { ByteReader } from '../byte-reader';
import { bytes, longs, words } from '../fields';
import { chunk } from '../iff';

const HUFFMAN = 1;
const SMALL_RECORDS = 1;
const BIG_RECORDS = 2;
const SUBJECT = "the ILBM's PCHG chunk";

function maskBytes(lines: number): number {
  return 4 * Math.ceil(lines / 32);
}

/** The changes start from the first line's palette, which belongs in the CMAP. */
export function pchgChunk(screen: CodedScreen): Uint8Array {
  const isSmall = screen.registerBits === 4 && registerCount(screen) <= 32;
  const mask = new Uint8Array(maskBytes(screen.height));
  const records: Uint8Array[] = [];
  const touched = new Set<number>();
  let mostChanges = 0;
  let allChanges = 0;
  for (let y = 1; y < screen.height; y++) {
    const palette = linePaletteAt(screen, y);
    const registers = changedRegisters(linePaletteAt(screen, y - 1), palette);
    if (registers.length === 0) continue;
    mask[y >> 3] |= 0x80 >> (y & 7);
    records.push((isSmall ? smallRecord : bigRecord)(registers, palette));
    for (const register of registers) touched.add(register);
    mostChanges = Math.max(mostChanges, registers.length);
    allChanges += registers.length;
  }
  const highest = Math.max(0, ...touched);
  const lowest = Math.min(highest, ...touched);
  return chunk('PCHG', [
    words(
      0,
      isSmall ? SMALL_RECORDS : BIG_RECORDS,
      0,
      screen.height,
      records.length,
      lowest,
      highest,
      mostChanges,
    ),
    longs(allChanges),
    mask,
    ...records,
  ]);
}

function smallRecord(registers: number[], palette: Uint8Array): Uint8Array {
  const low = registers.filter((register) => register < 16).length;
  const changes = registers.map((register) => ((register & 15) << 12) | colorWord(palette, register));
  return Buffer.concat([bytes(low, registers.length - low), words(...changes)]);
}

function bigRecord(registers: number[], palette: Uint8Array): Uint8Array {
  const changes = registers.map((register) => {
    const [red, green, blue] = palette.subarray(register * 3);
    return bytes(0, register, 0, red, blue, green);
  });
  return Buffer.concat([words(registers.length), ...changes]);
}

export function readPchg(data: Uint8Array, screen: CodedScreen): Uint8Array[] {
  const header = new ByteReader(data, SUBJECT);
  const [compression, flags, startLine, lines] = [header.u16(), header.u16(), header.s16(), header.u16()];
  header.skip(12);
  if (compression > HUFFMAN || !(flags & (SMALL_RECORDS | BIG_RECORDS))) {
    throw new FormatError(`${SUBJECT} is of an unknown kind (compression ${compression}, flags ${flags})`);
  }
  const reader = compression === HUFFMAN ? new ByteReader(unpackHuffman(header), SUBJECT) : header;
  const applyRecord = flags & SMALL_RECORDS ? applySmallRecord : applyBigRecord;
  const mask = reader.bytes(maskBytes(lines));

  const palettes: Uint8Array[] = [];
  let palette = screen.palette;
  for (let y = Math.min(0, startLine); y < screen.height; y++) {
    const line = y - startLine;
    if (line >= 0 && line < lines && mask[line >> 3] & (0x80 >> (line & 7))) {
      palette = palette.slice();
      applyRecord(reader, palette);
    }
    if (y >= 0) palettes.push(palette);
  }
  return palettes;
}

function applySmallRecord(reader: ByteReader, palette: Uint8Array): void {
  const [low, high] = reader.bytes(2);
  for (let i = 0; i < low + high; i++) {
    const change = reader.u16();
    const register = (change >> 12) + (i < low ? 0 : 16);
    if (register * 3 < palette.length) setColorWord(palette, register, change);
  }
}

function applyBigRecord(reader: ByteReader, palette: Uint8Array): void {
  for (let left = reader.u16(); left > 0; left--) {
    const register = reader.u16();
    const [, red, blue, green] = reader.bytes(4);
    if (register * 3 < palette.length) palette.set([red, green, blue], register * 3);
  }
}

/** A u32 tree size, a u32 unpacked size, a tree of s16 words whose root is the last, and the bits. */
function unpackHuffman(reader: ByteReader): Uint8Array {
  const [treeBytes, size] = [reader.u32(), reader.u32()];
  const treeReader = new ByteReader(reader.bytes(treeBytes), SUBJECT);
  const tree = Array.from({ length: treeBytes >> 1 }, () => treeReader.s16());
  const bits = reader.bytes(reader.remaining);
  // Each byte takes a bit or more, so a false size allocates no more than this.
  const unpacked = new Uint8Array(Math.min(size, bits.length * 8));
  const root = tree.length - 1;
  let length = 0;
  for (let bit = 0, node = root; length < unpacked.length && bit < bits.length * 8; bit++) {
    const isOne = (bits[bit >> 3] & (0x80 >> (bit & 7))) !== 0;
    if (!isOne) node--;
    if (node < 0) throw new FormatError(`${SUBJECT} has a damaged Huffman tree`);
    const word = tree[node];
    if (isOne ? word >= 0 : word > 0 && word & 0x100) {
      unpacked[length++] = word;
      node = root;
    } else if (isOne) {
      node += word >> 1;
    }
  }
  return unpacked.subarray(0, length);
}
