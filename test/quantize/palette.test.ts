import fc from 'fast-check';
import { expect, test } from 'vitest';
import { srgbFromLinear } from '../../src/picture/color-space';
import { DITHERS } from '../../src/quantize/options';
import { fitPalette } from '../../src/quantize/quantize';
import { scanOut } from '../../src/screen/scan-out';
import { psnr } from '../support/pictures';
import {
  coded,
  crop,
  EHB,
  entry,
  fitted,
  HAM6,
  HAM8,
  MAC,
  meanLight,
  PCHG,
  paint,
  SHADED,
  SHAM,
  shadedColor,
  shown,
  UNLACED,
} from './examples';

const BRIGHT = paint(64, 48, (x, y) => shadedColor(x, y).map((byte) => 140 + byte * 0.45));
const CODED = [
  ['HAM6', HAM6],
  ['sliced HAM6', SHAM],
  ['HAM8', HAM8],
  ['EHB', EHB],
  ['16 colours', fitted(16)],
] as const;

test.each(CODED)('in %s the border is black unless it is set free', (_, colors) => {
  expect(entry(coded(BRIGHT, colors).palette, 0)).toEqual([0, 0, 0]);
  expect(entry(coded(BRIGHT, colors, { border: 'free' }).palette, 0)).not.toEqual([0, 0, 0]);
});

test.each(CODED)('in %s a locked register keeps its colour and a reserved one goes unused', (_, colors) => {
  const locked = new Map([
    [0, [0, 85, 170]],
    [3, [170, 187, 204]],
    [4, [187, 187, 187]],
  ] as const);
  const { palette, codes, encoding } = coded(BRIGHT, colors, { locked, reserved: [4, 9] });
  for (const [index, color] of locked) expect(entry(palette, index)).toEqual(color);
  for (const code of encoding === 'ehb' ? [4, 9, 36, 41] : [4, 9]) expect(codes.includes(code)).toBe(false);
});

test('pixels use a locked colour that suits them', () => {
  expect(coded(BRIGHT, fitted(4), { locked: new Map([[2, [204, 204, 204]]]) }).codes).toContain(2);
});

test('12-bit registers hold levels times 17, also when the colours are given', () => {
  expect(coded(SHADED, fitted(32)).palette.every((byte) => byte % 17 === 0)).toBe(true);
  const { palette } = coded(SHADED, { kind: 'fixed', palette: Uint8Array.of(0x95, 0x3b, 0xa2, 8, 9, 250) });
  expect([...palette]).toEqual([0x99, 0x33, 0xaa, 0, 0x11, 0xff]);
});

test('more colours and deeper registers each give a closer picture', () => {
  const scores = (
    [
      [4, 4],
      [16, 4],
      [32, 4],
      [32, 8],
      [256, 8],
    ] as const
  ).map(([count, registerBits]) =>
    psnr(SHADED, shown(SHADED, fitted(count), { registerBits, dither: 'none' })),
  );
  for (let i = 1; i < scores.length; i++) expect(scores[i]).toBeGreaterThan(scores[i - 1]);
});

test.each([2, 256])("a Mac's table of %i starts with white and ends with black", (count) => {
  const { palette } = coded(SHADED, fitted(count), { mode: MAC });
  expect([entry(palette, 0), entry(palette, count - 1)]).toEqual([
    [255, 255, 255],
    [0, 0, 0],
  ]);
});

test.each([16, 32])('small saturated objects keep their hue in %i colours', (count) => {
  const dots = [
    [224, 16, 32],
    [16, 192, 48],
    [32, 48, 224],
  ];
  const picture = paint(320, 200, (x, y) => {
    const dot = dots[Math.floor(x / 100)];
    if (dot && Math.hypot((x % 100) - 50, y - 100) < 5) return dot;
    const shade = 0.55 + 0.4 * Math.sin(x / 23) * Math.cos(y / 17);
    return [240 * shade, (150 + y / 5) * shade, (90 + x / 5) * shade];
  });
  const result = shown(picture, fitted(count));
  for (const [index, dot] of dots.entries()) {
    const seen = meanLight(crop(result, index * 100 + 47, 97, 6)).map(srgbFromLinear);
    const [strongest, second] = seen.toSorted((a, b) => b - a);
    expect(seen.indexOf(strongest)).toBe(dot.indexOf(Math.max(...dot)));
    expect(strongest - second).toBeGreaterThan(90);
  }
});

test.each([
  ['HAM6', HAM6],
  ['EHB', EHB],
  ['32 colours', fitted(32)],
])('one %s palette serves several pictures better than that of the first', (_, colors) => {
  const checks = (tint: number[], width: number) =>
    paint(width, 40, (x, y) => tint.map((part) => part * ((x + y) % 3 ? 150 + x : y * 2)));
  const pictures = [checks([1, 0.6, 0], 64), checks([0, 0.5, 1], 90)];
  const options = { mode: UNLACED, colors, dither: 'none' } as const;
  const palette = fitPalette(pictures, options);
  const screens = pictures.map((picture) => coded(picture, colors, { ...options, palette }));
  const fromFirst = shown(pictures[1], colors, {
    ...options,
    palette: fitPalette(pictures.slice(0, 1), options),
  });
  for (const screen of screens) expect(screen.palette).toEqual(palette);
  expect(psnr(pictures[1], scanOut(screens[1]))).toBeGreaterThan(psnr(pictures[1], fromFirst) + 3);
});

test('pictures that fit one palette together come through exactly', () => {
  const pictures = [0, 1].map((half) => paint(24, 4, (x) => [17 * (x % 8), 255 * half, 68]));
  const palette = fitPalette(pictures, { mode: UNLACED, colors: fitted(16) });
  for (const picture of pictures) expect(shown(picture, fitted(16), { palette })).toEqual(picture);
});

test('a shared palette is rounded to the registers, and locks still hold', () => {
  const options = { palette: SHADED.rgb.slice(0, 48), locked: new Map([[1, [255, 0, 0]]] as const) };
  const { palette } = coded(SHADED, HAM6, options);
  expect(palette.every((byte) => byte % 17 === 0)).toBe(true);
  expect(entry(palette, 1)).toEqual([255, 0, 0]);
});

test('any mix of locks and reservations is honoured, down to one usable register', () => {
  const indices = fc.subarray([...Array(16).keys()]);
  const screens = fc.constantFrom(HAM6, SHAM, PCHG, fitted(16));
  const picture = crop(SHADED, 8, 8, 20, 12);
  const property = fc.property(
    indices,
    indices,
    screens,
    fc.constantFrom(...DITHERS),
    (locks, reserved, colors, dither) => {
      fc.pre(reserved.length < 16);
      const locked = new Map(locks.map((index) => [index, [17 * index, 85, 255 - 17 * index] as const]));
      const {
        codes,
        palette,
        linePalettes = [palette],
      } = coded(picture, colors, { locked, reserved, dither });
      expect(reserved.filter((index) => codes.includes(index))).toEqual([]);
      for (const [index, color] of locked)
        expect(entry(linePalettes[linePalettes.length - 1], index)).toEqual(color);
    },
  );
  fc.assert(property, { numRuns: 150 });
});
