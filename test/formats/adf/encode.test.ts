import fc from 'fast-check';
import { expect, test } from 'vitest';
import { onCanvas } from '../../../src/formats/adf/canvas';
import { encodeAdf } from '../../../src/formats/adf/encode';
import { encodeIlbm } from '../../../src/formats/ilbm/encode';
import { recordedSource } from '../../../src/formats/recorded-source';
import { LimitError, OptionError } from '../../../src/runtime/errors';
import { screenSize } from '../../../src/screen/mode';
import { scanOut } from '../../../src/screen/scan-out';
import { AMIGA_MODES } from '../../../src/screen/standard-modes';
import { workspace } from '../../cli/workspace';
import { codedScreen, directScreen, LORES, MAC, seeds, sliced } from '../screens';

const PAL = { ...LORES, standard: 'pal' } as const;
const LARGEST_MODE = { ...PAL, resolution: 'superhires', laced: true } as const;
const LARGEST = codedScreen({ mode: LARGEST_MODE, ...screenSize(LARGEST_MODE, true), depth: 8 });

const screens = fc
  .tuple(fc.constantFrom(...AMIGA_MODES), fc.nat(), fc.integer({ min: 1, max: 9 }), seeds)
  .map(([mode, width, height, seed]) =>
    codedScreen(
      { mode, width: 1 + (width % screenSize(mode, true).width), height, encoding: 'ham', depth: 6 },
      seed,
    ),
  );

function notices(screen) {
  const said = [];
  encodeAdf(screen, { notify: (message) => said.push(message) });
  return said;
}

test("any disk has a floppy's size and a boot block whose longwords add up to all ones", () => {
  fc.assert(
    fc.property(screens, (screen) => {
      const disk = Buffer.from(encodeAdf(screen));
      expect([disk.length, disk.toString('latin1', 0, 4)]).toEqual([901_120, 'DOS\0']);
      const sum = Array.from({ length: 256 }, (_, i) => disk.readUInt32BE(4 * i)).reduce((a, b) => a + b);
      expect(sum % 0xffffffff).toBe(0);
    }),
  );
});

test('a HAM picture of any width keeps its colours on the canvas, with the border colour on both sides', () => {
  fc.assert(
    fc.property(screens, (screen) => {
      const canvas = onCanvas(screen);
      const spare = canvas.width - screen.width;
      const border = (pixels) => Buffer.alloc(pixels * 3, screen.palette.subarray(0, 3));
      const shown = Buffer.from(scanOut(canvas).rgb.subarray(0, canvas.width * 3));
      const line = scanOut(screen).rgb.subarray(0, screen.width * 3);
      const lefts = Array.from({ length: spare + 1 }, (_, left) => left).filter((left) =>
        shown.equals(Buffer.concat([border(left), line, border(spare - left)])),
      );
      expect(lefts).not.toEqual([]);
      if (screen.width <= screenSize(screen.mode).width) expect(lefts).toContain(spare >> 1);
    }),
  );
});

test('a disk gives back any source name, or none', () => {
  fc.assert(
    fc.property(fc.option(fc.string({ unit: 'binary', maxLength: 255 }), { nil: undefined }), (source) => {
      expect(recordedSource(encodeAdf(codedScreen({}), { source }))).toBe(source);
    }),
  );
});

test('the largest screen fits a disk, sliced too, and a disk is never cut short', () => {
  const busy = sliced(codedScreen({ ...LARGEST, registerBits: 4, palette: new Uint8Array(768) }), 2);
  expect(encodeAdf(busy).length).toBe(901_120);
  expect(() => encodeAdf(busy, { source: 'x'.repeat(60_000) })).toThrow(/a disk has room for/);
});

test('what the disk leaves out is named', () => {
  const cycle = { low: 1, high: 3, stepsPerSecond: 5, reversed: false };
  expect(notices(codedScreen({ mode: PAL, height: 285, cycles: [{ ...cycle, active: false }] }))).toEqual([]);
  expect(notices(codedScreen({ mode: PAL, height: 290 }))).toEqual([
    expect.stringMatching(/285 of these 290/),
  ]);
  expect(notices(codedScreen({ cycles: [{ ...cycle, active: true }] }))).toEqual([
    expect.stringMatching(/cycling/),
  ]);
});

test('what no Amiga can show is refused', () => {
  expect(() => encodeAdf(directScreen({}))).toThrow(OptionError);
  expect(() => encodeAdf(codedScreen({ mode: MAC }))).toThrow(OptionError);
  expect(() => encodeAdf(codedScreen({ width: 369 }))).toThrow(LimitError);
  expect(() => encodeAdf(codedScreen({ height: 241 }))).toThrow(LimitError);
  expect(() => encodeAdf(sliced(codedScreen({ width: 368 }), 15))).toThrow(/15 colours in one line/);
});

test.for([
  ['--mac', /saved as \.pict/],
  ['--bits 8', /saved as \.pict/],
  ['--macbinary', /only for \.pict/],
  ['--truecolor', /needs a palette/],
  ['--size 2000x2000', /cannot show 2000x2000/],
] as const)('%s is refused for a disk before the scene is even read', ([flags, message]) => {
  const { refusal, write } = workspace();
  write('broken.dat', 's this is no sphere');
  expect(refusal(`broken.dat ${flags} -o out.adf`)).toMatch(message);
});

test('an ILBM goes onto a disk unchanged, and a second run replaces that disk', () => {
  const { run, read, write, files } = workspace();
  const screen = sliced(codedScreen({ encoding: 'ham', depth: 6 }), 7);
  write('art.iff', encodeIlbm(screen));
  run('art.iff --format adf');
  run('art.iff --format adf');
  expect(files().filter((name) => name.endsWith('.adf'))).toEqual(['art.adf']);
  expect(read('art.adf').equals(encodeAdf(screen, { source: 'art.iff' }))).toBe(true);
});
