import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { foldFrames } from '../../src/animation/fold-frames';
import { encodeAnim } from '../../src/formats/anim/encode';
import { encodeIlbm } from '../../src/formats/ilbm/encode';
import { createFramebuffer } from '../../src/picture/framebuffer';
import { DITHERS } from '../../src/quantize/options';
import { quantize } from '../../src/quantize/quantize';
import { DEFAULT_AMIGA_MODE as mode } from '../../src/screen/mode';
import { scanOut } from '../../src/screen/scan-out';
import { scratchFolder } from '../support/command';
import { ballFrame, ffmpegFrames } from '../support/frames';
import { blockPsnr, identicalShare, pixelAt } from '../support/pictures';
import { needPrograms } from '../support/requirements';

const HAM6 = { kind: 'ham', depth: 6 };
const COLORS_32 = { kind: 'fitted', count: 32 };
const MODES = { HAM6, HAM8: { kind: 'ham', depth: 8 }, EHB: { kind: 'ehb' }, '32 colours': COLORS_32 };
const SMALL = { width: 96, height: 64 };

/** The lines on which two screens differ. */
function changedLines({ width, codes }, other) {
  return [
    ...new Set(
      [...codes.keys()].filter((i) => codes[i] !== other.codes[i]).map((i) => Math.floor(i / width)),
    ),
  ];
}

function expectStillAwayFrom(balls, screens) {
  for (let i = 1; i < screens.length; i++) {
    const lines = changedLines(screens[i], screens[i - 1]);
    const isBalls = (y) => [balls[i - 1], balls[i]].some((ball) => Math.abs(y - ball.y) < ball.radius);
    expect(lines.length).toBeGreaterThan(0);
    expect(lines.filter((y) => !isBalls(y))).toEqual([]);
  }
}

test.for([HAM6, COLORS_32])(
  "at 320x400 in %j, only a small ball's lines change, the file is under a fifth of its ILBMs, and ffmpeg agrees",
  (colors, context) => {
    needPrograms(context, 'ffmpeg');
    const balls = Array.from({ length: 12 }, (_, i) => ({ x: 30 + 22 * i, y: 60 + 2 * i * i, radius: 14 }));
    const screens = [
      ...foldFrames(
        balls.map((ball) => ballFrame({ width: 320, height: 400 }, ball)),
        { mode, colors },
      ),
    ];
    expectStillAwayFrom(balls, screens);

    const file = encodeAnim(screens.map((screen) => ({ screen, seconds: 0.1 })));
    expect(file.length).toBeLessThan(screens.reduce((sum, screen) => sum + encodeIlbm(screen).length, 0) / 5);
    const path = join(scratchFolder(), 'ball.anim');
    writeFileSync(path, file);
    const stored = [...screens, screens[0], screens[1]].map((screen) => scanOut(screen).rgb);
    expect(ffmpegFrames(path).equals(Buffer.concat(stored))).toBe(true);
  },
);

describe.each(Object.keys(MODES))('in %s', (name) => {
  test.each(DITHERS)(
    'with dither %s, what is still stays so, and the last frame is as good as a still',
    (dither) => {
      const balls = Array.from({ length: 8 }, (_, i) => ({ x: 12 + 9 * i, y: 14 + 4 * i, radius: 8 }));
      const pictures = balls.map((ball) => ballFrame(SMALL, ball));
      const options = { mode, colors: MODES[name], dither };
      const screens = [...foldFrames(pictures, options)];
      expectStillAwayFrom(balls, screens);
      const still = quantize(pictures[7], { ...options, palette: screens[7].palette });
      expect(blockPsnr(scanOut(screens[7]), pictures[7])).toBeGreaterThan(
        blockPsnr(scanOut(still), pictures[7]) - 1,
      );
    },
  );
});

test.each([HAM6, COLORS_32])('in %j a ball that has passed leaves no trail', (colors) => {
  const balls = [undefined, ...[20, 30, 40].map((x) => ({ x, y: x, radius: 9 })), undefined];
  const screens = [
    ...foldFrames(
      balls.map((ball) => ballFrame(SMALL, ball)),
      { mode, colors },
    ),
  ];
  expect(screens[4].codes).toEqual(screens[0].codes);
});

test('noise of a level or two changes nothing, but a fade of a level a frame is followed', () => {
  const first = ballFrame(SMALL);
  const changed = (change) => ({ ...first, rgb: first.rgb.map(change) });
  const [plain, noisy] = foldFrames([first, changed((byte, i) => byte + (i % 5) - 2)], {
    mode,
    colors: HAM6,
  });
  expect(noisy.codes).toEqual(plain.codes);

  const fade = Array.from({ length: 30 }, (_, i) => changed((byte) => byte - i));
  const last = [...foldFrames(fade, { mode, colors: HAM6 })].at(-1);
  const still = quantize(fade[29], { mode, colors: HAM6, palette: last.palette });
  const mean = ({ rgb }) => rgb.reduce((sum, byte) => sum + byte, 0) / rgb.length;
  expect(Math.abs(mean(scanOut(last)) - mean(scanOut(still)))).toBeLessThan(3);
});

test('the palette comes from all the frames, though the first is black and a colour is only in the last', () => {
  const pictures = [
    createFramebuffer(SMALL),
    ballFrame(SMALL),
    ballFrame(SMALL, { x: 48, y: 32, radius: 20 }),
  ];
  const screens = [...foldFrames(pictures, { mode, colors: COLORS_32 })];
  expect(new Set(screens.map(({ palette }) => `${palette}`)).size).toBe(1);
  expect(pixelAt(scanOut(screens[0]), 48, 32)).toEqual([0, 0, 0]);
  expect(blockPsnr(scanOut(screens[2]), pictures[2])).toBeGreaterThan(32);
});

test.each([HAM6, { kind: 'fitted', count: 256 }])(
  'frames that %j can show exactly come through exactly',
  (colors) => {
    const pictures = [10, 30, 50].map((x) => ballFrame(SMALL, { x, y: 30, radius: 9 }));
    const shown = Array.from(foldFrames(pictures, { mode, colors }), scanOut);
    const again = Array.from(foldFrames(shown, { mode, colors }), scanOut);
    expect(again.map((picture, i) => identicalShare(picture, shown[i]))).toEqual([1, 1, 1]);
  },
);

test('frames of another size are refused', () => {
  const pictures = [ballFrame(SMALL), ballFrame({ width: 8, height: 8 })];
  expect(() => [...foldFrames(pictures, { mode, colors: HAM6 })]).toThrow('8x8 frame cannot follow 96x64');
});
