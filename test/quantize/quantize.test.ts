import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DITHERS, type QuantizeOptions } from '../../src/quantize/options';
import { fitPalette, quantize } from '../../src/quantize/quantize';
import { OptionError } from '../../src/runtime/errors';
import { DEFAULT_AMIGA_MODE } from '../../src/screen/mode';
import { scanOut } from '../../src/screen/scan-out';
import { psnr } from '../support/pictures';
import {
  coded,
  EHB,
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

const SCREENS = [HAM6, HAM8, SHAM, PCHG, EHB, fitted(19), fitted(256), THOUSANDS];

test('every screen and dither gives a close picture at any small size', () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 40 }));
  const property = fc.property(
    side,
    side,
    fc.constantFrom(...SCREENS),
    fc.constantFrom(...DITHERS),
    (width, height, colors, dither) => {
      const picture = paint(width, height, shadedColor);
      const screen = coded(picture, colors, { dither, mode: DEFAULT_AMIGA_MODE });
      expect(screen.codes?.some((code) => code >= 2 ** screen.depth)).toBeFalsy();
      expect(psnr(picture, scanOut(screen))).toBeGreaterThan(20);
    },
  );
  fc.assert(property, { numRuns: 150 });
});

test.each([
  [32767, 1],
  [1, 32767],
])('a %ix%i picture is encoded', (width, height) => {
  const picture = paint(width, height, shadedColor);
  expect(psnr(picture, shown(picture, HAM6))).toBeGreaterThan(20);
});

test('the same input gives the same bytes, and is not changed', () => {
  const before = SHADED.rgb.slice();
  for (const colors of SCREENS) expect(coded(SHADED, colors)).toEqual(coded(SHADED, colors));
  expect(SHADED.rgb).toEqual(before);
});

test('progress never goes back, and ends at 1', () => {
  for (const colors of [...SCREENS, { kind: 'direct', depth: 24 } as const]) {
    const reports: number[] = [];
    coded(SHADED, colors, { onProgress: (done) => reports.push(done) });
    expect(reports).toEqual(reports.toSorted((a, b) => a - b));
    expect(reports[0]).toBeGreaterThanOrEqual(0);
    expect(reports.at(-1)).toBe(1);
  }
});

test('depths are those that each machine has', () => {
  const depths = (mode: QuantizeOptions['mode']) =>
    [2, 3, 5, 17, 256].map(
      (count) =>
        coded(
          paint(1, 1, () => [0, 0, 0]),
          fitted(count),
          { mode },
        ).depth,
    );
  expect(depths(UNLACED)).toEqual([1, 2, 3, 5, 8]);
  expect(depths(MAC)).toEqual([1, 2, 4, 8, 8]);
});

test('a Mac stores values for gamma 1.8 unless told not to', () => {
  const grey = paint(1, 1, () => [128, 128, 128]);
  for (const colors of [fitted(16), { kind: 'direct', depth: 24 } as const]) {
    expect([...shown(grey, colors, { mode: MAC }).rgb]).toEqual([109, 109, 109]);
    expect([...shown(grey, colors, { mode: MAC, gamma: 'none' }).rgb]).toEqual([128, 128, 128]);
  }
});

test('each byte of a 16-bit screen is a 5-bit level with its top bits repeated', () => {
  const { rgb } = shown(SHADED, THOUSANDS, { mode: MAC });
  expect(rgb.every((byte) => (byte & 7) === byte >> 5)).toBe(true);
});

test.each<[Partial<QuantizeOptions>, RegExp]>([
  [{ colors: fitted(1) }, /2 to 256 colours, not 1/],
  [{ colors: fitted(257) }, /not 257/],
  [{ colors: { kind: 'fixed', palette: new Uint8Array() } }, /not 0/],
  [{ colors: HAM8, registerBits: 4 }, /HAM8 has 24-bit/],
  [{ colors: { kind: 'ham', depth: 8, sliced: 'sham' } }, /can be sliced/],
  [{ mode: MAC }, /a Mac has no HAM/],
  [{ reserved: [16] }, /no register 16/],
  [{ locked: new Map([[1, [0, 0, 256]]]) }, /from 0 to 255/],
  [{ colors: fitted(2), reserved: [0, 1] }, /every register is reserved/],
  [{ colors: THOUSANDS, reserved: [0] }, /no registers/],
  [{ palette: new Uint8Array(6) }, /must have 16 colours/],
])('options that mean nothing are refused: %j', (options, message) => {
  const attempt = () => quantize(SHADED, { mode: UNLACED, colors: HAM6, ...options });
  expect(attempt).toThrow(OptionError);
  expect(attempt).toThrow(message);
});

test('an empty or short picture is refused, as is a palette for no pictures', () => {
  expect(() => coded({ width: 0, height: 4, rgb: new Uint8Array() }, HAM6)).toThrow(OptionError);
  expect(() => coded({ width: 2, height: 2, rgb: new Uint8Array(11) }, HAM6)).toThrow(OptionError);
  expect(() => fitPalette([], { mode: UNLACED, colors: HAM6 })).toThrow(OptionError);
});
