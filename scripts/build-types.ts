// The declarations of src/index.ts and src/api, in dist/types.
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { SUBPATHS } from './build-bundles';

const EMITTED = 'build/types';
const PUBLISHED = 'dist/types';

// The declarations describe a CommonJS bundle, and only CommonJS lets their imports go without extensions.
const MANIFEST = { type: 'commonjs', imports: { '#kernel/*': './kernel/*.d.ts' } };

export function buildTypes(): void {
  for (const folder of [EMITTED, PUBLISHED]) rmSync(folder, { recursive: true, force: true });
  tsc('--project', 'scripts/tsconfig.types.json', '--outDir', EMITTED);
  writeFileSync(join(EMITTED, 'package.json'), JSON.stringify(MANIFEST));
  for (const kernel of readdirSync('build').filter((name) => name.endsWith('.d.ts'))) {
    cpSync(join('build', kernel), join(EMITTED, 'kernel', kernel));
  }

  // Most modules are internal: keep those that the public declarations reach.
  const reached = tsc(
    '--ignoreConfig',
    '--listFilesOnly',
    '--module',
    'preserve',
    join(EMITTED, 'index.d.ts'),
    ...SUBPATHS.map((name) => join(EMITTED, 'api', `${name}.d.ts`)),
  );
  for (const file of reached.trim().split(/\r?\n/)) {
    const name = relative(EMITTED, file);
    if (!name.startsWith('..')) cpSync(file, join(PUBLISHED, name));
  }
  cpSync(join(EMITTED, 'package.json'), join(PUBLISHED, 'package.json'));
}

function tsc(...args: string[]): string {
  return execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...args], { encoding: 'utf8' });
}
