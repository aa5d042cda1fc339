import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { expect } from 'vitest';
import { packagePath } from '../../src/package-path';
import { workspace } from '../cli/workspace';
import { HEADLESS } from '../support/command';

/** A folder whose programs can import the built package. */
export function project() {
  const space = workspace();
  mkdirSync(space.path('node_modules'));
  symlinkSync(packagePath(), space.path('node_modules/retroray'));
  /** The program must end by itself, and leave standard error empty. Gives what it printed. */
  const node = (name, code, ...flags) => {
    space.write(name, code);
    const options = { cwd: space.folder, env: HEADLESS, encoding: 'utf8', timeout: 55_000 };
    const { status, stdout, stderr } = spawnSync(process.execPath, [...flags, name], options);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    return stdout;
  };
  return { ...space, node };
}
