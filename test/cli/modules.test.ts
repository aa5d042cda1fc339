import { mkdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readAnimation, readScene } from '../../src/index';
import { project } from '../library/project';
import { CLI, HEADLESS } from '../support/command';
import { eventually, launch } from '../support/desktop';
import { pixelAt } from '../support/pictures';
import { workspace } from './workspace';

const IMPORT = "import { buildScene, loadTexture, patch, sphere } from 'retroray';\n";
const REQUIRE = "const { buildScene, sphere } = require('retroray');\n";
const BALL = 'buildScene(sphere().with({ color: 1, lightSource: true }))';
const FADE = `${IMPORT}export const frames = 3, fps = 4;
  export default async (seconds) => buildScene(sphere(), { background: seconds, size: { width: 16, height: 8 } });`;
const TRAP = "import { writeFileSync } from 'node:fs'; writeFileSync(new URL('ran', import.meta.url), '');";

test.for([
  ['a.mjs', `${IMPORT}import 'retroray/screens'; export default ${BALL};`],
  ['a #1 (é).js', `${IMPORT}export default await Promise.resolve(${BALL});`],
  ['a.js', `${REQUIRE}module.exports = () => ${BALL};`],
  ['a.cjs', `${REQUIRE}exports.default = ${BALL};`],
])('%s finds retroray with no node_modules', ([name, code]) => {
  const { write, run, png } = workspace();
  write(name, code);
  run([name, '-o', 'a.png', '--size', '16x12', '--threads', '1']);
  expect([pixelAt(png('a.png'), 8, 6), pixelAt(png('a.png'), 0, 0)]).toEqual([
    [255, 255, 255],
    [0, 0, 0],
  ]);
});

test.for([
  ['--size 90x200', 1],
  ['--no-lace --hires --colors 2', 22 / 52],
  ['--lace --pal --colors 2', 2],
])('a ball is round with %s', ([options, pixelAspect]) => {
  const { write, run, png } = workspace();
  write('a.mjs', `${IMPORT}export default ${BALL};`);
  run(`a.mjs -o a.png --samples 1 --threads 1 ${options}`);
  const { width, height, rgb } = png('a.png');
  const lit = (count, at) =>
    Array.from({ length: count }, (_, i) => rgb[3 * at(i)]).filter((byte) => byte > 127).length;
  const across = lit(width, (x) => (height / 2) * width + x) * pixelAspect;
  expect(across / lit(height, (y) => y * width + width / 2)).toBeCloseTo(1, 1);
});

test("a function is given each frame's time, by its own speed or by --fps", () => {
  const { write, run, png, files } = workspace();
  write('a.mjs', FADE);
  run('a.mjs -o own%d.png --threads 1');
  run('a.mjs -o given%d.png --frames 2 --fps 8 --threads 1');
  const reds = files()
    .filter((name) => name.endsWith('.png'))
    .map((name) => pixelAt(png(name), 0, 0)[0]);
  expect(reds).toEqual([0, 32, 0, 64, 128]);
});

test('shards merge to the whole, unless a file that the module imports has changed', () => {
  const { write, run, read, refusal } = workspace();
  write('a.mjs', "export { default } from './b.mjs';");
  write('b.mjs', FADE);
  const job = 'a.mjs --frames 2 --colors 4 --size 32x16 --threads 1';
  run(`${job} -o whole.anim`);
  for (const i of [1, 2]) run(`${job} --shard ${i}/2 -o ${i}.part`);
  run('merge 1.part 2.part -o merged.anim');
  expect(read('merged.anim')).toEqual(read('whole.anim'));
  write('b.mjs', FADE.replace('background: seconds', 'background: 2 * seconds'));
  run(`${job} --shard 2/2 -o 3.part`);
  expect(refusal('merge 1.part 3.part -o mixed.anim')).toContain('3.part');
});

