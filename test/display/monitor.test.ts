import fc from 'fast-check';
import { expect, test } from 'vitest';
import { appearanceOf, signalOf } from '../../src/display/appearance';
import { fitInside } from '../../src/display/layout';
import { MONITORS } from '../../src/display/look';
import { Painter } from '../../src/display/monitor/painter';
import { screenshot } from '../../src/display/screenshot';
import { terminalPreview } from '../../src/display/terminal-preview';
import { LINEAR_FROM_SRGB } from '../../src/picture/color-space';
import { DEFAULT_AMIGA_MODE, screenSize } from '../../src/screen/mode';
import { scanOut } from '../../src/screen/scan-out';
import { AMIGA_MODES } from '../../src/screen/standard-modes';
import { pixelAt } from '../support/pictures';
import { BORDER, stripedScreen } from './fixtures';

const UNLACED = { ...DEFAULT_AMIGA_MODE, laced: false };
const DESKTOPS = ['1024x768', '1280x720', '1440x900', '1920x1080', '2560x1440'];

function sizeOf(name: string) {
  const [width, height] = name.split('x').map(Number);
  return { width, height };
}

function greyScreen(mode, greyAt: (x: number, y: number) => number) {
  const { width, height } = screenSize(mode);
  const rgb = new Uint8Array(width * height * 3);
  for (let i = 0; i < width * height; i++)
    rgb.fill(greyAt(i % width, Math.floor(i / width)), i * 3, i * 3 + 3);
  return { width, height, mode, encoding: 'direct', depth: 24, rgb } as const;
}

/** Of one channel, in linear light. */
function meanLight({ width, rgb }, area, channel = 1): number {
  let sum = 0;
  for (let y = area.y; y < area.y + area.height; y++)
    for (let x = area.x; x < area.x + area.width; x++)
      sum += LINEAR_FROM_SRGB[rgb[(y * width + x) * 3 + channel]];
  return sum / (area.width * area.height);
}

function middleOf({ width, height }) {
  return { x: width >> 2, y: height >> 2, width: width >> 1, height: height >> 1 };
}

/** How far light strays from its mean once a Gaussian of 6 pixels has hidden the lines and the mask. */
function banding(profile: number[]): number {
  const bell = Array.from({ length: 49 }, (_, i) => Math.exp(-(((i - 24) / 6) ** 2) / 2));
  const smooth = profile
    .slice(bell.length)
    .map((_, at) => bell.reduce((sum, weight, i) => sum + weight * profile[at + i], 0));
  return Math.max(...smooth) / Math.min(...smooth) - 1;
}

test('the sharp monitor gives back every byte as it was', () => {
  const ramp = { width: 256, height: 1, rgb: Uint8Array.from({ length: 768 }, (_, i) => (i * 85) % 256) };
  expect(screenshot(ramp, {}, ramp).rgb).toEqual(ramp.rgb);
});

test.each([
  ['laced', DEFAULT_AMIGA_MODE, {}, 'woven'],
  ['shimmering', DEFAULT_AMIGA_MODE, {}, 0],
  ['flickering', DEFAULT_AMIGA_MODE, { interlace: 'flicker' }, 1],
  ['unlaced', UNLACED, {}, 'woven'],
] as const)(
  'the 1084 keeps the mean light of a picture (%s) within 2%, and of white within 6%',
  (_, mode, look, field) => {
    const size = sizeOf('1440x1080');
    const error = (screen) => {
      const shot = screenshot(screen, look, size, field);
      const source = scanOut(screen);
      const errors = [0, 1, 2].map(
        (c) => meanLight(shot, middleOf(size), c) / meanLight(source, middleOf(source), c) - 1,
      );
      return Math.max(...errors.map(Math.abs));
    };
    for (const grey of [34, 119, 204]) expect(error(greyScreen(mode, () => grey))).toBeLessThan(0.02);
    expect(error(stripedScreen(320, mode.laced ? 400 : 200, mode))).toBeLessThan(0.02);
    expect(error(greyScreen(mode, () => 255))).toBeLessThan(0.06);
  },
);

test.each(DESKTOPS)('at %s the 1084 puts no bands in a grey or a chequered dither', (name) => {
  const size = sizeOf(name);
  const [x, y] = [(size.width >> 1) - 150, (size.height >> 1) - 150];
  const along = (length) => Array.from({ length }, (_, i) => i);
  for (const mode of AMIGA_MODES.filter(({ resolution }) => resolution !== 'superhires')) {
    for (const greyAt of [() => 119, (x, y) => ((x + y) % 2 ? 153 : 85), (x) => (x % 2 ? 153 : 85)]) {
      const shot = screenshot(greyScreen(mode, greyAt), {}, size, mode.laced ? 0 : 'woven');
      const down = along(300).map((i) => meanLight(shot, { x, y: y + i, width: 300, height: 1 }));
      const across = along(300).map((i) => meanLight(shot, { x: x + i, y, width: 1, height: 300 }));
      expect(Math.max(banding(down), banding(across)), JSON.stringify(mode)).toBeLessThan(0.02);
    }
  }
});

