import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Anim } from '../../../src/formats/anim/decode';
import { encodeAnim } from '../../../src/formats/anim/encode';
import { recordedSource } from '../../../src/formats/recorded-source';
import { scanOut } from '../../../src/screen/scan-out';
import { scratchFolder } from '../../support/command';
import { ffmpegFrames } from '../../support/frames';
import { needPrograms } from '../../support/requirements';
import { codedScreen, directScreen, LACED, noise, seeds, sliced } from '../screens';

const timed = (screens, fps = 15) => screens.map((screen) => ({ screen, seconds: 1 / fps }));

/** Each frame changes some runs of the one before. */
function changing(first, count, seed) {
  const screens = [first];
  while (screens.length < count) {
    const [where, what] = [0, 1].map((i) => noise(first.codes.length, seed + 2 * screens.length + i));
    const codes = screens.at(-1).codes.map((code, i) => (where[i] < 60 ? what[i] % 2 ** first.depth : code));
    screens.push({ ...first, codes });
  }
  return screens;
}

function expectFfmpegAgrees(screens) {
  const path = join(scratchFolder(), 'test.anim');
  writeFileSync(path, encodeAnim(timed(screens), { source: 'test' }));
  const stored = [...screens, screens[0], screens[1]];
  expect(ffmpegFrames(path).equals(Buffer.concat(stored.map((screen) => scanOut(screen).rgb)))).toBe(true);
}

test('frames of any size and depth come back as they were, with or without the loop', () => {
  const [sides, depths, counts] = [70, 8, 6].map((max) => fc.integer({ min: 1, max }));
  fc.assert(
    fc.property(
      sides,
      sides,
      depths,
      counts,
      fc.boolean(),
      seeds,
      (width, height, depth, count, loop, seed) => {
        const screens = changing(codedScreen({ width, height, depth }, seed), count, seed);
        const anim = new Anim(encodeAnim(timed(screens), { loop }));
        expect(anim.storedCount).toBe(loop ? count + 2 : count);
        expect([...anim.frames()].map(({ screen }) => screen.codes)).toEqual(
          screens.map(({ codes }) => codes),
        );
      },
    ),
    { numRuns: 40 },
  );
});

test.for([
  { encoding: 'ham', depth: 6, width: 320, height: 40 },
  { encoding: 'indexed', depth: 5, width: 37, height: 300 },
  { encoding: 'indexed', depth: 1, width: 16, height: 700 },
  { encoding: 'indexed', depth: 8, width: 50, height: 9 },
])(
  'ffmpeg decodes every frame of $encoding with $depth planes to our scan-out, blank ones too',
  (layout, context) => {
    needPrograms(context, 'ffmpeg');
    const first = codedScreen({ ...layout, mode: LACED });
    const blank = { ...first, codes: new Uint8Array(first.codes.length) };
    expectFfmpegAgrees([...changing(first, 4, 1), blank, blank, blank, first]);
  },
);

test('a column that would need more than 255 steps is still written whole', (context) => {
  needPrograms(context, 'ffmpeg');
  const first = codedScreen({ width: 16, height: 2000, depth: 2 });
  const combed = { ...first, codes: first.codes.map((code, i) => ((i >> 4) % 5 === 0 ? code ^ 1 : code)) };
  expectFfmpegAgrees([first, combed, first, first]);
});

test('a palette that changes is kept, and one that does not is written once', () => {
  const first = codedScreen({});
  const faded = { ...first, palette: first.palette.map((byte) => (byte >> 5) * 17) };
  const screens = [first, first, faded, faded, faded];
  const played = [...new Anim(encodeAnim(timed(screens))).frames()];
  expect(played.map(({ screen }) => screen.palette)).toEqual(screens.map(({ palette }) => palette));
  expect(
    Buffer.from(encodeAnim(timed(changing(first, 5, 0))))
      .toString('latin1')
      .match(/CMAP/g),
  ).toHaveLength(1);
});

test('the file states its length, frames, speed and source, and an unchanged frame is 64 zero bytes', () => {
  const file = Buffer.from(encodeAnim(timed(Array(5).fill(codedScreen({})), 12), { source: 'a.ray' }));
  expect(file.readUInt32BE(4)).toBe(file.length - 8);
  expect([...file.subarray(file.indexOf('DPAN') + 8).subarray(0, 8)]).toEqual([0, 3, 0, 5, 12, 0, 0, 0]);
  const header = file.subarray(file.lastIndexOf('ANHD') + 4);
  expect([header.readUInt32BE(), header[4], header.readUInt32BE(18), header[22]]).toEqual([40, 5, 5, 0]);
  expect(file.subarray(-72)).toEqual(Buffer.concat([Buffer.from('DLTA\0\0\0@'), Buffer.alloc(64)]));
  expect(recordedSource(file)).toBe('a.ray');
});

test.each([60, 25, 24, 7.5, 0.5])(
  '%d frames a second keep their pace, though delays are whole jiffies',
  (fps) => {
    const anim = new Anim(encodeAnim(timed(Array(120).fill(codedScreen({})), fps)));
    expect(anim.seconds).toBeCloseTo(120 / fps);
  },
);

test('what an ANIM cannot hold is refused', () => {
  expect(() => encodeAnim([])).toThrow('at least one frame');
  expect(() => encodeAnim(timed([directScreen({})]))).toThrow('needs a palette');
  expect(() => encodeAnim(timed([sliced(codedScreen({}), 2)]))).toThrow('sliced');
  expect(() => encodeAnim(timed([codedScreen({}), codedScreen({ width: 9 })]))).toThrow(
    'frame 1 has another size',
  );
});
