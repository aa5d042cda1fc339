import { expect, test } from 'vitest';
import { decodePicture, decodeRgba } from '../../../src/formats/decode-picture';
import { bytes, longs, words } from '../../../src/formats/fields';
import { chunk, form } from '../../../src/formats/iff';
import { decodeIlbm } from '../../../src/formats/ilbm/decode';
import { encodeIlbm } from '../../../src/formats/ilbm/encode';
import { FormatError, LimitError } from '../../../src/runtime/errors';
import { scanOut } from '../../../src/screen/scan-out';
import { netpbmDecode } from '../../support/decoders';
import { pixelAt } from '../../support/pictures';
import { needPrograms } from '../../support/requirements';
import { codedScreen, sliced } from '../screens';

function header({
  width = 2,
  height = 1,
  planes = 1,
  masking = 0,
  compression = 0,
  flags = 0,
  pixel = [10, 11],
}) {
  const fields = [words(width, height, 0, 0), bytes(planes, masking, compression, flags), words(0)];
  return chunk('BMHD', [...fields, bytes(...pixel), words(width, height)]);
}

const colorMap = (...values: number[]) => chunk('CMAP', [bytes(...values)]);
const viewMode = (id: number) => chunk('CAMG', [longs(id)]);
const body = (...rows: number[]) => chunk('BODY', [words(...rows)]);
const ilbm = (...chunks: Uint8Array[]) => form('ILBM', chunks);
const shown = (file: Uint8Array) => [...scanOut(decodeIlbm(file).screen).rgb];
const BLACK_AND_RED = colorMap(0, 0, 0, 255, 0, 0);

test('chunks may come in any order, among unknown ones of odd length', () => {
  const file = ilbm(chunk('JUNK', [bytes(1, 2, 3)]), body(0x4000), BLACK_AND_RED, header({}));
  expect(shown(file)).toEqual([0, 0, 0, 255, 0, 0]);
});

test('an old palette of levels times 16 is brought to full range, unless the header vouches for it', () => {
  const rest = [colorMap(0, 0, 0, 0xf0, 0x80, 0x10), body(0x8000)];
  expect(shown(ilbm(header({ width: 1 }), ...rest))).toEqual([0xff, 0x88, 0x11]);
  expect(shown(ilbm(header({ width: 1, flags: 0x80 }), ...rest))).toEqual([0xf0, 0x80, 0x10]);
});

test.for([
  [0x400, 1],
  [0x8004, 0],
])('CAMG %i gives %i remarks on dual playfields', ([id, count]) => {
  const notes: string[] = [];
  decodeIlbm(ilbm(header({ planes: 2 }), viewMode(id), body(0x8000, 0x4000)), (note) => notes.push(note));
  expect(notes).toEqual(Array(count).fill(expect.stringContaining('dual playfields')));
});

test('planes with no palette are a grey ramp', () => {
  expect(shown(ilbm(header({ planes: 2 }), body(0xc000, 0x4000)))).toEqual([85, 85, 85, 255, 255, 255]);
});

test('EHB derives its dark half, whatever a 64-entry palette says', () => {
  const palette = colorMap(...Array(96).fill(0xff), ...Array(96).fill(0x12));
  const file = ilbm(header({ planes: 6 }), palette, viewMode(0x80), body(0, 0, 0, 0, 0, 0x4000));
  expect(decodeIlbm(file).screen.palette.length).toBe(96);
  expect(shown(file)).toEqual([255, 255, 255, 0x77, 0x77, 0x77]);
});

test('each HAM line starts from the first register, not from black or the line above', () => {
  const setRedToFull = [0x8000, 0x8000, 0x8000, 0x8000, 0, 0x8000];
  const setBlueToZero = [0, 0, 0, 0, 0x8000, 0];
  const picture = body(...setRedToFull, ...setBlueToZero);
  const file = ilbm(
    header({ width: 1, height: 2, planes: 6 }),
    colorMap(0x11, 0x22, 0x33),
    viewMode(0x800),
    picture,
  );
  expect(shown(file)).toEqual([0xff, 0x22, 0x33, 0x11, 0x22, 0]);
});

test.for([
  [16, 'ham'],
  [32, 'ehb'],
  [64, 'indexed'],
] as const)('six planes with %i colours and no CAMG are %s', ([colors, encoding]) => {
  const file = ilbm(header({ planes: 6 }), colorMap(...Array(colors * 3).fill(0)), body(0, 0, 0, 0, 0, 0));
  expect(decodeIlbm(file).screen.encoding).toBe(encoding);
});

test.for([
  [{ width: 640, height: 400 }, undefined, 'ntsc hires true'],
  [{ width: 320, height: 256 }, undefined, 'pal lores false'],
  [{ width: 704, height: 566 }, undefined, 'pal hires true'],
  [{ width: 500, height: 500, pixel: [1, 1] }, undefined, 'pal hires true'],
  [{ width: 640, height: 200 }, 0xc000, 'ntsc hires false'],
  [{ width: 320, height: 512 }, 0x4, 'pal lores true'],
  [{ width: 320, height: 200 }, 0x21000, 'pal lores false'],
  [{ width: 320, height: 200 }, 0x12340004, 'ntsc lores true'],
  [{ width: 320, height: 200, pixel: [44, 44] }, 0xa1004, 'pal lores false'],
] as const)('a header of %j with the mode id %s is %s', ([size, id, expected]) => {
  const picture = chunk('BODY', [new Uint8Array(88 * size.height)]);
  const { mode } = decodeIlbm(
    ilbm(header(size), ...(id === undefined ? [] : [viewMode(id)]), picture),
  ).screen;
  expect(`${mode.standard} ${mode.resolution} ${mode.laced}`).toBe(expected);
});

