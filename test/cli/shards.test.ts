import { copyFileSync, existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { FramePart } from '../../src/formats/frame-part';
import { CLI, HEADLESS } from '../support/command';
import { launch } from '../support/desktop';
import { ROLLING } from '../support/frames';
import { workspace } from './workspace';

const FILM = 'roll.ray --size 64x40 --threads 1';

function studio() {
  const files = workspace();
  files.write('roll.ray', ROLLING);
  return files;
}

test.each([
  ['ball.dat --size 64x50 --colors 16 --pal --deflicker', 'iff'],
  ['ball.dat --size 50x37', 'png'],
  ['cones.nff --overscan --samples 1', 'png'],
  ['cones.nff --size 60x40 --renderer zbuffer --smooth', 'pict'],
  ['roll.ray --size 64x40 --ehb --fps 12', 'anim'],
  ['ball.dat --size 64x40 --turntable --frames 2', 'anim'],
])("three shards of '%s' merge to the very .%s of one run", (line, extension) => {
  const { run, read } = studio();
  const stem = line.split('.')[0];
  run(`${line} -o whole.${extension}`);
  for (const i of [1, 2, 3]) run(`${line} --threads 1 --shard ${i}/3 -o ${stem}.${extension}`);
  run(['merge', ...[3, 1, 2].map((i) => `${stem}.${i}-of-3.part`), '--no-show']);
  expect(read(`${stem}.${extension}`).equals(read(`whole.${extension}`))).toBe(true);
});

test('merge names the frames that are missing, and refuses the parts of other jobs', () => {
  const { run, refusal, info, files } = studio();
  run(`${FILM} --frames 4 --shard 1/2 -o a.part`);
  expect(info('a.part')).toMatchObject({ frames: [0, 2], animation: { count: 4 } });
  expect(refusal('merge a.part -o a.anim')).toContain('missing from every file: frames 1, 3');
  run('merge a.part -o f%d.iff');
  expect(files().filter((name) => name.endsWith('.iff'))).toEqual(['f0.iff', 'f2.iff']);

  for (const other of ['--frames 5', '--frames 4 --turntable', '--frames 4 --seed 1']) {
    run(`${FILM} ${other} --shard 2/2 -o b.part`);
    expect(refusal('merge a.part b.part -o a.anim')).toContain('different scenes or with different options');
  }
  run(`${FILM} --shard 2/2 -o still.part`);
  expect(refusal('merge a.part still.part -o a.anim')).toContain('lines of a still');
  expect(refusal('merge still.part a.part -o a.iff')).toContain('frames of an animation');
});

test('a shard that is killed and run again traces only what it lacks, and the ANIM is the same', async () => {
  const { run, read, folder, path } = studio();
  const line = `${FILM} --frames 40 --samples 8 -o a.anim`;
  const { child, ended } = launch(process.execPath, [CLI, ...`${line} --shard 1/2`.split(' ')], {
    cwd: folder,
    env: HEADLESS,
  });
  const part = path('a.1-of-2.part');
  // Holding the process still lets it be caught half way, on a machine of any speed.
  while (!(existsSync(part) && FramePart.open(part).frames.length > 1) && child.exitCode === null) {
    child.kill('SIGCONT');
    await sleep(3);
    child.kill('SIGSTOP');
    await sleep(10);
  }
  child.kill('SIGKILL');
  await ended;
  expect(FramePart.open(part).frames.length).toBeLessThan(20);

  const { pixels } = JSON.parse(run(`${line} --shard 1/2 --resume --stats`).stdout);
  expect(pixels.computed).toBeLessThanOrEqual(18 * 64 * 40);
  run(`${line} --shard 2/2`);
  run('merge a.1-of-2.part a.2-of-2.part -o merged.anim');
  run(line);
  expect(read('merged.anim').equals(read('a.anim'))).toBe(true);
});

test('frames that are damaged or cut short are traced again', () => {
  const { run, read, write, path, files } = studio();
  run(`${FILM} -o whole.anim`);
  run(`${FILM} --frames 6 -o all.part`);
  const part = read('all.part').subarray(0, statSync(path('all.part')).size - 9);
  part[part.indexOf('}\n') + 40] ^= 1;
  write('a.anim.part', part);
  const { stdout, stderr } = run(`${FILM} -o a.anim --resume --stats`);
  expect(stderr).toContain('damaged or unfinished frames are left out: 2');
  expect(JSON.parse(stdout).pixels.computed).toBe(2 * 64 * 40);
  expect(read('a.anim').equals(read('whole.anim'))).toBe(true);
  expect(files()).not.toContain('a.anim.part');
});

test('a part that retroray 0.1.0 stored opens whole, and merges with a new one of its job', () => {
  const { run, read, path, info } = studio();
  copyFileSync(join(import.meta.dirname, 'version-1.part'), path('old.part'));
  expect(info('old.part').lines).toEqual([{ first: 0, end: 7 }]);
  run('ball.dat --size 16x12 --lines 7:12 -o new.part');
  expect(read('new.part').toString('latin1')).toMatch(/^retroray part 1\n/);
  expect(run('merge old new -o merged.iff').stderr).toBe('');
  run('ball.dat --size 16x12 --colors 8 -o whole.iff');
  expect(read('merged.iff').equals(read('whole.iff'))).toBe(true);
});
