import { expect, test } from 'vitest';
import { appearanceOf } from '../../src/display/appearance';
import { screenshot } from '../../src/display/screenshot';
import { DEFAULT_AMIGA_MODE } from '../../src/screen/mode';
import { AMIGA_MODES } from '../../src/screen/standard-modes';
import { pixelAt } from '../support/pictures';
import { BORDER, gradientPicture, stripedScreen } from './fixtures';

const MAC = { machine: 'mac' } as const;
const UNLACED = { ...DEFAULT_AMIGA_MODE, laced: false };

test('every PAL screen is 5:4, whatever its resolution and interlace', () => {
  for (const mode of AMIGA_MODES.filter(({ standard }) => standard === 'pal')) {
    const width = { lores: 320, hires: 640, superhires: 1280 }[mode.resolution];
    const { shape } = appearanceOf(stripedScreen(width, mode.laced ? 512 : 256, mode), {});
    expect(shape.width / shape.height).toBeCloseTo(5 / 4);
  }
});

test('each picture has its own monitor, and only a laced one on the 1084 shimmers', () => {
  const defaults = (picture, look = {}) => {
    const { monitor, interlace } = appearanceOf(picture, look);
    return [monitor, interlace];
  };
  expect(defaults(stripedScreen())).toEqual(['1084', 'shimmer']);
  expect(defaults(stripedScreen(), { monitor: 'sharp' })).toEqual(['sharp', 'steady']);
  expect(defaults(stripedScreen(8, 8, UNLACED), { interlace: 'flicker' })).toEqual(['1084', undefined]);
  expect(defaults(stripedScreen(8, 8, MAC))).toEqual(['mac', undefined]);
  expect(defaults(gradientPicture())).toEqual(['sharp', undefined]);
});

test.each([
  [MAC, {}, 146],
  [MAC, { monitor: 'sharp' }, 146],
  [MAC, { gamma: 'none' }, 128],
  [UNLACED, { monitor: 'mac' }, 146],
  [UNLACED, { monitor: 'sharp' }, 128],
] as const)('a stored 128 in %j with %j is seen as %i', (mode, look, seen) => {
  const screen = stripedScreen(1, 1, mode);
  screen.palette.fill(128);
  expect(pixelAt(screenshot(screen, look, { width: 8, height: 8 }), 4, 4)).toEqual([seen, seen, seen]);
});

test("the mac monitor has square pixels, and a Mac's border is black", () => {
  expect(appearanceOf(stripedScreen(), { monitor: 'mac' }).shape).toEqual({ width: 320, height: 400 });
  expect(pixelAt(screenshot(stripedScreen(8, 8, MAC), {}, { width: 32, height: 8 }), 0, 0)).toEqual([
    0, 0, 0,
  ]);
});

test("a line's own palette colours its pixels and its part of the border", () => {
  const screen = stripedScreen(2, 2, { ...UNLACED, standard: 'pal' });
  screen.linePalettes = [screen.palette, new Uint8Array(96).fill(0xcc)];
  const shot = screenshot(screen, { monitor: 'sharp' }, { width: 6, height: 2 });
  expect([pixelAt(shot, 0, 0), pixelAt(shot, 0, 1), pixelAt(shot, 2, 1)]).toEqual([
    BORDER,
    [204, 204, 204],
    [204, 204, 204],
  ]);
});

test('a picture that is not folded yet is seen as its 4096-colour buffer, with no gamma applied', () => {
  const picture = { width: 1, height: 1, rgb: Uint8Array.of(1, 0x8f, 0xf0), mode: MAC };
  expect([...screenshot(picture, {}, picture).rgb]).toEqual([0, 0x88, 0xff]);
});
