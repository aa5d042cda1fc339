import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect } from 'vitest';
import { sceneFrom } from '../../../support/scenes';

export const folder = mkdtempSync(join(tmpdir(), 'retroray-objects-'));
afterAll(() => rmSync(folder, { recursive: true }));
export const SCENE = join(folder, 'scene.pov');

export const shown = (vector) => `#debug concat(vstr(3, ${vector}, " ", 0, 6), "\\n")\n`;
/** Adding 0 drops the sign of a term that has been rounded to nothing. */
const numbersIn = (lines) =>
  lines.filter((line) => /^-?\d/.test(line)).map((line) => line.split(' ').map((term) => Number(term) + 0));

/** The vectors that a scene prints. */
export async function printed(text) {
  const lines = [];
  await sceneFrom(SCENE, `#version 3.7;\n${text}`, { notify: (line) => lines.push(line) });
  return numbersIn(lines);
}

export function runPovray(text, ...options) {
  writeFileSync(SCENE, `#version 3.7;\n${text}`);
  const { status, stderr } = spawnSync('povray', [`+I${SCENE}`, '-D', '+WT1', '+Oout.png', ...options], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect(status, stderr.slice(-900)).toBe(0);
}

export function printedByPovray(text) {
  runPovray(text, '+W2', '+H2', '+GDdebug.txt');
  return numbersIn(readFileSync(join(folder, 'debug.txt'), 'utf8').split(/\r?\n/));
}

/** Where a ray meets an object, and the normal there. */
export function traced(object, origin, direction) {
  return printed(
    `#declare A = ${object} #declare N = <0, 0, 0>; ${shown(`trace(A, <${origin}>, <${direction}>, N)`)} ${shown('N')}`,
  );
}
