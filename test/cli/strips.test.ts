import { existsSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeTmp } from '../../src/formats/tmp';
import { CLI, HEADLESS } from '../support/command';
import { eventually, launch } from '../support/desktop';
import { identicalShare, pixelAt } from '../support/pictures';
import { corpusPath, needCorpus } from '../support/requirements';
import { BALL, workspace } from './workspace';

test.each(['ball.dat', 'cones.nff'])('%s in three .tmp strips equals the whole under --rgb12', (scene) => {
  const { run, png, read } = workspace();
  for (const [name, lines] of [
    ['a', '0:131'],
    ['b', '131:300'],
    ['c', '300:999'],
  ])
    run(`${scene} --lines ${lines} -o ${name}.tmp`);
  expect(read('a.tmp').length).toBe(131 * 482);
  expect(run('merge c A b.tmp --rgb12 -o merged.png').stderr).toBe('');
  run(`${scene} --rgb12 -o whole.png`);
  expect(identicalShare(png('merged.png'), png('whole.png'))).toBe(1);
});

test.each([
  '--ham',
  '--ehb --pal --no-lace --dither floyd',
  '--colors 8 --size 640x200',
  '--mac --size 99x300',
])('parts traced with %s merge into the same file as the whole, byte for byte', (options) => {
  const { run, read } = workspace();
  const extension = options.includes('--mac') ? 'pict' : 'iff';
  run(`ball.dat ${options} --lines 0:77 -o a.part`);
  run(`ball.dat ${options} --lines 77:400 -o b.part`);
  run(`merge b a -o merged.${extension}`);
  run(`ball.dat ${options} -o whole.${extension}`);
  expect(read(`merged.${extension}`).equals(read(`whole.${extension}`))).toBe(true);
});

test("a scene's & makes a strip only in a .tmp or a part, and a .tmp has the size of its D", () => {
  const { run, write, info, png } = workspace();
  write('top.dat', `& 10 30\n${BALL}`);
  write('low.dat', `& 30 400\n${BALL}`);
  write('small.dat', `D 40 30\n${BALL}`);
  for (const line of ['top -o t.tmp', 'top -o t.part', 'low -o l.part', 'top -o t.png', 'small -o s.tmp'])
    run(line);
  expect([info('t.tmp').lines, info('t.part').lines]).toEqual([
    [{ first: 10, end: 30 }],
    [{ first: 10, end: 30 }],
  ]);
  expect(pixelAt(png('t.png'), 0, 0)).toEqual([25, 76, 128]);
  expect(info('s.tmp')).toMatchObject({ width: 40, height: 30 });
  expect(run('merge t.part l.part -o m.iff').stderr).toBe(
    'retroray: missing from every file, and left black: lines 0-9\n',
  );
});

test('a part that is resumed for other lines keeps those that it has', () => {
  const { run, info } = workspace();
  run('ball.dat --lines 0:10 -o a.part');
  run('ball.dat --lines 20:30 -o a.part --resume');
  expect(info('a.part').lines).toEqual([
    { first: 0, end: 10 },
    { first: 20, end: 30 },
  ]);
});

test('strips of different pictures are refused', () => {
  const { run, refusal } = workspace();
  for (const line of ['-o a.part', '--seed 2 -o b.part', '--size 40x30 -o c.tmp'])
    run(`ball.dat --lines 0:2 ${line}`);
  expect(refusal('merge a b')).toContain('different scenes or with different options');
  expect(refusal('merge a c')).toContain('c.tmp is of a 40x30 picture');
});

test("merge takes RAY2's switches, and gives ILBM for an unknown extension", () => {
  const { run, info, read, png, refusal } = workspace();
  run('ball -o ball.tmp');
  run('merge -c 1 -h 1 -l 1 ball');
  expect(info('ball.ilbm')).toMatchObject({ encodingName: 'HAM6', height: 400, mode: { laced: true } });
  run('merge -c 0 -h 0 -l 0 -o ball.pic ball');
  expect(info('ball.pic')).toMatchObject({ format: 'ILBM', depth: 5, height: 200, mode: { laced: false } });
  expect(read('ball.pic').length).toBeGreaterThan(40000);
  expect(refusal('merge -h 0 --ham ball')).toContain('-h 0 cannot be used with --ham');

  run('merge --truecolor -o laced.png ball');
  run('merge --truecolor -l 0 -o halved.png ball');
  const [laced, halved] = [png('laced.png'), png('halved.png')];
  const row = (y) => laced.rgb.subarray(y * 960, (y + 1) * 960);
  expect(halved.rgb.subarray(150 * 960, 151 * 960)).toEqual(
    row(300).map((byte, i) => Math.round((byte + row(301)[i]) / 2)),
  );
});

test("the 1989 strips merge by RAY2's rule", (context) => {
  needCorpus(context);
  const { run, png } = workspace();
  const paths = ['GLASS1', 'GLASS2', 'GLASS'].map((name) => corpusPath(`dbw/scenes/pc-1989/${name}.TMP`));
  run(['merge', ...paths, '--rgb12', '-o', 'merged.png']);
  const [first, second, whole] = paths.map((path) => decodeTmp(readFileSync(path)).lines);
  const lines = Array.from({ length: 200 }, (_, y) =>
    (y >= 28 && y < 54 ? first : y >= 150 && y < 175 ? second : whole).get(y),
  );
  expect(Buffer.concat(lines).equals(png('merged.png').rgb)).toBe(true);
});

test.for(['SIGKILL', 'SIGINT'])('a render ended by %s resumes to the same file', async (signal) => {
  const { run, read, folder, path, files, info, refusal } = workspace();
  const line = 'ball.dat --samples 24 --threads 1 -o stopped.iff';
  // Holding the process still makes the render a long one, on a machine of any speed.
  const { child, ended } = launch(process.execPath, [CLI, ...line.split(' ')], {
    cwd: folder,
    env: HEADLESS,
  });
  while (!existsSync(path('stopped.iff.part')) && child.exitCode === null) {
    child.kill('SIGCONT');
    await new Promise((resolve) => setTimeout(resolve, 5));
    child.kill('SIGSTOP');
    await new Promise((resolve) => setTimeout(resolve, 95));
  }
  await eventually(() => expect(statSync(path('stopped.iff.part')).size).toBeGreaterThan(0));
  child.kill(signal);
  child.kill('SIGCONT');
  await ended;
  expect(files()).not.toContain('stopped.iff');

  const [{ end: keptLines }] = info('stopped.iff.part').lines;
  expect(refusal(`${line} --seed 9 --resume`)).toContain('cannot be resumed');
  expect(JSON.parse(run(`${line} --resume --stats`).stdout).pixels.computed).toBe((400 - keptLines) * 320);
  run('ball.dat --samples 24 -o whole.iff');
  expect(read('stopped.iff').equals(read('whole.iff'))).toBe(true);
  expect(files()).toEqual(['ball.dat', 'cones.nff', 'stopped.iff', 'whole.iff']);
});

test('R and --time are budgets, and guessed pixels are reported', () => {
  const { run, write } = workspace();
  write('rushed.dat', `R 1e-9\n${BALL}`);
  for (const line of ['rushed.dat', 'ball.dat --time 0.000001']) {
    expect(run(`${line} --samples 32 -o p.png`).stderr).toMatch(/\d+ pixels were computed and \d+ guessed/);
  }
  expect(run('rushed.dat --time 1000 -o p.png').stderr).toBe('');
});
