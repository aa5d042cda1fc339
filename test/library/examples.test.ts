import { copyFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { encodePict } from '../../src/index';
import { packagePath } from '../../src/package-path';
import { workspace } from '../cli/workspace';
import { examplesOf } from '../support/doc-examples';
import { blockPsnr, readPng } from '../support/pictures';
import { tinyFont } from '../support/tiny-font';
import { project } from './project';

const examples = examplesOf('library.md');
const LOGO = { width: 2, height: 1, rgb: Uint8Array.of(255, 0, 0, 0, 0, 255) };
const TSX = packagePath('node_modules/tsx/dist/loader.mjs');

test('the page has both programs and scene modules', () => {
  expect(new Set(examples.map(({ code }) => code.includes('export default'))).size).toBe(2);
});

test.for(examples)('example %# of docs/library.md makes what it says', ({ language, code }) => {
  const { node, write, path, run, png, info } = project();
  write('font.ttf', tinyFont());
  write('logo.pict', encodePict({ ...LOGO, mode: { machine: 'mac' }, encoding: 'direct', depth: 24 }));
  copyFileSync(packagePath('samples/lamp.mjs'), path('lamp.mjs'));
  if (code.includes('export default')) {
    write('example.mjs', code);
    run('example.mjs -o seen.png --size 64x48 --threads 1');
    expect(new Set(png('seen.png').rgb).size).toBeGreaterThan(10);
    return;
  }
  const printed = node(`example.m${language}`, code, ...(language === 'ts' ? ['--import', TSX] : []));
  const [, saved] = /(?:save|writeAnim)\(\s*'(.*?)'/.exec(code) ?? [];
  if (saved) expect(info(saved).format.toLowerCase()).toBe(saved.split('.')[1]);
  else expect(printed).toMatch(/100%\n$/);
});

test.for(['wireframe', 'painter', 'zbuffer', 'trace'])(
  "the page's %s lamp is what the sample gives",
  (renderer) => {
    const { run, png } = workspace();
    const options = `--renderer ${renderer} ${renderer === 'zbuffer' ? '--smooth ' : ''}-o lamp.png --size 280x210`;
    run([packagePath('samples/lamp.mjs'), ...options.split(' ')]);
    expect(
      blockPsnr(png('lamp.png'), readPng(packagePath(`docs/images/lamp-${renderer}.png`))),
    ).toBeGreaterThan(35);
  },
);
