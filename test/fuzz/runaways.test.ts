import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { packagePath } from '../../src/package-path';
import { RUNAWAYS } from './runaways';

/** The others take seconds each to reach their limit, and so run only under `npm run test:limits`. */
const QUICK =
  /^(idle|stuck|separators|self|size|screen|nested|level|fractals|corners|field|mesh|layers|textures|brackets|macro|vertices|instances|strings?|arrays)\./;
const names = Object.keys(RUNAWAYS).filter((name) => import.meta.env.MODE === 'limits' || QUICK.test(name));

const cwd = mkdtempSync(join(tmpdir(), 'retroray-limits-'));
writeFileSync(
  join(cwd, 'peak.cjs'),
  "process.on('exit', () => console.log(process.resourceUsage().maxRSS));",
);
afterAll(() => rmSync(cwd, { recursive: true }));

function expectRefusal(name, reason, ...nodeOptions) {
  writeFileSync(join(cwd, name), RUNAWAYS[name]);
  const command = ['-r', './peak.cjs', packagePath('dist', 'cli.cjs'), name, '-o', 'a.png', '--threads', '1'];
  const { status, stdout, stderr } = spawnSync(process.execPath, [...nodeOptions, ...command], {
    cwd,
    encoding: 'utf8',
    timeout: 55_000,
    killSignal: 'SIGKILL',
  });
  expect(stderr).toMatch(reason);
  expect(status).toBe(1);
  expect(Number.parseInt(stdout, 10)).toBeLessThan(2 ** 21);
}

test.each(names)('%s is refused within 2 GB, with the name of a limit', (name) =>
  expectRefusal(name, /limit of \d[^\n]*\n$/),
);

test.each(['shapes.pov', 'loose.pov', 'unions.pov', 'cutaway.pov', 'surfaces.pov'])(
  '%s is refused before the heap of a small machine is full',
  (name) => expectRefusal(name, /limit of Node's heap, 256 MB[^\n]*\n$/, '--max-old-space-size=256'),
);