test('FORM PBM has a byte a pixel, in rows of even length', () => {
  const file = form('PBM ', [
    header({ width: 1, height: 2, planes: 8 }),
    BLACK_AND_RED,
    body(0x0100, 0x0001),
  ]);
  expect(shown(file)).toEqual([255, 0, 0, 0, 0, 0]);
});

test('a run may cross from one row into the next', () => {
  const file = ilbm(header({ width: 1, height: 2, compression: 1 }), BLACK_AND_RED, body(0xfd80));
  expect(shown(file)).toEqual([255, 0, 0, 255, 0, 0]);
});

test.for([
  ['a mask plane', ilbm(header({ masking: 1 }), BLACK_AND_RED, body(0x4000, 0x4000))],
  ['a transparent colour', ilbm(header({ masking: 2 }), BLACK_AND_RED, body(0x4000))],
] as const)('%s gives alpha, and hides pixels only when a background is asked for', async ([, file]) => {
  expect([...(await decodeRgba(file)).rgba]).toEqual([0, 0, 0, 0, 255, 0, 0, 255]);
  expect([...(await decodePicture(file)).screen.codes]).toEqual([0, 1]);
  expect([...(await decodePicture(file, { background: [1, 2, 3] })).screen.rgb]).toEqual([
    1, 2, 3, 255, 0, 0,
  ]);
});

test('32 planes are colour and alpha', async () => {
  const file = ilbm(
    header({ planes: 32 }),
    body(...Array(8).fill(0xc000), ...Array(16).fill(0), ...Array(8).fill(0x8000)),
  );
  expect([...(await decodeRgba(file)).rgba]).toEqual([255, 0, 0, 255, 255, 0, 0, 0]);
  expect([...(await decodePicture(file)).screen.rgb]).toEqual([255, 0, 0, 0, 0, 0]);
});

const twoLines = (...chunks: Uint8Array[]) =>
  ilbm(header({ width: 1, height: 2 }), BLACK_AND_RED, ...chunks, body(0x8000, 0x8000));
const tablePalette = (color: number) => words(0, color, ...Array(14).fill(0));

test('SHAM and CTBL palettes are applied line by line', () => {
  const table = [tablePalette(0x00f), tablePalette(0x0f0)];
  expect(shown(twoLines(chunk('SHAM', [words(0), ...table])))).toEqual([0, 0, 255, 0, 255, 0]);
  expect(shown(twoLines(chunk('CTBL', table)))).toEqual([0, 0, 255, 0, 255, 0]);
});

test('PCHG changes above the picture hold on its first line', () => {
  const changes = chunk('PCHG', [
    words(0, 1, -1, 1, 1, 1, 1, 1),
    longs(1, 0x80000000),
    words(0x0100, 0x100f),
  ]);
  expect(shown(twoLines(changes))).toEqual([0, 0, 255, 0, 0, 255]);
});

// The bytes 40 00 00 00 01 00 10 0F, with the codes 0 for 00, 10 for 40, 110 for 01, 1110 for 10 and 1111 for 0F.
const huffmanFile = twoLines(
  chunk('PCHG', [
    words(1, 1, 0, 2, 1, 1, 1, 1),
    longs(1, 16, 8),
    words(0x110, 0x0f, 0x101, -4, 0x140, -4, 0x100, -4),
    bytes(0b10000110, 0b01110111, 0b10000000),
  ]),
);

test('Huffman-packed PCHG is unpacked', () => {
  expect(shown(huffmanFile)).toEqual([255, 0, 0, 0, 0, 255]);
});

test('ilbmtoppm unpacks that PCHG the same way', (context) => {
  needPrograms(context, 'ilbmtoppm');
  expect(pixelAt(netpbmDecode(huffmanFile), 0, 1)).toEqual([0, 0, 255]);
});

test('line palettes that cannot be read are refused, not ignored', () => {
  expect(() => decodeIlbm(twoLines(chunk('PCHG', [words(7, 1, 0, 2, 0, 0, 0, 0, 0, 0)])))).toThrow(
    /PCHG.*unknown kind/,
  );
  expect(() => decodeIlbm(twoLines(chunk('SHAM', [words(0)])))).toThrow(/line palettes/);
});

test("Deluxe Paint IV's plain ranges become cycles, and others are named", () => {
  const range = (...cells: number[]) =>
    chunk('DRNG', [bytes(0, 2), words(8192, 1), bytes(0, cells.length / 2, ...cells)]);
  const notes: string[] = [];
  const { screen } = decodeIlbm(twoLines(range(0, 1, 1, 0), range(0, 0, 1, 5)), (note) => notes.push(note));
  expect(screen.cycles).toEqual([{ low: 0, high: 1, stepsPerSecond: 30, active: true, reversed: true }]);
  expect(notes).toEqual([expect.stringContaining('colour cycle')]);
});

test('a file cut at any byte of its picture is an error that says so', () => {
  const file = encodeIlbm(sliced(codedScreen({}), 3));
  for (let length = 12; length < file.length - 1; length++) {
    expect(() => decodeIlbm(file.subarray(0, length))).toThrow(/cut short/);
  }
});

test('sizes, planes and compressions that cannot be read are named', () => {
  expect(() => decodeIlbm(ilbm(header({ width: 65535, height: 65535 }), body(0)))).toThrow(LimitError);
  expect(() => decodeIlbm(ilbm(header({ width: 0 }), body(0)))).toThrow(FormatError);
  expect(() => decodeIlbm(ilbm(header({ planes: 12 }), body(0)))).toThrow(/12 planes/);
  expect(() => decodeIlbm(ilbm(header({ compression: 2 }), body(0)))).toThrow(/compression 2/);
});