test('an unlaced mode has dark gaps between its lines, which a brighter beam fills', () => {
  const gapShare = (mode, grey) => {
    const shot = screenshot(
      greyScreen(mode, () => grey),
      {},
      sizeOf('1626x1200'),
    );
    const rows = [600, 601, 602, 603, 604, 605].map((y) =>
      meanLight(shot, { x: 600, y, width: 60, height: 1 }),
    );
    return Math.min(...rows) / Math.max(...rows);
  };
  expect(gapShare(UNLACED, 68)).toBeLessThan(0.2);
  expect(gapShare(UNLACED, 204)).toBeGreaterThan(2 * gapShare(UNLACED, 68));
  expect(gapShare(DEFAULT_AMIGA_MODE, 68)).toBeGreaterThan(0.4);
});

test('the mask has red, green and blue stripes, and white glows a little into black', () => {
  const grey = screenshot(greyScreen(UNLACED, () => 119));
  const strongest = [600, 601, 602]
    .map((x) => pixelAt(grey, x, 502))
    .map((rgb) => rgb.indexOf(Math.max(...rgb)));
  expect(strongest).toEqual([0, 1, 2]);

  const edge = screenshot(greyScreen(UNLACED, (x) => (x < 160 ? 255 : 0)));
  const [near, far] = [690, 800].map((x) => meanLight(edge, { x, y: 500, width: 6, height: 5 }));
  expect([near > 0.002, near < 0.02, far]).toEqual([true, true, 0]);
});

test('the two fields lie half a scan line apart', () => {
  const size = sizeOf('2166x1600');
  const brightestRow = (field) => {
    const shot = screenshot(
      greyScreen(DEFAULT_AMIGA_MODE, () => 119),
      { interlace: 'flicker' },
      size,
      field,
    );
    const rows = Array.from({ length: 8 }, (_, i) =>
      meanLight(shot, { x: 900, y: 800 + i, width: 60, height: 1 }),
    );
    return rows.indexOf(Math.max(...rows)) >> 2;
  };
  expect([brightestRow(0), brightestRow(1)]).toEqual([0, 1]);
});

test('painting only the rows that a change lights gives the same frame, to within a level', () => {
  const size = sizeOf('800x600');
  const before = greyScreen(DEFAULT_AMIGA_MODE, () => 0);
  const after = greyScreen(DEFAULT_AMIGA_MODE, (_, y) => (y >= 100 && y < 116 ? 255 : 0));
  const painter = new Painter(appearanceOf(before, {}), size);
  painter.paint(0, painter.load(signalOf(before)));
  expect(painter.load(signalOf(before))).toBeUndefined();
  const rows = painter.load(signalOf(after));
  expect(rows.end - rows.first).toBeLessThan(120);
  painter.paint(0, rows);
  const patched = Uint8Array.from(painter.pixels);
  painter.paint(0);
  expect(painter.pixels.every((byte, i) => Math.abs(byte - patched[i]) <= 1)).toBe(true);
});

test('a picture of one colour with its border fills a frame of any size with that light', () => {
  const size = (max) =>
    fc.record({ width: fc.integer({ min: 1, max }), height: fc.integer({ min: 1, max }) });
  const monitor = fc.constantFrom(...MONITORS);
  fc.assert(
    fc.property(
      size(300),
      size(200),
      fc.constantFrom(...AMIGA_MODES),
      monitor,
      (picture, frame, mode, monitor) => {
        const screen = stripedScreen(picture.width, picture.height, mode);
        screen.codes.fill(0);
        const shot = screenshot(screen, { monitor, gamma: 'none' }, frame);
        // The 1084's lines at most double a colour's light.
        const isRight = (byte, i) =>
          monitor === '1084'
            ? LINEAR_FROM_SRGB[byte] <= 2.1 * LINEAR_FROM_SRGB[BORDER[i % 3]]
            : byte === BORDER[i % 3];
        expect(shot.rgb.every(isRight)).toBe(true);
      },
    ),
  );
});

test('a screenshot is true to shape, with whole rows for each line', () => {
  const sizes = [
    stripedScreen(),
    stripedScreen(640, 256, { ...UNLACED, standard: 'pal', resolution: 'hires' }),
  ]
    .map((screen) => screenshot(screen))
    .map(({ width, height }) => `${width}x${height}`);
  expect(sizes).toEqual(['1625x1200', '1280x1024']);
});

test('the terminal preview has two pixels to a character, and keeps to its room and its shape', () => {
  const picture = { width: 1, height: 3, rgb: Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8, 9) };
  expect(terminalPreview(picture, {}, { width: 1, height: 5 })).toBe(
    '\x1b[38;2;1;2;3m\x1b[48;2;4;5;6m▀\x1b[0m\n\x1b[38;2;7;8;9m▀\x1b[0m\n',
  );
  const lines = terminalPreview(stripedScreen(), {}, { width: 80, height: 22 }).trimEnd().split('\n');
  const { width } = fitInside({ width: 320 * 44, height: 400 * 26 }, { width: 80, height: 44 });
  expect([lines.length, lines[0].split('▀').length - 1]).toEqual([22, width]);
});
