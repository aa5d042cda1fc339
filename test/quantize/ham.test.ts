import { expect, test } from 'vitest';
import { DEFAULT_AMIGA_MODE } from '../../src/screen/mode';
import { scanOut } from '../../src/screen/scan-out';
import { psnr } from '../support/pictures';
import { coded, crop, dice, entry, HAM6, HAM8, PCHG, paint, SHADED, SHAM, shown } from './examples';
import { leastHam6Error } from './ham-oracle';

const roll = dice(1);
const NOISE = paint(80, 21, () => [roll(256), roll(256), roll(256)]);

test.each([
  ['shading', crop(SHADED, 0, 12, 96, 8)],
  ['noise', crop(NOISE, 0, 0, 80, 8)],
])('undithered HAM6 of %s is within 1%% of the exact least error', (_, picture) => {
  const screen = coded(picture, HAM6, { dither: 'none' });
  const error = scanOut(screen).rgb.reduce((sum, byte, i) => sum + (byte - picture.rgb[i]) ** 2, 0);
  let least = 0;
  for (let y = 0; y < picture.height; y++)
    least += leastHam6Error(crop(picture, 0, y, picture.width, 1).rgb, screen.palette);
  expect(error).toBeGreaterThanOrEqual(least);
  expect(error).toBeLessThanOrEqual(least * 1.01);
});

test('slicing improves on HAM6, and HAM8 on both', () => {
  const [plain, sliced, deep] = [HAM6, SHAM, HAM8].map((colors) =>
    psnr(SHADED, shown(SHADED, colors, { dither: 'none' })),
  );
  expect(sliced).toBeGreaterThan(plain + 0.3);
  expect(deep).toBeGreaterThan(sliced + 6);
});

test.each(['none', 'perceptual'] as const)(
  'a sky has no fringe at the black left border, with dither %s',
  (dither) => {
    const sky = paint(320, 64, (_, y) => [90 + y, 140 + y, 235]);
    expect(psnr(crop(sky, 0, 0, 1, 64), crop(shown(sky, HAM6, { dither }), 0, 0, 1, 64))).toBeGreaterThan(26);
  },
);

function changedRegisters(palettes: Uint8Array[], y: number): number[] {
  return [...Array(16).keys()].filter(
    (index) => `${entry(palettes[y], index)}` !== `${entry(palettes[y - 1], index)}`,
  );
}

test.each([
  ['SHAM', SHAM, 8, 15],
  ['PCHG', PCHG, 7, 7],
])('%s changes no more registers than the copper can, and never the border', (_, colors, least, most) => {
  const { linePalettes = [], palette } = coded(NOISE, colors, { border: 'free' });
  const changes = linePalettes.slice(1).map((_, y) => changedRegisters(linePalettes, y + 1));
  const busiest = Math.max(...changes.map((registers) => registers.length));
  expect(linePalettes).toHaveLength(NOISE.height);
  expect(palette).toEqual(linePalettes[0]);
  expect(busiest).toBeGreaterThanOrEqual(least);
  expect(busiest).toBeLessThanOrEqual(most);
  expect(changes.flat()).not.toContain(0);
});

test('a laced sliced screen changes registers on even lines only', () => {
  const { linePalettes = [] } = coded(NOISE, SHAM, { mode: DEFAULT_AMIGA_MODE });
  for (let y = 1; y < NOISE.height; y++)
    expect(changedRegisters(linePalettes, y).length > 0).toBe(y % 2 === 0);
});

test('slices leave locked registers alone', () => {
  const { linePalettes = [] } = coded(NOISE, SHAM, { locked: new Map([[5, [255, 136, 0]]]) });
  expect(new Set(linePalettes.map((palette) => `${entry(palette, 5)}`))).toEqual(new Set(['255,136,0']));
});
