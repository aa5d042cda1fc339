import fc from 'fast-check';
import { expect, test } from 'vitest';
import { srgbFromMacPicture } from '../../src/picture/color-space';
import { DITHERS } from '../../src/quantize/options';
import { scanOut } from '../../src/screen/scan-out';
import type { CodedScreen } from '../../src/screen/screen';
import {
  coded,
  crop,
  dice,
  EHB,
  entry,
  fitted,
  HAM6,
  HAM8,
  MAC,
  PCHG,
  paint,
  SHADED,
  SHAM,
  shadedColor,
  shown,
  THOUSANDS,
  UNLACED,
} from './examples';

const anyDither = fc.constantFrom(...DITHERS);

function randomScreen(
  seed: number,
  encoding: CodedScreen['encoding'],
  depth: number,
  registers: number,
  registerBits: 4 | 8,
): CodedScreen {
  const roll = dice(seed);
  const [width, height] = [1 + roll(70), 1 + roll(40)];
  const palette = Uint8Array.from({ length: registers * 3 }, () =>
    registerBits === 4 ? roll(16) * 17 : roll(256),
  );
  const codes = Uint8Array.from({ length: width * height }, () => roll(2 ** depth));
  return { mode: UNLACED, width, height, encoding, depth, codes, registerBits, palette };
}

test.each([
  ['2 colours', fitted(2), 'indexed', 1, 2, 4],
  ['32 colours', fitted(32), 'indexed', 5, 32, 4],
  ['256 colours', fitted(256), 'indexed', 8, 256, 8],
  ['EHB', EHB, 'ehb', 6, 32, 4],
  ['EHB on AGA', EHB, 'ehb', 6, 32, 8],
  ['HAM6', HAM6, 'ham', 6, 16, 4],
  ['HAM6 on AGA', HAM6, 'ham', 6, 16, 8],
  ['HAM6, when sliced', SHAM, 'ham', 6, 16, 4],
  ['HAM8', HAM8, 'ham', 8, 64, 8],
] as const)(
  'whatever a screen shows in %s comes through exactly',
  (_, colors, encoding, depth, registers, registerBits) => {
    const property = fc.property(fc.nat(), anyDither, (seed, dither) => {
      const picture = scanOut(randomScreen(seed, encoding, depth, registers, registerBits));
      expect(Buffer.compare(shown(picture, colors, { dither, registerBits }).rgb, picture.rgb)).toBe(0);
    });
    fc.assert(property, { numRuns: 40 });
  },
);

test.each([
  ['SHAM', SHAM],
  ['PCHG', PCHG],
])('a %s picture survives a second conversion', (_, colors) => {
  const picture = shown(SHADED, colors);
  expect(shown(picture, colors).rgb).toEqual(picture.rgb);
});

test.each([
  ['a fitted table', fitted(16)],
  ['a fixed table', { kind: 'fixed', palette: SHADED.rgb.slice(0, 600) } as const],
  ['thousands of colours', THOUSANDS],
])('a Mac picture in %s survives the trip through sRGB', (_, colors) => {
  const seen = srgbFromMacPicture(shown(SHADED, colors, { mode: MAC }));
  expect(srgbFromMacPicture(shown(seen, colors, { mode: MAC })).rgb).toEqual(seen.rgb);
});

test('the border stays black if an exact picture leaves room for it, and only then', () => {
  const stripes = (count: number) => paint(16, 4, (x) => [255, 17 * (x % count), 51]);
  expect(entry(coded(stripes(3), fitted(4)).palette, 0)).toEqual([0, 0, 0]);
  expect(shown(stripes(4), fitted(4))).toEqual(stripes(4));
  expect(entry(coded(stripes(5), fitted(4)).palette, 0)).toEqual([0, 0, 0]);
});

const PANEL = [0x33, 0x99, 0xcc];
const WITH_PANEL = paint(96, 64, (x, y) =>
  x >= 30 && x < 62 && y >= 20 && y < 44 ? PANEL : shadedColor(x, y),
);

test.each(DITHERS)('a flat 12-bit panel in a shaded picture stays clean with dither %s', (dither) => {
  for (const colors of [fitted(16), fitted(256), EHB]) {
    expect(crop(shown(WITH_PANEL, colors, { dither }), 30, 20, 32, 24)).toEqual(paint(32, 24, () => PANEL));
  }
  // HAM may spend two pixels at each side on the change of colour.
  for (const colors of [HAM6, SHAM, HAM8]) {
    expect(crop(shown(WITH_PANEL, colors, { dither }), 32, 20, 28, 24)).toEqual(paint(28, 24, () => PANEL));
  }
});
