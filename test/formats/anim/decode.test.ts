import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Anim } from '../../../src/formats/anim/decode';
import { encodeAnim } from '../../../src/formats/anim/encode';
import { bytes, longs } from '../../../src/formats/fields';
import { chunk, form } from '../../../src/formats/iff';
import { encodeIlbm } from '../../../src/formats/ilbm/encode';
import { RetrorayError } from '../../../src/runtime/errors';
import { scanOut } from '../../../src/screen/scan-out';
import { corpusPath, needCorpus } from '../../support/requirements';
import { codedScreen } from '../screens';

/** One plane of 48 by 4, all clear. */
const BLANK = encodeIlbm(codedScreen({ width: 48, height: 4, depth: 1, codes: new Uint8Array(192) }));

function frame(steps, { operation = 5, data = [], delay = 1, interleave = 0, bits = 0, more = [] } = {}) {
  const header = [
    bytes(operation),
    new Uint8Array(13),
    longs(delay),
    bytes(interleave, 0),
    longs(bits, 0, 0, 0, 0),
  ];
  const offsets = Array(16)
    .fill(0)
    .with(0, 64)
    .with(8, 64 + steps.length);
  return form('ILBM', [
    chunk('ANHD', header),
    ...more,
    chunk('DLTA', [longs(...offsets), bytes(...steps, ...data)]),
  ]);
}

/** Stores a byte at the top left. */
const corner = (byte, options?) => frame([1, 129, byte, 0, 0, 0, 0, 0], options);
const animOf = (...frames) => form('ANIM', [BLANK, ...frames]);

/** Each frame's rows, in hex. */
function rowsOf(file, notify?) {
  return [...new Anim(file, notify).frames()].map(({ screen }) =>
    screen.codes
      .join('')
      .match(/.{48}/g)
      .map((row) => Number.parseInt(row, 2).toString(16).padStart(12, '0')),
  );
}
const cornersOf = (file) => rowsOf(file).map(([row]) => row.slice(0, 2));

test('operation 5 skips, repeats and copies down byte columns', () => {
  const steps = [2, 1, 0, 2, 0xaa, 0, 0, 0, 0, 2, 2, 130, 0x12, 0x34];
  expect(rowsOf(animOf(frame(steps)))[1]).toEqual([
    '000000000000',
    'aa0000000000',
    'aa0000000012',
    '000000000034',
  ]);
});

test('operation 7 takes words or longs from its data list, and half of a last long', () => {
  const words = frame([1, 0, 2, 0, 2, 3, 129], { operation: 7, data: [0x12, 0x34, 0x56, 0x78] });
  expect(rowsOf(animOf(words))[1]).toEqual(['123400000000', '123400000000', '000000000000', '000000005678']);
  const long = frame([1, 129, 1, 129], { operation: 7, bits: 1, data: [0xf1, 2, 3, 4, 5, 6, 7, 8] });
  expect(rowsOf(animOf(long))[1].slice(0, 2)).toEqual(['f10203040506', '000000000000']);
});

test("a delta changes the frame two back, and a brush's the one before, by exclusive or", () => {
  const nothing = frame([0, 0, 0, 0, 0, 0]);
  expect(cornersOf(animOf(corner(1), corner(2), nothing, nothing))).toEqual(['00', '01', '02', '01', '02']);
  const brush = { interleave: 1, bits: 2 };
  expect(cornersOf(animOf(corner(1, brush), corner(3, brush)))).toEqual(['00', '01', '02']);
});

test('the last two frames are dropped only if they repeat the first two', () => {
  expect(cornersOf(animOf(...[1, 2, 0, 1].map((byte) => corner(byte))))).toEqual(['00', '01', '02']);
  expect(cornersOf(animOf(...[1, 2, 0, 3].map((byte) => corner(byte))))).toEqual([
    '00',
    '01',
    '02',
    '00',
    '03',
  ]);
});

test('each frame lasts for the delay of the next, and a delay of 0 gets the usual speed', () => {
  const anim = new Anim(animOf(...[30, 0, 6].map((delay, i) => corner(i + 1, { delay }))));
  expect(anim.durations).toEqual([0.5, 1 / 15, 0.1, 0.1]);
});

test('sound is skipped and named, and so is a frame that is cut short', () => {
  const notes = [];
  const file = animOf(corner(1, { more: [chunk('SBDY', [bytes(1, 2, 3)])] }), corner(2));
  expect(rowsOf(file.subarray(0, -5), (note) => notes.push(note))).toHaveLength(2);
  expect(notes).toEqual(['the ANIM is cut short after frame 1', 'its sound is left out']);
});

test('an operation that is not read is named', () => {
  expect(() => new Anim(animOf(corner(1, { operation: 8 })))).toThrow(
    /frame 1 .*operation 8 .*reads 5 and 7/,
  );
});

test('with any byte changed, a file plays or gives a clear error', () => {
  const file = encodeAnim([0, 1, 2].map((seed) => ({ screen: codedScreen({}, seed), seconds: 1 })));
  fc.assert(
    fc.property(fc.nat(file.length - 1), fc.nat(255), (at, byte) => {
      let anim: Anim;
      try {
        anim = new Anim(Uint8Array.from(file).with(at, byte));
      } catch (error) {
        return error instanceof RetrorayError;
      }
      return [...anim.frames()].length === anim.count;
    }),
    { numRuns: 400 },
  );
});

test.for([
  ['anim5-dpan-loop', 'anim5-dpan-loop', 12],
  ['derived-anim7-short', 'anim5-dpan-loop', 12],
  ['derived-anim7-long', 'anim5-dpan-loop', 12],
  ['anim5-reltime0', 'anim5-reltime0', 24],
  ['anim5-aspect0', 'anim5-aspect0', 98],
])(
  'every stored frame of %s is as expected, and only loop copies are not played',
  ([name, twin, count], context) => {
    needCorpus(context);
    const anim = new Anim(readFileSync(corpusPath(`retro/anim/${name}.anim`)));
    const expected = readFileSync(corpusPath(`retro/expected/${twin}.frames.txt`), 'utf8').match(/\w{64}/g);
    expect(Array.from(anim.storedScreens(), (screen) => hash('sha256', scanOut(screen).rgb))).toEqual(
      expected,
    );
    expect([...anim.frames()]).toHaveLength(count);
  },
);
