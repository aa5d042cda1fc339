// Installs the build tools and builds, each only if stale. Plain JavaScript, since it runs before the tools exist.
import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';

const SOURCE_FOLDERS = ['src', 'scripts', 'native-bindings/src'];
const SETTINGS_FILES = ['package.json', 'package-lock.json', 'tsconfig.json'];
const STAMP = 'dist/.built';

// The npm that runs this script hands its own options down, and each of these would spoil the install.
const NPM_CI = [
  'npm ci --prefix . --global=false --location=project --dry-run=false',
  '--include=dev --include=optional --ignore-scripts --no-audit --no-fund',
].join(' ');

process.chdir(join(import.meta.dirname, '..'));
const manifest = JSON.parse(readFileSync('package.json', 'utf8'));

if (!hasTools()) exitOnFailure(spawnSync(NPM_CI, { shell: true, stdio: ['ignore', 2, 2] }));
buildIfStale();
repairGlobalGitInstall();

function hasTools() {
  return Object.entries(manifest.devDependencies).every(([name, version]) => {
    const installed = join('node_modules', name, 'package.json');
    return existsSync(installed) && JSON.parse(readFileSync(installed, 'utf8')).version === version;
  });
}

function buildIfStale() {
  // A folder's own time changes when a file leaves it.
  const inputs = SOURCE_FOLDERS.flatMap((folder) =>
    ['.', ...readdirSync(folder, { recursive: true, encoding: 'utf8' })].map((name) => join(folder, name)),
  );
  const times = [...inputs, ...SETTINGS_FILES].map(
    (input) => statSync(input, { throwIfNoEntry: false })?.mtimeMs,
  );
  const stamp = times.join();
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stamp) return;

  exitOnFailure(
    spawnSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { stdio: ['ignore', 2, 2] }),
  );
  writeFileSync(STAMP, stamp);
}

/**
 * For a git URL, npm prepares a temporary clone with a nested install. In a global install that inherits the
 * global mode and links the clone into place, so the package would be unpacked into a folder that is then
 * deleted (npm/cli#8440). An empty folder in place of the link receives it instead.
 */
function repairGlobalGitInstall() {
  const { _PACOTE_NO_PREPARE_: isNestedInstall, npm_config_global_prefix: prefix } = process.env;
  if (!isNestedInstall || !prefix) return;
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', manifest.name);
  if (!existsSync(place) || realpathSync(place) !== realpathSync('.')) return;
  unlinkSync(place);
  mkdirSync(place);
}

/** @param {{ status: number | null }} result */
function exitOnFailure({ status }) {
  if (status !== 0) process.exit(status ?? 1);
}
