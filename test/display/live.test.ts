// The window while the command works, and what stands in for it.
import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { screenshot } from '../../src/display/screenshot';
import { decodeIlbm } from '../../src/formats/ilbm/decode';
import { BALL, workspace } from '../cli/workspace';
import { CLI, HEADLESS } from '../support/command';
import { eventually, launch } from '../support/desktop';
import { identicalShare, pixelAt } from '../support/pictures';
import { needPrograms } from '../support/requirements';
import { session } from './session';

const SHARP = { monitor: 'sharp' } as const;
const BLACK = [0, 0, 0];

/** Minutes of work, of which each tile takes a large part of a second. */
const ENDLESS = '--samples 8192 --threads 1';

function skyScene(color: string): string {
  return `v from 0 0 9 at 0 0 0 up 0 1 0 angle 30 hither 1 resolution 8 8\nb ${color}\ns 0 0 0 1\n`;
}

test('the window fills in with 12-bit colour, and Ctrl-C in it stops the render', async (context) => {
  const { desktop, start, press, files } = await session(context);
  const { ended } = start(`ball.dat --monitor sharp ${ENDLESS}`);
  await eventually(async () => {
    const shot = await desktop.screenshot();
    expect(pixelAt(shot, 10, 10)).not.toEqual(BLACK);
    expect(pixelAt(shot, 630, 470)).toEqual(BLACK);
    expect(shot.rgb.every((byte) => byte % 17 === 0)).toBe(true);
  });
  await press('ctrl+c');
  expect((await ended).signal).toBe('SIGINT');
  expect(files()).not.toContain('ball.ilbm');
});

test('the window answers while the command cannot, and closing it lets the render finish and save', async (context) => {
  const { desktop, start, press, files } = await session(context);
  const { child, ended } = start('ball.dat --samples 64 --threads 1');
  await desktop.findWindow('ball.dat');
  child.kill('SIGSTOP');
  try {
    await press('question');
    await eventually(async () =>
      expect((await desktop.screenshot()).rgb.includes(Buffer.of(0, 0x55, 0xaa))).toBe(true),
    );
    await desktop.click();
    await desktop.expectNoWindow();
    expect(files()).not.toContain('ball.ilbm');
  } finally {
    child.kill('SIGCONT');
  }
  expect((await ended).status).toBe(0);
  expect(files()).toContain('ball.ilbm');
});

test('a bad scene leaves no window behind', async (context) => {
  const { desktop, start, write } = await session(context);
  write('bad.dat', `${BALL}b x`);
  expect((await start('bad.dat').ended).status).toBe(1);
  await desktop.expectNoWindow();
});

test('--watch follows a save, a rename, a syntax error and a missing file, until a click', async (context) => {
  const { desktop, start, write, path, files, saved, expectShown } = await session(context);
  const expectSky = (color) =>
    eventually(async () => expect(pixelAt(await desktop.screenshot(), 60, 60)).toEqual(color));
  write('sky.nff', skyScene('1 0 0'));
  const { ended, output } = start('sky.nff --watch --monitor sharp');
  await expectSky([255, 0, 0]);

  write('sky.new', skyScene('0 1 0'));
  renameSync(path('sky.new'), path('sky.nff'));
  await expectSky([0, 255, 0]);
  write('sky.nff', skyScene('0 oops 0'));
  await eventually(() => expect(output.stderr).toContain('sky.nff:2:5'));
  await expectSky([0, 255, 0]);
  rmSync(path('sky.nff'));
  await eventually(() => expect(output.stderr).toContain('no such file'));
  write('sky.nff', skyScene('0 0 1'));
  await expectSky([0, 0, 255]);
  await eventually(async () => expect(output.stderr).toMatch(/no such file.*saved sky.ilbm/s));
  await expectShown(await saved('sky.ilbm'), SHARP);

  await desktop.click();
  expect((await ended).status).toBe(0);
  expect(files().filter((name) => name.startsWith('sky'))).toEqual(['sky.ilbm', 'sky.nff']);
});

test('--watch abandons a render that is outdated, with its finished lines', async () => {
  const { folder, write, files } = workspace();
  write('work.dat', BALL);
  const args = [CLI, ...'work.dat --watch --samples 1024 --threads 1 -o work.ppm --size 160x320'.split(' ')];
  launch(process.execPath, args, { cwd: folder, env: HEADLESS });
  await eventually(() => expect(files()).toContain('work.ppm.part'));
  write('work.dat', 'e 0 0 9  0 0 -9  0 1 0\nb 1 0 0\n');
  await eventually(() => expect(files().filter((name) => name.startsWith('work.p'))).toEqual(['work.ppm']));
});

