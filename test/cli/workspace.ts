import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { packagePath } from '../../src/package-path';
import { retroray, scratchFolder } from '../support/command';
import { readPng } from '../support/pictures';

/** Quick to trace, with soft shadows and fuzz for randomness. */
export const BALL = `e 0 20 200  0 -30 -400  0 1 0
b .5 .3 .1  a .2
L 1 1 1  -80 120 150  200 15
s 0 .5 .3 1  0 0 0  0 0 0  .1 .3 .9  0 10 0  25
q 5 0 0 1  0 0 0  0 0 0  .3 .6 .4  -300 -16 200  600 0 0  0 0 -600
`;

/** A folder that holds ball.dat and cones.nff, and ways to run retroray in it. */
export function workspace() {
  const folder = scratchFolder();
  const path = (name) => join(folder, name);
  writeFileSync(path('ball.dat'), BALL);
  copyFileSync(packagePath('samples', 'cones.nff'), path('cones.nff'));
  const argumentsOf = (line) => (Array.isArray(line) ? line : line.split(' '));
  const run = (line, input?) => {
    const result = retroray(folder, argumentsOf(line), input);
    expect(result.status, result.stderr).toBe(0);
    return result;
  };
  return {
    folder,
    path,
    run,
    /** What a command that must fail says. */
    refusal(line) {
      const { status, stderr } = retroray(folder, argumentsOf(line));
      expect(status, stderr).toBe(1);
      expect(stderr).not.toMatch(/\n\s+at |internal error/);
      return stderr;
    },
    info: (name) => JSON.parse(run(['info', name, '--json']).stdout),
    read: (name) => readFileSync(path(name)),
    write: (name, data) => writeFileSync(path(name), data),
    png: (name) => readPng(path(name)),
    files: () => readdirSync(folder).sort(),
  };
}
