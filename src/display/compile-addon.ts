// One call to the C compiler builds the addon: no Python, no node-gyp and no downloads.
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { packagePath } from '../package-path';
import { noWindow } from './no-window';

export const ADDON_FOLDER = packagePath('native-bindings');
export const NODE_API_HEADERS = packagePath('dist', 'node-api');

const IS_MAC = process.platform === 'darwin';

// Every symbol is found in the running Node, so nothing is linked.
const LINK_FLAGS = IS_MAC
  ? ['-bundle', '-undefined', 'dynamic_lookup', '-arch', process.arch === 'x64' ? 'x86_64' : process.arch]
  : ['-shared', '-fPIC', '-nostdlib', '-fno-stack-protector'];

const COMPILER_ADVICE = IS_MAC
  ? 'run xcode-select --install'
  : 'install a C compiler (Debian: apt install gcc)';

/** The C files and their headers. */
export function addonSources(): string[] {
  const folder = join(ADDON_FOLDER, 'src');
  return readdirSync(folder)
    .sort()
    .map((name) => join(folder, name));
}

/** Where node-gyp-build looks for this machine's addon under `folder`. */
export function prebuildPath(folder: string): string {
  return join(folder, 'prebuilds', `${process.platform}-${process.arch}`, 'retroray.napi.node');
}

/** Builds `prebuildPath(folder)`, or throws a DisplayError. */
export async function compileAddon(folder: string): Promise<void> {
  if (process.platform === 'win32') {
    throw noWindow(`the addon is not built; run npx node-gyp rebuild in ${ADDON_FOLDER}`);
  }
  const output = prebuildPath(folder);
  try {
    mkdirSync(dirname(output), { recursive: true });
  } catch (error) {
    throw noWindow(`the addon has nowhere to be built (${(error as Error).message})`);
  }

  // Another process must never load half a file.
  const unfinished = `${output}.${process.pid}`;
  const sources = addonSources().filter((source) => source.endsWith('.c'));
  const flags = ['-O1', '-ffreestanding', '-fvisibility=hidden', '-I', NODE_API_HEADERS, ...LINK_FLAGS];
  try {
    await promisify(execFile)('cc', [...flags, ...sources, '-o', unfinished]);
  } catch (error) {
    const { code, stderr } = error as { code: unknown; stderr: string };
    const complaint = stderr.split('\n').find((line) => line.includes('error')) ?? stderr.split('\n')[0];
    const reason = code === 'ENOENT' ? 'there is no cc' : `cc failed (${complaint})`;
    throw noWindow(`the addon is not built and ${reason}; ${COMPILER_ADVICE}`);
  }
  renameSync(unfinished, output);
}
