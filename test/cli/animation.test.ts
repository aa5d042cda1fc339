import { expect, test } from 'vitest';
import { Anim } from '../../src/formats/anim/decode';
import { encodeAnim } from '../../src/formats/anim/encode';
import { scanOut } from '../../src/screen/scan-out';
import { codedScreen } from '../formats/screens';
import { ballFrame, ffmpegFrames, ROLLING } from '../support/frames';
import { writePng } from '../support/pictures';
import { needPrograms } from '../support/requirements';
import { workspace } from './workspace';

const SMALL = '--size 64x40 --threads 1';

function studio() {
  const files = workspace();
  files.write('roll.ray', ROLLING);
  const played = (name) => Array.from(new Anim(files.read(name)).frames(), ({ screen }) => scanOut(screen));
  return { ...files, played };
}

test.for(['--ham', '--colors 32'])(
  'with %s, ffmpeg sees in the ANIM what the numbered PNGs hold',
  (colors, context) => {
    needPrograms(context, 'ffmpeg');
    const { run, path, png, files } = studio();
    run(`roll.ray ${SMALL} ${colors} --frames 3 --no-show`);
    run(`roll.ray ${SMALL} ${colors} --frames 3 -o f%02d.png`);
    const frames = [0, 1, 2, 0, 1].map((frame) => png(`f0${frame}.png`).rgb);
    expect(ffmpegFrames(path('roll.anim')).equals(Buffer.concat(frames))).toBe(true);
    expect(files()).toEqual([
      'ball.dat',
      'cones.nff',
      'f00.png',
      'f01.png',
      'f02.png',
      'roll.anim',
      'roll.ray',
    ]);
  },
);

test('info gives the frames and speed, and an implied name replaces only our own ANIM', () => {
  const { run, info, files } = studio();
  for (const fps of [10, 25]) run(`roll.ray ${SMALL} --fps ${fps} --frames 5 --no-show`);
  expect(info('roll')).toMatchObject({ format: 'Rayshade' });
  expect(info('roll.anim')).toMatchObject({
    frames: 5,
    storedFrames: 7,
    fps: 25,
    operations: [5],
    width: 64,
  });
  expect(files()).not.toContain('roll-2.anim');
});

test('an ANIM goes to numbered stills and back, without its loop copies', () => {
  const { run, played, files, info } = studio();
  run('roll.ray --samples 1 --threads 1 --no-lace --frames 3 -o a.anim');
  for (const extension of ['iff', 'png', 'pict']) {
    run(`a.anim -o f%03d.${extension}`);
    run(`f%03d.${extension} -o ${extension}.anim`);
    expect(files().filter((name) => name.endsWith(`.${extension}`))).toEqual(
      [0, 1, 2].map((i) => `f00${i}.${extension}`),
    );
  }
  expect(played('iff.anim')).toEqual(played('a.anim'));
  expect(played('png.anim')).toEqual(played('a.anim'));
  expect(info('pict.anim')).toMatchObject({ frames: 3, width: 320, height: 200 });
});

test("an ANIM's own delays and fades survive a copy, and --frame takes one still out", () => {
  const { run, write, read, played, png } = studio();
  const frames = [0.5, 0.1, 0.25].map((seconds, seed) => ({ screen: codedScreen({}, seed), seconds }));
  write('a.anim', encodeAnim(frames));
  run('a.anim --no-loop -o b.anim');
  expect(new Anim(read('b.anim'))).toMatchObject({ storedCount: 3, durations: [0.5, 0.1, 0.1] });
  expect(played('b.anim')).toEqual(played('a.anim'));
  run('a.anim --frame 2 -o f%d.png');
  expect(png('f2.png')).toEqual(scanOut(frames[2].screen));
  expect(run('a.anim -o first.iff').stderr).toContain('only the first of its 3 frames');
});

test('a list of pictures is taken in order, and pictures with their own palettes get one', () => {
  const { run, path, played, info, read, files } = studio();
  for (const x of [9, 10, 100])
    writePng(path(`p${x}.png`), ballFrame({ width: 120, height: 40 }, { x, y: 20, radius: 8 }));
  expect(run('p%d.png --size 64x40 -o a.anim').stderr).toContain('no file for numbers 11-99');
  run('p9.png p10.png p100.png --size 64x40 -o b.anim');
  expect(played('a.anim')).toEqual(played('b.anim'));
  expect(played('a.anim')).toHaveLength(3);

  run('p9.png p100.png --size 64x40 --colors 16 --format iff --out-dir .');
  expect(run('p9.iff p100.iff -o c.anim').stderr).toContain('different palettes');
  expect(info('c.anim')).toMatchObject({ depth: 4, frames: 2 });
  expect(read('c.anim').toString('latin1').match(/CMAP/g)).toHaveLength(1);
  expect(files().filter((name) => name.startsWith('retroray'))).toEqual([]);
});

test('--frame gives a frame of a turntable as a still, and --first-frame numbers the stills', () => {
  const { run, png } = studio();
  run(`cones.nff ${SMALL} --turntable --frames 3 --first-frame 9 -o f%d.png`);
  run(`cones.nff ${SMALL} --turntable --frames 3 --frame 2 -o still.png`);
  expect(png('still.png')).toEqual(png('f11.png'));
  expect(png('f10.png')).not.toEqual(png('f11.png'));
});

test('a scene in which nothing moves is traced once, and a line says so', () => {
  const { stdout, stderr } = studio().run(`ball.dat ${SMALL} --frames 4 --stats -o a.anim`);
  expect(JSON.parse(stdout)).toMatchObject({ frames: 4, pixels: { computed: 64 * 40 } });
  expect(stderr).toContain('nothing in ball.dat moves');
});

test.each([
  ['roll.ray --frames 3 -o a.png', 'numbered stills such as -o frame%03d.png'],
  ['roll.ray --sham -o a.anim', 'sliced HAM'],
  ['roll.ray --truecolor -o a.anim', 'needs a palette'],
  ['roll.ray --frame 1 -o a.anim', 'one still'],
  ['roll.ray --frames 3 --frame 3 -o a.iff', 'no frame 3'],
  ['roll.ray ball.dat -o a.anim', 'one scene'],
  ['roll.ray --fps 61', 'from 0.01 to 60'],
  ['roll.ray --clock 2', '--clock is for POV-Ray'],
  ['f%d.png -o a.anim', 'no files are numbered so'],
  ['roll.ray gone.png -o a.anim', 'no such file'],
])("'%s' is refused, and leaves no file", (line, message) => {
  const { refusal, files } = studio();
  expect(refusal(line)).toContain(message);
  expect(files()).toEqual(['ball.dat', 'cones.nff', 'roll.ray']);
});

test('an ANIM or an ILBM with no options is only shown', () => {
  const { run, refusal, files } = studio();
  run(`roll.ray ${SMALL} --frames 2 -o a.anim`);
  run('a.anim -o b.iff');
  const before = files();
  for (const name of ['a.anim', 'b.iff']) expect(refusal(name)).toContain('cannot open a window');
  expect(files()).toEqual(before);
});

test('numbered stills never overwrite their inputs', () => {
  const { run, refusal } = studio();
  run(`roll.ray ${SMALL} --frames 2 -o f%d.png`);
  expect(refusal('f%d.png --ham --size 64x40 -o f%d.png')).toContain('this is an input');
});