test('--watch waits for a file that a model names, and no output may replace that file', async () => {
  const { folder, write, path, files, refusal } = workspace();
  const model = {
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [
      { bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', min: [0, 0, 0], max: [1, 1, 0] },
    ],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ uri: 'data/points.png', byteLength: 36 }],
  };
  write('model.gltf', JSON.stringify(model));
  const args = [CLI, ...'model.gltf --watch --size 8x8 -o model.png'.split(' ')];
  const { output } = launch(process.execPath, args, { cwd: folder, env: HEADLESS });
  await eventually(() => expect(output.stderr).toMatch(/points.png.*watching/s));
  mkdirSync(path('data'));
  write('data/points.png', Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0));
  await eventually(() => expect(files(), output.stderr).toContain('model.png'));
  expect(refusal('model.gltf --screenshot data/points.png')).toContain('never overwritten');
});

test('--screenshot needs no display, on the main command, show and merge', () => {
  const { run, read, png, files } = workspace();
  expect(run('ball.dat --screenshot main.png').stderr).toBe('retroray: saved ball.ilbm\n');
  const { screen } = decodeIlbm(read('ball.ilbm'));
  expect(identicalShare(png('main.png'), screenshot(screen))).toBe(1);

  const look = '--monitor sharp --screenshot-size 400x300 --screenshot';
  run('ball.dat -o whole.part');
  run(`show ball ${look} show.png`);
  run(`ball.ilbm ${look} bare.png`);
  run(`merge whole.part -o merged.iff ${look} merge.png`);
  for (const name of ['show.png', 'bare.png', 'merge.png'])
    expect(identicalShare(png(name), screenshot(screen, SHARP, { width: 400, height: 300 }))).toBe(1);
  expect(files()).not.toContain('ball-2.ilbm');
});

test('--gamma none shows the values that a PICT stores', () => {
  const { run, write, png } = workspace();
  write('grey.nff', skyScene('.5 .5 .5'));
  run('grey.nff --bits 32 --size 16x16 -o grey.pict');
  const seen = (options) => {
    run(`${options} --screenshot s.png`);
    return pixelAt(png('s.png'), 0, 0)[0];
  };
  expect(seen('show grey.pict') - seen('show grey.pict --gamma none')).toBeGreaterThan(15);
  expect(seen('grey.pict --gamma none')).toBe(seen('show grey.pict --gamma none'));
});

test.each([
  ['show p.png --screenshot ./p.png', 'never overwritten'],
  ['ball.dat -o s.png --screenshot s.png', 'the same file'],
  ['ball.dat --screenshot s.jpg', 'ends in .png'],
  ['ball.dat --screenshot no/s.png', 'no such file'],
  ['ball.dat cones.nff --screenshot s.png', 'one input'],
  ['ball.dat --screenshot s.png --screenshot-size 9000x9', 'past the limit'],
  ['ball.dat --screenshot-size 9x9', 'needs --screenshot'],
  ['show p.png --no-show', 'nothing to do'],
  ['- --watch', 'must be a file'],
  ['ball.dat --watch --ham -o p.pict', '--ham is for an Amiga'],
])("'retroray %s' is refused, and writes nothing", (line, message) => {
  const { refusal, write, files } = workspace();
  write('p.png', 'mine');
  const before = files();
  expect(refusal(line)).toContain(message);
  expect(files()).toEqual(before);
});

test.for(['ball.dat', 'show ball'])(
  "with no display, 'retroray %s' draws in a terminal instead",
  async (line, context) => {
    needPrograms(context, 'script');
    const { folder, run } = workspace();
    run('ball.dat --no-show');
    const env = { ...HEADLESS, NODE: process.execPath, CLI, TERM: 'xterm' };
    const command = `stty cols 40 rows 50; "$NODE" "$CLI" ${line}`;
    const { status, stdout } = await launch('script', ['-qec', command, '/dev/null'], { cwd: folder, env })
      .ended;
    expect([status, stdout.includes('cannot open a window'), stdout.split('▀').length - 1]).toEqual([
      0,
      true,
      40 * 15,
    ]);
  },
);
