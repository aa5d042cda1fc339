// Installs the build tools if they are missing, then builds. Plain JavaScript, since it runs before they exist.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');
const tsx = join(root, 'node_modules/tsx/dist/cli.mjs');

if (!existsSync(tsx)) execFileSync('npm', ['ci', '--ignore-scripts'], { cwd: root, stdio: 'inherit' });
execFileSync(process.execPath, [tsx, 'scripts/build.ts'], { cwd: root, stdio: 'inherit' });
