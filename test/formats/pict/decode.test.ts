import { expect, test } from 'vitest';
import { ascii, bytes, longs, padding, words } from '../../../src/formats/fields';
import { decodePict } from '../../../src/formats/pict/decode';
import { encodePict } from '../../../src/formats/pict/encode';
import { encodePpm } from '../../../src/formats/ppm';
import { LimitError } from '../../../src/runtime/errors';
import { scanOut } from '../../../src/screen/scan-out';
import { largestDifference, magickDecode, run } from '../../support/decoders';
import { needPrograms } from '../../support/requirements';
import { codedScreen, directScreen, MAC } from '../screens';

const BOX = [0, 0, 2, 4];

/** A version 2 picture with no file header. Rectangles are top, left, bottom, right. */
function pict(frame: number[], ...operations: Uint8Array[][]) {
  const padded = operations
    .map((parts) => Buffer.concat(parts))
    .flatMap((data) => [data, padding(data.length, 2)]);
  return Buffer.concat([words(0, ...frame, 0x11, 0x2ff), ...padded, words(0xff)]);
}

/** Two rows of four pixels in a BitMap. */
function bits({ rows = [0xf000, 0xf000], source = BOX, destination = BOX, mode = 0, mask = [] }) {
  return [words(mask.length > 0 ? 0x91 : 0x90, 2, ...BOX, ...source, ...destination, mode, ...mask, ...rows)];
}

const pixMap = (rowBytes: number, bounds: number[], packType: number, depth: number, components: number) => [
  words(0x8000 | rowBytes, ...bounds, 0, packType),
  longs(0, 0, 0),
  words(0, depth, components, 0),
  longs(0, 0, 0),
];

async function drawn(file: Uint8Array) {
  const { width, rgb } = scanOut((await decodePict(file)).screen);
  const marks = { ffffff: '.', '000000': '#', ff0000: 'r', '0000ff': 'b' };
  const colors = Buffer.from(rgb).toString('hex').match(/.{6}/g);
  return colors.map((color, i) => (i > 0 && i % width === 0 ? ' ' : '') + (marks[color] ?? '?')).join('');
}

test('a picture reads the same with and without its 512-byte header', async () => {
  const screen = codedScreen({ mode: MAC });
  expect((await decodePict(encodePict(screen).subarray(512))).screen).toEqual(screen);
});

test('a BitMap in a version 2 picture has no colour table, and 1 is black', async () => {
  expect(await drawn(pict(BOX, bits({ rows: [0x8000, 0x3000] })))).toBe('#... ..##');
});

test.for([0x90, 0x91, 0x98, 0x99])('opcode %i may hold a PixMap with a colour table', async (opcode) => {
  const deviceTable = [longs(0), words(0x8000, 1, 0, 0xffff, 0, 0, 0, 0, 0, 0xffff)];
  const mask = opcode & 1 ? [10, ...BOX] : [];
  const operation = [
    words(opcode),
    ...pixMap(2, BOX, 0, 2, 1),
    ...deviceTable,
    words(...BOX, ...BOX, 0, ...mask, 0x1100, 0x4400),
  ];
  expect(await drawn(pict(BOX, operation))).toBe('rbrb brbr');
});

test('a picture of more than 72 dpi keeps all its pixels', async () => {
  const header = [words(0xc00, -2, 0), longs(144 << 16, 144 << 16), words(...BOX, 0, 0)];
  expect(await drawn(pict([0, 0, 1, 2], header, bits({ rows: [0x1000, 0x8000] })))).toBe('...# #...');
});

test('the source rectangle is cropped, scaled and placed in a frame that need not start at 0,0', async () => {
  const operation = bits({ rows: [0, 0x2000], source: [1, 2, 2, 4], destination: [10, 21, 12, 25] });
  expect(await drawn(pict([10, 20, 12, 25], operation))).toBe('.##.. .##..');
});

test('moving the origin moves what follows', async () => {
  expect(await drawn(pict(BOX, [words(0x0c, 3, 1)], bits({})))).toBe('#... ....');
});

test('a mask or clip region of any shape hides the pixels outside it', async () => {
  const end = 0x7fff;
  const steps = [36, 0, 1, 2, 4, 0, 1, 2, end, 1, 2, 4, end, 2, 1, 4, end, end];
  expect(await drawn(pict(BOX, bits({ mask: steps })))).toBe('.#.. .###');
  expect(await drawn(pict(BOX, [words(1, ...steps)], bits({})))).toBe('.#.. .###');
});

