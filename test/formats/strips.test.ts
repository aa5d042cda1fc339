import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodePart, encodePartHeader, encodePartLines } from '../../src/formats/part';
import { decodeTmp, encodeTmpHeader, encodeTmpLines } from '../../src/formats/tmp';
import { toRgb12 } from '../../src/picture/framebuffer';
import { averageLinePairs, joinStrips, stripOf } from '../../src/picture/strip';
import { identicalShare, readPng } from '../support/pictures';
import { seededRandom } from '../support/random';
import { corpusPath, needCorpus } from '../support/requirements';

function noise(width, height, seed = 1) {
  const random = seededRandom(seed);
  return { width, height, rgb: new Uint8Array(width * height * 3).map(() => random() * 256) };
}

const hex = (bytes) => Buffer.from(bytes).toString('hex');
const linesOf = ({ lines }) => [...lines].map(([y, rgb]) => [y, hex(rgb)]);
const tmpOf = (strip) => Buffer.concat([encodeTmpHeader(strip), encodeTmpLines(strip)]);
const RECORD = {
  width: 2,
  height: 3,
  source: 'é\n".dat',
  sceneDigest: 'ab',
  trace: { seed: 1 },
  options: ['--ham8'],
};

test('any strip comes back from a .tmp as its top four bits', () => {
  const sizes = fc.oneof(
    fc.constant([80, 400]),
    fc.tuple(fc.integer({ min: 1, max: 200 }), fc.integer({ min: 1, max: 60 })),
  );
  const property = fc.property(
    sizes,
    fc.nat(999),
    fc.nat(),
    fc.nat(5),
    ([quarter, height], seed, start, extra) => {
      const picture = noise(quarter * 4, height, seed);
      const range = { first: start % height, end: Math.min(height, (start % height) + 1 + extra) };
      const strip = decodeTmp(tmpOf(stripOf(picture, range)));
      expect([strip.width, strip.height]).toEqual([quarter * 4, height]);
      expect(linesOf(strip)).toEqual(linesOf(stripOf(toRgb12(picture), range)));
    },
  );
  fc.assert(property);
});

test("a .tmp has the Amiga's layout at 320x400, and the PC's otherwise", () => {
  const line = (width) =>
    Uint8Array.from({ length: width * 3 }, (_, i) => (i < 12 && i % 3 === 0 ? 16 * (i / 3 + 1) : 0));
  const amiga = tmpOf({ width: 320, height: 400, lines: new Map([[258, line(320)]]) });
  expect([amiga.length, hex(amiga.subarray(0, 5))]).toEqual([482, '0102432100']);
  expect(hex(tmpOf({ width: 4, height: 3, lines: new Map([[2, line(4)]]) }))).toBe(
    '040003000200214300000000',
  );
});

test("Win32's 7-bit levels are read, and lines past the height are not", () => {
  const file = Buffer.from(
    '02000000 01000000  00000000 7f00 4008 0007  01000000 010101010101'.replaceAll(' ', ''),
    'hex',
  );
  expect(linesOf(decodeTmp(file))).toEqual([[0, 'ff810000100e']]);
});

test('a .tmp that a crash cut short gives its whole lines, and other data is refused', () => {
  const messages = [];
  const file = tmpOf(stripOf(noise(320, 400), { first: 0, end: 9 }));
  expect(decodeTmp(file.subarray(0, -100), (line) => messages.push(line)).lines.size).toBe(8);
  expect(messages).toHaveLength(1);
  for (const junk of [Buffer.alloc(0), Buffer.alloc(4820), noise(482, 9).rgb])
    expect(() => decodeTmp(junk)).toThrow('not a DBW_Render');
});

test.for(['BRICK', 'GLASS', 'MOONOVER'])('%s.TMP of 1989 decodes to its known pixels', (name, context) => {
  needCorpus(context);
  const { picture } = joinStrips([decodeTmp(readFileSync(corpusPath(`dbw/scenes/pc-1989/${name}.TMP`)))]);
  expect(
    identicalShare(picture, readPng(corpusPath(`dbw/reference/${name.toLowerCase()}-1989-320x200.png`))),
  ).toBe(1);
});

test('a stored .part of format version 1 opens', () => {
  const header =
    'retroray part 1\n{"width":1,"height":2,"source":"a.dat","sceneDigest":"ab","trace":{},"options":["--pal"]}\n';
  const { record, strip } = decodePart(
    Buffer.concat([Buffer.from(header), Buffer.from('000000011020308aab0f65', 'hex')]),
  );
  expect([record.source, record.options, linesOf(strip)]).toEqual(['a.dat', ['--pal'], [[1, '102030']]]);
});

test('a .part keeps its record and every bit, and drops only the lines that are damaged', () => {
  const strip = stripOf(noise(2, 3), { first: 0, end: 3 });
  const file = Buffer.concat([encodePartHeader(RECORD), encodePartLines(strip)]);
  expect([decodePart(file).record, linesOf(decodePart(file).strip)]).toEqual([RECORD, linesOf(strip)]);
  file[file.length - 20] ^= 1;
  expect([...decodePart(file.subarray(0, -1)).strip.lines.keys()]).toEqual([0]);
});

test.each([
  ['retroray part 3\n{}\n', 'format version 3'],
  ['retroray part 1\n{"width":-1}\n', 'header is damaged'],
  ['retroray part 1\nnull\n', 'header is damaged'],
  ['retroray part 1\n{"wid', 'cut short'],
])('the part %j is refused', (text, message) => {
  expect(() => decodePart(Buffer.from(text))).toThrow(message);
});

test('the earliest strip wins each line, and missing lines are listed', () => {
  const strip = (...entries) => ({
    width: 1,
    height: 5,
    lines: new Map(entries.map(([y, level]) => [y, Uint8Array.of(level, 0, 0)])),
  });
  const { picture, missing } = joinStrips([strip([1, 10]), strip([1, 20], [2, 30])]);
  expect(picture.rgb.filter((_, i) => i % 3 === 0)).toEqual(Uint8Array.of(0, 10, 30, 0, 0));
  expect(missing).toEqual([
    { first: 0, end: 1 },
    { first: 3, end: 5 },
  ]);
  expect(averageLinePairs(picture).rgb.filter((_, i) => i % 3 === 0)).toEqual(Uint8Array.of(5, 15, 0));
});
