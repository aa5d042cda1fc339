// The declarations of src/index.ts, in dist/types.
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';

const EMITTED = 'build/types';
const PUBLISHED = 'dist/types';

export function buildTypes(): void {
  for (const folder of [EMITTED, PUBLISHED]) rmSync(folder, { recursive: true, force: true });
  tsc('--project', 'scripts/tsconfig.types.json', '--outDir', EMITTED);

  // Most modules are internal: keep those that the public declarations reach.
  const reached = tsc(
    '--ignoreConfig',
    '--listFilesOnly',
    '--module',
    'preserve',
    join(EMITTED, 'index.d.ts'),
  );
  for (const file of reached.trim().split(/\r?\n/)) {
    const name = relative(EMITTED, file);
    if (!name.startsWith('..')) cpSync(file, join(PUBLISHED, name));
  }
  // They describe a CommonJS bundle, and only CommonJS lets their imports go without extensions.
  writeFileSync(join(PUBLISHED, 'package.json'), '{ "type": "commonjs" }\n');
}

function tsc(...args: string[]): string {
  return execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...args], { encoding: 'utf8' });
}