test.for([
  [0, '#.#.'],
  [1, '###.'],
  [2, '.##.'],
  [3, '.#..'],
  [4, '.#.#'],
  [36, '###.'],
  [64, '#.#.'],
] as const)('transfer mode %i lays #.#. over ##.. as %s', async ([mode, expected]) => {
  const file = pict([0, 0, 1, 4], bits({ rows: [0xc000, 0] }), bits({ rows: [0xa000, 0], mode }));
  expect(await drawn(file)).toBe(expected);
});

test('a BitMap is drawn in the current colours', async () => {
  const [red, oldBlue] = [[words(0x1a, 0xffff, 0, 0)], [words(0x0f), longs(409)]];
  expect(await drawn(pict(BOX, red, oldBlue, bits({ rows: [0x8000, 0] })))).toBe('rbbb bbbb');
});

test.for([
  ['unpacked', 1, 3, [0, 255, 0, 0, 0, 0, 0, 255]],
  ['without pad bytes', 2, 3, [255, 0, 0, 0, 0, 255]],
  ['with alpha', 4, 4, [9, 7, 9, 9, 255, 0, 0, 0, 0, 255]],
] as const)('32-bit pixels are read %s', async ([, packType, components, row]) => {
  const box = [0, 0, 1, 2];
  const operation = [
    words(0x9a, 0, 0xff),
    ...pixMap(8, box, packType, 32, components),
    words(...box, ...box, 0),
    bytes(...row),
  ];
  expect(await drawn(pict(box, operation))).toBe('rb');
});

const DRAWING = [
  [words(0x31, ...BOX)],
  [words(0x28, 0, 0), bytes(2), ascii('Hi')],
  [words(0x14, 2, 0, 0, 0, 0, 1, 2, 3)],
  [words(0x71, 14, ...BOX, 0, 0)],
  [words(0xa1, 7, 3), ascii('odd')],
  [words(0x0200, 0xff, 0xff)],
  [words(0x8100), longs(2), words(0xff)],
];

test('drawing opcodes are named as not drawn, and the bitmaps after them are still read', async () => {
  const notes: string[] = [];
  await decodePict(pict(BOX, ...DRAWING, bits({})), (note) => notes.push(note));
  expect(notes).toEqual([expect.stringMatching(/not drawn: rectangles, text, polygons$/)]);
  expect(await drawn(pict(BOX, ...DRAWING, bits({})))).toBe('#### ####');
});

test('a picture of nothing but drawing is an error', async () => {
  await expect(decodePict(pict(BOX, ...DRAWING))).rejects.toThrow(/no bitmap.*rectangles, text, polygons/);
});

function quickTime(codec: string, image: Uint8Array) {
  const matrix = longs(1 << 16, 0, 0, 0, 1 << 16, 0, 0, 0, 1 << 30);
  const description = [longs(86), ascii(codec), new Uint8Array(78)];
  const data = Buffer.concat([
    words(0),
    matrix,
    longs(0, 0, 0),
    words(0, 0, 0, 6, 37),
    longs(0, 0),
    ...description,
    image,
  ]);
  return [words(0x8200), longs(data.length), data];
}

test('a QuickTime JPEG is decoded, without its notice that QuickTime is needed', async (context) => {
  needPrograms(context, 'convert');
  const jpeg = run('convert', ['ppm:-', '-sampling-factor', '1x1', 'jpeg:-'], encodePpm(directScreen({})));
  const notice = [words(7, 0xae, 10, 0x28, 0, 0), bytes(3), ascii('Get')];
  const { screen } = await decodePict(
    pict([0, 0, 6, 37], quickTime('jpeg', jpeg), notice),
    expect.unreachable,
  );
  expect(largestDifference(scanOut(screen), magickDecode(jpeg, 'jpeg'))).toBeLessThanOrEqual(1);
});

test('another QuickTime codec is named', async () => {
  await expect(decodePict(pict(BOX, quickTime('cvid', bytes())))).rejects.toThrow(/QuickTime "cvid"/);
});

test('the word counts that ppmtopict writes for rows of 201 to 250 bytes are understood', async (context) => {
  needPrograms(context, 'ppmtopict');
  const picture = scanOut(codedScreen({ width: 232 }));
  const { screen } = await decodePict(run('ppmtopict', [], encodePpm(picture)));
  expect(largestDifference(scanOut(screen), picture)).toBe(0);
});

test('a file cut at any byte is an error that says so', async () => {
  const file = encodePict(codedScreen({ mode: MAC }));
  for (let length = 526; length < file.length; length++) {
    await expect(decodePict(file.subarray(0, length))).rejects.toThrow(/cut short/);
  }
});

test('a frame past the size limit is refused', async () => {
  await expect(decodePict(pict([0, 0, 32767, 32767], bits({})))).rejects.toThrow(LimitError);
});
