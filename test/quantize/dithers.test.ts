import { describe, expect, test } from 'vitest';
import { LINEAR_FROM_MAC, LINEAR_FROM_SRGB } from '../../src/picture/color-space';
import { bandsOf } from '../../src/quantize/bands';
import type { Colors } from '../../src/quantize/options';
import {
  blockError,
  crop,
  EHB,
  fitted,
  HAM6,
  HAM8,
  MAC,
  meanLight,
  paint,
  SHADED,
  SHAM,
  shown,
  THOUSANDS,
  WHITE_AND_BLACK,
} from './examples';

const CORNERS: Colors = {
  kind: 'fixed',
  palette: Uint8Array.from({ length: 24 }, (_, i) => ((Math.floor(i / 3) >> (i % 3)) & 1) * 255),
};
const MAC_GREYS: Colors = {
  kind: 'fixed',
  palette: Uint8Array.from({ length: 12 }, (_, i) => 255 - 85 * Math.floor(i / 3)),
};

const flat = (color: number[]) => paint(64, 64, () => color);
const RAMP = paint(128, 48, (x, y) => [60 + x / 2, 90 + y / 2, 200 - x / 3]);

function expectLight(actual: number[], expected: number[], tolerance: number): void {
  for (const [channel, light] of actual.entries())
    expect(Math.abs(light - expected[channel])).toBeLessThan(tolerance);
}

describe.each(['perceptual', 'floyd', 'ordered'] as const)('the %s dither keeps the mean light', (dither) => {
  test.each([40, 90, 128, 188, 240])('of grey %i in black and white', (grey) => {
    const picture = flat([grey, grey, grey]);
    expectLight(meanLight(shown(picture, WHITE_AND_BLACK, { dither })), meanLight(picture), 0.012);
  });

  test('of a colour, as its luminance, in black and white', () => {
    expectLight(
      meanLight(shown(flat([255, 0, 0]), WHITE_AND_BLACK, { dither })),
      Array(3).fill(0.2126),
      0.012,
    );
  });

  test('of a colour mixed from the eight corners of the cube', () => {
    const picture = flat([200, 120, 70]);
    expectLight(meanLight(shown(picture, CORNERS, { dither })), meanLight(picture), 0.02);
  });

  test.each([2, 3, 4, 8])('of a grey ramp in %i fitted colours', (count) => {
    const ramp = paint(256, 32, (x) => [x, x, x]);
    expectLight(meanLight(shown(ramp, fitted(count), { dither })), meanLight(ramp), 0.03);
  });

  test.each([50, 128, 220])("of grey %i on a Mac's own monitor", (grey) => {
    const stored = shown(flat([grey, grey, grey]), MAC_GREYS, { mode: MAC, dither });
    expectLight(meanLight(stored, LINEAR_FROM_MAC), Array(3).fill(LINEAR_FROM_SRGB[grey]), 0.01);
  });
});

test("Atkinson's dither clears the deepest shadows and highlights, and shades what lies between", () => {
  const lights = [30, 90, 140, 200, 245].map(
    (grey) => meanLight(shown(flat([grey, grey, grey]), WHITE_AND_BLACK, { dither: 'atkinson' }))[0],
  );
  expect([lights[0], lights[4]]).toEqual([0, 1]);
  for (let i = 1; i < lights.length; i++) expect(lights[i]).toBeGreaterThan(lights[i - 1] + 0.04);
});

describe.each(['perceptual', 'floyd', 'ordered', 'atkinson'] as const)('the %s dither', (dither) => {
  test.each([
    ['HAM6', HAM6],
    ['sliced HAM6', SHAM],
    ['EHB', EHB],
    ['16 colours', fitted(16)],
    ['16 bits', THOUSANDS],
  ])('smooths the bands of %s', (_, colors) => {
    const banding = blockError(RAMP, shown(RAMP, colors, { dither: 'none' }));
    expect(blockError(RAMP, shown(RAMP, colors, { dither }))).toBeLessThan(banding * 0.7);
  });

  test('keeps HAM8 within a level of the source, on average', () => {
    expect(blockError(SHADED, shown(SHADED, HAM8, { dither }))).toBeLessThan(0.004);
  });
});

test('the ordered dither changes nothing away from a changed pixel', () => {
  const touched = { ...SHADED, rgb: SHADED.rgb.with(0, 0) };
  const [before, after] = [SHADED, touched].map((picture) =>
    shown(picture, CORNERS, { dither: 'ordered' }).rgb.subarray(3),
  );
  expect(after).toEqual(before);
});

test('a large picture shows no seam between its bands', () => {
  const picture = paint(4096, 160, (x) => [100 + (x % 50) / 10, 110, 160]);
  const [, { first }] = bandsOf(picture);
  const result = shown(picture, HAM6);
  const errorAround = (y: number) =>
    blockError(crop(picture, 0, y - 4, 4096, 8), crop(result, 0, y - 4, 4096, 8));
  expect(errorAround(first)).toBeLessThan(errorAround(first - 40) * 1.15);
  expect(errorAround(first + 30)).toBeLessThan(errorAround(first - 40) * 1.15);
});
