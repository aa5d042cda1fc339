import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commandLine } from '../../src/farm/script';
import { workspace } from '../cli/workspace';
import { CLI, HEADLESS } from '../support/command';
import { ROLLING } from '../support/frames';
import { needPrograms } from '../support/requirements';

const SCENE = `-it's a "$(touch hit)" {} {= 1 =} \`x\`.ray`;
const JOB = ['--size', '64x40', '--threads', '1', '-D', 'NOTE=$HOME {}'];
const FARM = ['farm', '--hosts', '2/:', '--shards', '3', ...JOB];

function studio() {
  const files = workspace();
  files.write(SCENE, ROLLING);
  return {
    ...files,
    parts: (folder) =>
      readdirSync(files.path(folder))
        .filter((name) => name.endsWith('.part'))
        .sort()
        .map((name) => files.path(`${folder}/${name}`)),
  };
}

test('GNU Parallel makes the ANIM of one run, whatever the names, and a second run does only what is missing', (context) => {
  needPrograms(context, 'parallel');
  const { run, read, parts, files } = studio();
  const output = `o'ut $x {}.anim`;
  expect(run([...FARM, '--colors', '8', '--dither', 'none', '-o', output, '--', SCENE]).stderr).toContain(
    '3 of 3 shards are finished',
  );

  const [kept, lost, cut] = parts(`${output}.farm`);
  const { mtimeMs } = statSync(kept);
  rmSync(lost);
  truncateSync(cut, statSync(cut).size - 1);
  expect(run([...FARM, '-o', output, '--', SCENE]).stderr).toContain('1 of 3 shards are already');
  expect(statSync(kept).mtimeMs).toBe(mtimeMs);
  run([...JOB, '-o', 'whole.anim', '--', SCENE]);
  expect(read(output).equals(read('whole.anim'))).toBe(true);
  expect(files()).not.toContain('hit');
});

test('a farmed still is that of one run, and the parts of a changed scene are not used', (context) => {
  needPrograms(context, 'parallel');
  const { run, read, write } = studio();
  for (const more of ['', 'sphere 1 0 -3 1']) {
    write(SCENE, ROLLING + more);
    expect(run([...FARM, '-o', 'a.png', '--', SCENE]).stderr).not.toContain('already');
    run([...JOB, '-o', 'whole.png', '--', SCENE]);
    expect(read('a.png').equals(read('whole.png'))).toBe(true);
  }
});

test('--dry-run makes nothing, and prints commands that a shell can run', (context) => {
  needPrograms(context, 'parallel');
  const { run, read, files, folder } = studio();
  const before = files();
  const { stdout } = run([...FARM, '--dry-run', '--ham', '-o', 'f%d.iff', '--', SCENE]);
  expect(files()).toEqual(before);
  const input = `retroray() { ${commandLine([process.execPath, CLI])} "$@"; }\n${stdout}`;
  expect(spawnSync('sh', { input, cwd: folder, env: HEADLESS }).status).toBe(0);
  run([...JOB, '-o', 'whole%d.iff', '--', SCENE]);
  expect(read('f5.iff').equals(read('whole5.iff'))).toBe(true);
});

test('for Slurm, the array has only the missing shards', () => {
  const { run, path } = studio();
  const plan = () =>
    run([
      'farm',
      '--engine',
      'slurm',
      '--engine-option=--time=5',
      '--dry-run',
      ...JOB,
      '-o',
      'a.anim',
      '--',
      SCENE,
    ]).stdout;
  const [, name] = /sbatch .*--array=1-6 .*--time=5 (\S+)\.sh/.exec(plan());
  mkdirSync(path('a.anim.farm'));
  run([...JOB, '--shard', '2/3', '-o', `a.anim.farm/${name}.anim`, '--', SCENE]);
  expect(plan()).toContain('--array=1,3-4,6 ');
});

test('shards that fail are named, with what they said, and nothing is saved', (context) => {
  needPrograms(context, 'parallel');
  const { refusal, path, files } = studio();
  writeFileSync(path('broken'), '#!/bin/sh\necho out of order >&2\nexit 1\n', { mode: 0o755 });
  expect(refusal([...FARM, '--program', path('broken'), '-o', 'a.anim', '--', SCENE])).toMatch(
    /out of order\n.*shards 1-3 of 3 did not finish/,
  );
  expect(files()).not.toContain('a.anim');
});

test.each([
  [['--hosts', 'a b'], 'is not a host'],
  [['--hosts=-x'], 'is not a host'],
  [['--engine', 'slurm', '--hosts', 'a'], '--hosts is for GNU Parallel'],
  [['--sham', '-o', 'a.anim'], 'sliced HAM'],
  [['-o', 'a.part'], 'merges its parts'],
])('%j is refused before any command is made', (words, message) => {
  expect(workspace().refusal(['farm', 'ball.dat', '--dry-run', ...words])).toContain(message);
});

test('any words reach a program through the shell as they are', () => {
  const words = fc.sample(fc.string({ unit: fc.constantFrom(...` \n\t'"\\$\`*~#!{}=%é-a`) }), 300);
  const { stdout } = spawnSync('sh', ['-c', commandLine(['printf', '%s\\0', ...words])], {
    encoding: 'utf8',
  });
  expect(stdout.split('\0').slice(0, -1)).toEqual(words);
});
