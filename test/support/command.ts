import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { packagePath } from '../../src/package-path';

export const CLI = packagePath('dist', 'cli.cjs');

/** The environment of a machine with no display. */
export const HEADLESS = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '', NODE_EXTRA_CA_CERTS: '' };

/** An empty folder that is removed when the test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'retroray-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs the built command line in `folder`, with no display. */
export function retroray(folder: string, args: string[], input?: string | Uint8Array) {
  return spawnSync(process.execPath, [CLI, ...args], { cwd: folder, env: HEADLESS, input, encoding: 'utf8' });
}
