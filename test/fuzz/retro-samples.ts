// ILBM, ANIM, PICT and TMP files: what we write, and by hand what only other programs write.
import { encodeAnim } from '../../src/formats/anim/encode';
import { ascii, bytes, longs, padding, words } from '../../src/formats/fields';
import { chunk, form } from '../../src/formats/iff';
import { encodeIlbm } from '../../src/formats/ilbm/encode';
import { wrapMacBinary } from '../../src/formats/mac-binary';
import { encodePict } from '../../src/formats/pict/encode';
import { encodeTmpHeader, encodeTmpLines } from '../../src/formats/tmp';
import { createFramebuffer } from '../../src/picture/framebuffer';
import { stripOf } from '../../src/picture/strip';
import { codedScreen, directScreen, LACED, MAC, noise, sliced } from '../formats/screens';
import { join, jpegs, littleWords, PICTURE, SMALL } from './picture-samples';

/** 16 by 2, and not compressed. */
const bitmapHeader = (planes: number, masking = 0): Uint8Array =>
  chunk('BMHD', [words(16, 2, 0, 0), bytes(planes, masking, 0, 0), words(1), bytes(10, 11), words(320, 200)]);
const body = (rowsPerLine: number): Uint8Array => chunk('BODY', [noise(4 * rowsPerLine, 1)]);
const colorMap = (colors: number): Uint8Array => chunk('CMAP', [noise(3 * colors, 1).map((n) => n & 0xf0)]);

export function ilbms(): Uint8Array[] {
  const ham = codedScreen({ ...SMALL, encoding: 'ham', depth: 6 });
  const cycles = [{ low: 1, high: 3, stepsPerSecond: 5, active: true, reversed: false }];
  const huffmanChanges = chunk('PCHG', [
    words(1, 1, 0, 2, 1, 1, 1, 1),
    longs(1, 16, 8),
    words(0x110, 0x0f, 0x101, -4, 0x140, -4, 0x100, -4),
    bytes(0b10000110, 0b01110111, 0b10000000),
  ]);
  const range = (...cells: number[]) => chunk('DRNG', [bytes(0, 2), words(8192, 1), bytes(...cells)]);
  return [
    encodeIlbm(codedScreen({ ...SMALL, depth: 2, cycles }), { source: 'a.dat' }),
    encodeIlbm(codedScreen({ ...SMALL, encoding: 'ehb', depth: 6 }), { compress: false }),
    encodeIlbm(sliced(ham, 3), { linePalettes: 'pchg' }),
    encodeIlbm(sliced({ ...ham, mode: LACED }, 3, 2), { linePalettes: 'sham' }),
    encodeIlbm(sliced(codedScreen({ ...SMALL, encoding: 'ham', depth: 8 }), 3)),
    encodeIlbm(directScreen(SMALL)),
    form('PBM ', [bitmapHeader(8, 2), colorMap(4), body(8)]),
    form('ILBM', [bitmapHeader(32), chunk('CAMG', [longs(0x39024)]), body(32)]),
    form('ILBM', [bitmapHeader(6, 1), colorMap(16), chunk('CTBL', [noise(64, 1)]), body(7)]),
    form('ILBM', [bitmapHeader(1), colorMap(2), huffmanChanges, body(1)]),
    form('ILBM', [bitmapHeader(2), range(0, 2, 0, 1, 1, 0), range(1, 0, 0, 9, 9, 9), body(2)]),
  ];
}

export const ilbmPalette = (): Uint8Array => form('ILBM', [colorMap(4)]);

export function anims(): Uint8Array[] {
  const frames = (depth: number) =>
    [0, 1, 2].map((seed) => ({ screen: codedScreen({ ...SMALL, depth }, seed), seconds: 0.1 }));
  const frame = (operation: number, interleave: number, bits: number, ...chunks: Uint8Array[]) => {
    const header = [bytes(operation), new Uint8Array(13), longs(4), bytes(interleave, 0), longs(bits)];
    return form('ILBM', [chunk('ANHD', header), ...chunks]);
  };
  // A skip, a run and a literal in each of three columns. Operation 7 finds what they store further on.
  const steps = bytes(...Array(3).fill([3, 1, 0, 2, 129]).flat());
  const offsets = Array.from({ length: 16 }, (_, list) => [64, 79][list / 8] ?? 0);
  const wide = chunk('DLTA', [longs(...offsets), steps, noise(16, 1)]);
  return [
    encodeAnim(frames(2)),
    encodeAnim(frames(4), { loop: false, source: 'a.pov' }),
    form('ANIM', [
      encodeIlbm(codedScreen({ width: 48, height: 4, depth: 1 })),
      ...[frame(7, 0, 0, wide), frame(7, 0, 1, wide), frame(7, 1, 3, colorMap(1), wide)],
    ]),
    form('ANIM', [
      form('ILBM', [bitmapHeader(2), colorMap(4), body(2)]),
      form('8SVX', []),
      ...[frame(0, 0, 0, bitmapHeader(2, 1), body(3)), frame(5, 0, 0), form('ILBM', [colorMap(2)])],
    ]),
  ];
}

