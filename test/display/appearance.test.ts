import { expect, test } from 'vitest';
import { appearanceOf } from '../../src/display/appearance';
import { DEFAULT_AMIGA_MODE } from '../../src/screen/mode';
import { stripedScreen } from './fixtures';

test('every PAL screen is 5:4, whatever its resolution and interlace', () => {
  for (const [resolution, width] of [
    ['lores', 320],
    ['hires', 640],
    ['superhires', 1280],
  ] as const) {
    for (const laced of [false, true]) {
      const mode = { machine: 'amiga', standard: 'pal', resolution, laced } as const;
      const { shape } = appearanceOf(stripedScreen(width, laced ? 512 : 256, mode));
      expect(shape.width / shape.height).toBeCloseTo(5 / 4);
    }
  }
});

test("a Mac's mid grey is lighter than sRGB's, and its border is black", () => {
  const screen = stripedScreen(1, 1, { machine: 'mac' });
  screen.palette.fill(128);
  const { frame, borderColor } = appearanceOf(screen);
  expect([...frame.rgb]).toEqual([146, 146, 146]);
  expect(borderColor).toBe(0);
});

test('a direct Amiga screen keeps its colours and has a black border', () => {
  const rgb = Uint8Array.of(1, 128, 255);
  const screen = {
    width: 1,
    height: 1,
    mode: DEFAULT_AMIGA_MODE,
    encoding: 'direct',
    depth: 24,
    rgb,
  } as const;
  expect(appearanceOf(screen)).toMatchObject({ frame: { rgb }, borderColor: 0 });
});