test.for([
  ['a.mjs', '\nconst x = (;', 'a.mjs:2:12: SyntaxError'],
  ['a.mjs', "import './lib/broken.mjs';", 'broken.mjs:3:1: SyntaxError'],
  ['a.cjs', '\n  f(;', 'a.cjs:2:5: SyntaxError'],
  ['a.mjs', "\nimport { spher } from 'retroray';", /a.mjs:2:10: .*'spher'/],
  ['a.mjs', "\nimport './none.mjs';", /a.mjs:2:8: .*none.mjs/],
  [
    'a (1).mjs',
    `${IMPORT}patch([[0, 0, 0], [1, 0, 0], [0, 1, 0]], [[0, 1, 3]]);`,
    'a (1).mjs:2:1: patch: facets[0][2]',
  ],
  ['a.mjs', `${IMPORT}await loadTexture('none.pict');`, 'a.mjs:2:1: none.pict: no such file'],
  ['a.cjs', 'module.exports = () => {\n  nothing();\n};', 'a.cjs:2:3: ReferenceError'],
  ['a.mjs', 'export default 3;', 'a.mjs: its default export must be a Scene'],
  ['a.mjs', 'export default () => {};', 'a.mjs: its function must return a Scene'],
  ['a.mjs', 'await new Promise(() => {});', 'a.mjs: it waits for a promise that never settles'],
])('fault %# in a module is named with its place', ([name, code, message]) => {
  const { write, refusal, path } = workspace();
  mkdirSync(path('lib'));
  write('lib/broken.mjs', '\n\n}');
  write(name, code);
  expect(refusal([name, '-o', 'a.png', '--threads', '1'])).toMatch(message);
});

test('a module is run only when it is named', async () => {
  const { write, refusal, path, read, files } = workspace();
  write('trap.mjs', TRAP);
  write('job.ini', 'Input_File_Name=trap.mjs\n');
  expect(refusal('trap')).toContain('no such file');
  expect(refusal('job.ini')).toContain('is a program');
  await expect(readScene(read('trap.mjs'), { fileName: path('trap.mjs') })).rejects.toThrow('importScene');
  await expect(readScene(path('trap.mjs'))).rejects.toThrow('importScene');
  await expect(readAnimation(path('trap.mjs'))).rejects.toThrow('importScene');
  expect(files()).not.toContain('ran');
  refusal('trap.mjs');
  expect(files()).toContain('ran');
});

test('importScene runs a module again only once it has changed', () => {
  const { write, node } = project();
  write('a.mjs', `${FADE}\nconsole.log('run');`);
  const program = `import { appendFileSync } from 'node:fs'; import { importAnimation, importScene } from 'retroray';
    await importScene('a.mjs');
    console.log((await importAnimation('a.mjs')).count);
    appendFileSync('a.mjs', ';');
    console.log((await importScene('a.mjs', { at: 0.5 })).scene.background[0]);`;
  expect(node('use.mjs', program)).toBe('run\n3\nrun\n0.5\n');
});

test('--watch follows what a module imports and requires, through a fault', async () => {
  const { write, folder, png } = workspace();
  write(
    'a.mjs',
    `${IMPORT}import red from './red.mjs'; import green from './green.cjs';
    export default buildScene(sphere(), { background: [red, green, 0] });`,
  );
  write('red.mjs', 'export default 0;');
  write('green.cjs', "module.exports = require('./level.cjs');");
  write('level.cjs', 'module.exports = 0;');
  const args = [CLI, ...'a.mjs --watch --threads 1 -o a.png --size 16x8'.split(' ')];
  const { output } = launch(process.execPath, args, { cwd: folder, env: HEADLESS });
  const expectSky = (color) =>
    eventually(() => expect(pixelAt(png('a.png'), 0, 0), output.stderr).toEqual(color));
  await expectSky([0, 0, 0]);
  write('red.mjs', 'export default (;');
  await eventually(() => expect(output.stderr).toContain('red.mjs:1:17'));
  write('red.mjs', 'export default 1;');
  await expectSky([255, 0, 0]);
  write('level.cjs', 'module.exports = 1;');
  await expectSky([255, 255, 0]);
});