const FRAME = words(0, 0, 2, 8);
const REGION = words(28, 0, 0, 2, 8, 0, 1, 5, 0x7fff, 2, 1, 5, 0x7fff, 0x7fff);

function version2(...operations: Uint8Array[][]): Uint8Array {
  const padded = operations.map((parts) => join(...parts)).flatMap((data) => [data, padding(data.length, 2)]);
  return join(words(0), FRAME, words(0x11, 0x2ff), ...padded, words(0xff));
}

function pixMap(rowBytes: number, packType: number, depth: number, components: number): Uint8Array {
  const kind = [words(0, packType), longs(0, 0, 0), words(0, depth, components, 0), longs(0, 0, 0)];
  return join(words(0x8000 | rowBytes), FRAME, ...kind);
}

function quickTime(codec: string, image: Uint8Array): Uint8Array[] {
  const matrix = longs(1 << 16, 0, 0, 0, 1 << 16, 0, 0, 0, 1 << 30);
  const placing = join(words(0), matrix, longs(0), FRAME, words(0), FRAME, longs(0, REGION.length), REGION);
  const data = join(placing, longs(8), ascii(codec), image);
  return [words(0x8200), longs(data.length), data];
}

/** Without the 512 bytes that nothing reads. */
export function picts(): Uint8Array[] {
  const screens = [
    ...[1, 2, 4].map((depth) => codedScreen({ width: 70, height: 3, depth, mode: MAC })),
    ...([16, 24] as const).map((depth) => directScreen({ ...SMALL, depth, mode: MAC })),
    codedScreen({ width: 252, height: 1, depth: 8, mode: MAC }),
  ];
  const files = screens.map((screen) => encodePict(screen, { source: 'a.nff' }));
  const bits = (mode: number) => [words(0x90, 2), FRAME, FRAME, FRAME, words(mode), noise(4, mode)];
  const direct = (packType: number, components: number, rows: Uint8Array) => [
    ...[words(0x9b), longs(0), pixMap(32, packType, 32, components)],
    ...[FRAME, FRAME, words(0), REGION, rows],
  ];
  const colorTable = words(0, 0, 0x8000, 0, 0, -1, 0, 0);
  return [
    ...files.map((file) => file.subarray(512)),
    wrapMacBinary(files[1], 'a'),
    join(
      ...[words(0), FRAME, bytes(0x11, 1, 1), REGION, bytes(0x0e), longs(205)],
      ...[bytes(0x91), words(2), FRAME, FRAME, FRAME, words(1), REGION, noise(4, 1), bytes(0xff)],
    ),
    version2([words(0x0c, 1, 0, 0x1a, -1, 0, 0, 0x1b, 0, 0, -1, 0x0f, 0, 33)], ...[2, 7, 32, 36].map(bits)),
    version2(
      direct(1, 3, noise(64, 1)),
      direct(2, 3, noise(48, 1)),
      direct(4, 4, bytes(2, 225, 9, 2, 225, 7)),
    ),
    version2(
      [words(0x12, 1), noise(8, 1), pixMap(2, 0, 2, 1), colorTable, noise(4, 1)],
      [words(0x13, 2), noise(14, 1)],
      [words(0x28, 0, 0), bytes(1, 65)],
      [words(0x22, 0, 0, 0, 0x31), FRAME, words(0x39, 0x61, 0, 0, 2, 8, 0, 90, 0x69, 0, 90, 0x81), REGION],
      [words(0xa0, 0, 0x2c, 0, 0xb0, 0xd0, 0, 0, 0x100, 0, 0x8201, 0, 0)],
      bits(0),
    ),
    version2(quickTime('jpeg', jpegs()[0]), [words(7, 0xae, 2, 0)], quickTime('rpza', noise(4, 1))),
  ];
}

/** The PC's layout, the Amiga's and Win32's. */
export function tmps(): Uint8Array[] {
  const strips = [PICTURE, createFramebuffer({ width: 320, height: 400 })].map((picture) =>
    stripOf(picture, { first: 0, end: 3 }),
  );
  return [
    ...strips.map((strip) => join(encodeTmpHeader(strip), encodeTmpLines(strip))),
    join(littleWords(3, 0, 2, 0, 0, 0), noise(9, 1), littleWords(1, 0), noise(9, 2)),
  ];
}
