import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { noise } from '../formats/screens';
import { CLI, HEADLESS, retroray } from '../support/command';
import { writePng } from '../support/pictures';
import { workspace } from './workspace';

const NAMES = ['a', 'b', 'c', 'd', 'e'];
const INPUTS = NAMES.map((name) => `${name}.png`).join(' ');

/** The first takes longest. */
function withPictures() {
  const space = workspace();
  for (const [i, name] of NAMES.entries()) {
    const size = i === 0 ? { width: 320, height: 400 } : { width: 320, height: 200 };
    writePng(space.path(`${name}.png`), { ...size, rgb: noise(size.width * size.height * 3, i) });
  }
  return space;
}

test.for(['--ham', '--colors 8 --dither none --lock 1=f80 --reserve 2', '--ham --shared-palette'])(
  'a batch with %s gives the same files, in the same order, on one thread and on three',
  (options) => {
    const { run, read } = withPictures();
    const [one, three] = [1, 3].map((threads) => {
      const { stderr } = run(`${INPUTS} ${options} --threads ${threads} --out-dir on${threads}`);
      expect(stderr.match(/(?<=saved on\d.)\w/g)).toEqual(NAMES);
      return Buffer.concat(NAMES.map((name) => read(`on${threads}/${name}.ilbm`)));
    });
    expect(three.equals(one)).toBe(true);
  },
);

test('a damaged picture in a batch is named, and the others are saved', () => {
  const { folder, write, read, files } = withPictures();
  write('b.png', read('b.png').subarray(0, 99));
  const { status, stderr } = retroray(folder, `${INPUTS} --threads 2`.split(' '));
  expect([status, stderr]).toEqual([1, expect.stringContaining('b.png: ')]);
  expect(files().filter((name) => name.endsWith('.ilbm'))).toEqual(['a.ilbm', 'c.ilbm', 'd.ilbm', 'e.ilbm']);
});

test('each picture whose thread dies is named, and leaves no file', () => {
  const { folder, files } = withPictures();
  const before = files();
  const preload = ['--require', join(import.meta.dirname, 'mishaps.cjs')];
  const { status, stderr } = spawnSync(
    process.execPath,
    [...preload, CLI, ...`${INPUTS} --threads 2`.split(' ')],
    {
      cwd: folder,
      env: { ...HEADLESS, MISHAP: 'death tracing' },
      encoding: 'utf8',
    },
  );
  expect(stderr.match(/\w(?=\.ilbm: a quantizing thread failed)/g)).toEqual(NAMES);
  expect([status, files()]).toEqual([1, before]);
});
