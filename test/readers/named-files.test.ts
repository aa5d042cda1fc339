import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { NamedFiles } from '../../src/readers/named-files';
import { scratchFolder } from '../support/command';
import { needPrograms } from '../support/requirements';

/** Each file holds its own path. */
function setUp() {
  const folder = scratchFolder();
  for (const path of [
    'scene/wood.png',
    'scene/Maps/Wood.png',
    'scene/Maps/Stone.PNG',
    'up.png',
    'library/colors.inc',
  ]) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), path);
  }
  const reported = [];
  const options = { fileName: join(folder, 'scene/model.obj'), onFile: (path) => reported.push(path) };
  return { folder, reported, files: new NamedFiles(options, [join(folder, 'library')]) };
}

test.each([
  ['wood.png', 'scene/wood.png'],
  ['.\\maps\\wood.PNG', 'scene/Maps/Wood.png'],
  ['../up.png', 'up.png'],
  ['COLORS.INC', 'library/colors.inc'],
  ['C:\\My Models\\wood.png', 'scene/wood.png'],
  ['/no/such/home/maps/stone.png', 'scene/Maps/Stone.PNG'],
  ['textures/wood.png', 'scene/wood.png'],
])('%s is found as %s, and reported', (name, path) => {
  const { folder, files, reported } = setUp();
  expect(String(files.read(name).bytes)).toBe(path);
  expect(reported.map((found) => found.toLowerCase())).toEqual([join(folder, path).toLowerCase()]);
});

test('an absolute path is read where it exists, but never as a network share', () => {
  const { folder, files } = setUp();
  expect(String(files.read(join(folder, 'up.png')).bytes)).toBe('up.png');
  expect(files.read(`/${join(folder, 'up.png')}`)).toBeUndefined();
});

test('the folder of the file that gives the name comes first', () => {
  const { folder, files } = setUp();
  expect(String(files.read('wood.png', join(folder, 'scene/Maps/a.mtl')).bytes)).toBe('scene/Maps/Wood.png');
});

test('a file that is not there is reported where it was looked for', () => {
  const { folder, files, reported } = setUp();
  expect(files.read('absent.png')).toBeUndefined();
  expect(reported).toEqual([join(folder, 'scene/absent.png'), join(folder, 'library/absent.png')]);
});

test('a folder, a pipe and a name that no file can have are not found', (context) => {
  needPrograms(context, 'mkfifo');
  const { folder, files } = setUp();
  execFileSync('mkfifo', [join(folder, 'scene/pipe')]);
  for (const name of ['Maps', 'pipe', '', 'a\0b', 'x'.repeat(5000), 'wood.png/x'])
    expect(files.read(name)).toBeUndefined();
});
