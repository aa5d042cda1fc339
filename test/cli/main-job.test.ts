import { linkSync, mkdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { screenshot } from '../../src/display/screenshot';
import { decodeIlbm } from '../../src/formats/ilbm/decode';
import { scanOut } from '../../src/screen/scan-out';
import { CLI } from '../support/command';
import { ffmpegDecode } from '../support/decoders';
import { eventually, launch, startDesktop } from '../support/desktop';
import { identicalShare } from '../support/pictures';
import { needPrograms } from '../support/requirements';
import { BALL, workspace } from './workspace';

test('with no display, the main job saves a laced HAM6 ILBM that ffmpeg decodes to our scan-out', (context) => {
  needPrograms(context, 'ffmpeg');
  const { run, read, path } = workspace();
  expect(run('ball.dat --ham --lace').stderr).toMatch(
    /^retroray: saved ball.ilbm\nretroray: cannot open a window.*\n$/,
  );
  const file = read('ball.ilbm');
  const header = file.indexOf('BMHD') + 8;
  expect([file.readUInt16BE(header), file.readUInt16BE(header + 2), file[header + 8]]).toEqual([320, 400, 6]);
  expect(file.readUInt32BE(file.indexOf('CAMG') + 8)).toBe(0x11804);
  expect(identicalShare(ffmpegDecode(path('ball.ilbm')), scanOut(decodeIlbm(file).screen))).toBe(1);
});

test.for(['ball --ham --lace', 'show BALL', 'ball.ilbm'])(
  "'retroray %s' shows the file on a shimmering 1084 until a click",
  async (line, context) => {
    const desktop = await startDesktop(context);
    const { run, read, folder } = workspace();
    run('ball.dat --no-show');
    const picture = screenshot(decodeIlbm(read('ball.ilbm')).screen, {}, desktop, 0);
    const { ended } = launch(process.execPath, [CLI, ...line.split(' ')], { cwd: folder, env: desktop.env });
    await desktop.expectPicture(picture);
    await desktop.click();
    expect((await ended).status).toBe(0);
  },
);

test('one and two threads give the same file', () => {
  const { run, read } = workspace();
  run('ball.dat --samples 16 --threads 1 -o one.iff');
  run('ball.dat --samples 16 --threads 2 -o two.iff');
  expect(read('one.iff').equals(read('two.iff'))).toBe(true);
});

test('a window that was asked for and cannot open is a failure, but the picture is saved', () => {
  const { refusal, files } = workspace();
  expect(refusal('ball.dat -o b.iff --show')).toContain('cannot open a window');
  expect(files()).toContain('b.iff');
  expect(refusal('show b')).toContain('cannot open a window');
});

test("a PNG or PPM is true colour at the scene's own size, unless a screen is asked for", () => {
  const { run, png, read } = workspace();
  const sizeAndLevels = (options) => {
    run(`${options} -o p.png`);
    const { width, height, rgb } = png('p.png');
    return `${width}x${height} ${rgb.every((byte) => byte % 17 === 0) ? 12 : 24}`;
  };
  const lines = [
    'ball.dat',
    'cones.nff',
    'ball.dat --size 320x200',
    'ball.dat --rgb12',
    'ball.dat --pal --no-lace',
  ];
  expect(lines.map(sizeAndLevels)).toEqual([
    '704x512 24',
    '640x480 24',
    '320x200 24',
    '320x400 12',
    '320x256 12',
  ]);
  run('ball.dat --pal --no-lace -o p.ppm');
  expect(
    read('p.ppm')
      .subarray(-320 * 256 * 3)
      .equals(png('p.png').rgb),
  ).toBe(true);
});

test('--stats prints one JSON object, and NFF may come on standard input', () => {
  const { run, read } = workspace();
  const { rays, ms, threads } = JSON.parse(
    run('- --size 20x10 --samples 1 --threads 1 --stats -o p.png', read('cones.nff')).stdout,
  );
  expect([Object.keys(rays), rays.eye, threads]).toEqual([
    ['eye', 'eyeHit', 'reflect', 'refract', 'shadow'],
    200,
    1,
  ]);
  expect(Object.keys(ms)).toEqual(['read', 'build', 'trace', 'quantize', 'write']);
});

test('an implied name replaces only what retroray made from the same source', () => {
  const { run, read, write, files } = workspace();
  run('ball.dat');
  run('ball.dat --ehb');
  const made = read('ball.ilbm');
  write('ball.nff', read('cones.nff'));
  expect(run('ball.nff').stderr).toContain('ball-2.ilbm is used');
  write('cones.ilbm', 'a painting');
  run('cones.nff');
  run('ball.ilbm --colors 4');
  expect(files().filter((file) => file.endsWith('.ilbm'))).toEqual([
    'ball-2.ilbm',
    'ball-3.ilbm',
    'ball.ilbm',
    'cones-2.ilbm',
    'cones.ilbm',
  ]);
  expect([read('ball.ilbm').equals(made), `${read('cones.ilbm')}`]).toEqual([true, 'a painting']);
});

test('an input is never overwritten, under any of its names', () => {
  const { run, refusal, path } = workspace();
  run('ball.dat --size 8x8 -o p.png');
  linkSync(path('p.png'), path('q.png'));
  for (const output of ['p.png', './p.png', 'q.png'])
    expect(refusal(`p.png --ham -o ${output}`)).toContain('never overwritten');
});

test.each([
  ['bad.dat', "bad.dat:6:9: expected the colour of the background 'b', but found 'x'"],
  ['nothing', 'nothing: no such file'],
  ['folder', 'this is a folder'],
  ['shwo', 'shwo: no such file, or command'],
  ['nothing.png new.iff', 'new.iff: no such file; an output is named with -o'],
  ['notes.txt', 'not a picture that retroray reads (ILBM, ANIM, PICT, PNG'],
  ['empty.png', 'empty.png: the file is empty'],
  ['ball.dat --ham --ehb', 'cannot be used with'],
  ['ball.dat --ham -o p.pict', '--ham is for an Amiga'],
  ['ball.dat --mac -o p.iff', 'saved as .pict'],
  ['ball.dat --macbinary -o p.iff', 'only for .pict'],
  ['ball.dat --lock 40=fff', 'no register 40'],
  ['ball.dat -o p.bmp', 'extension must be one of'],
  ['ball.dat -o no/p.iff', 'no/p.iff: no such file or directory'],
  ['ball.dat --size 30000x30000', 'past the limit'],
  ['ball.dat --size 0x5', 'a width and a height'],
  ['ball.dat --lines 400:410', 'lines 0-399'],
  ['ball.dat cones.nff -o p.iff', '--out-dir'],
])("'retroray %s' is refused, and writes nothing", (line, message) => {
  const { refusal, write, files, path } = workspace();
  write('bad.dat', `${BALL}b 0 0   x`);
  write('notes.txt', 'hello');
  write('empty.png', '');
  mkdirSync(path('folder'));
  const before = files();
  expect(refusal(line)).toContain(message);
  expect(files()).toEqual(before);
});

test('with no argument on a terminal, it asks for the scene and the output', async (context) => {
  needPrograms(context, 'script');
  const { folder, info } = workspace();
  const env = { ...process.env, NODE: process.execPath, CLI };
  const { child, output, ended } = launch('script', ['-qec', '"$NODE" "$CLI"', '/dev/null'], {
    cwd: folder,
    env,
  });
  for (const [question, answer] of [
    ['Scene description file?', 'ball'],
    ['File name to save picture', 'asked'],
  ]) {
    await eventually(() => expect(output.stdout).toContain(question));
    child.stdin.write(`${answer}\r`);
  }
  expect((await ended).status).toBe(0);
  expect(info('asked.ilbm').encodingName).toBe('HAM6');
});

test('a closed pipe ends nothing: the picture is saved, with no stack trace', async () => {
  const { folder, files } = workspace();
  const { child, ended } = launch(process.execPath, [CLI, 'ball.dat', '--stats', '-o', 'p.png'], {
    cwd: folder,
  });
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
  expect(files()).toContain('p.png');
});

test('an empty scene says that it has no shapes', () => {
  const { run, write } = workspace();
  write('empty.ray', '');
  expect(run('empty.ray --size 4x4 -o p.png').stderr).toContain('empty.ray has no shapes');
});
