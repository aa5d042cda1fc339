// The libraries that do this take a short write, which is how a full disk first shows, for a whole one. They also
// listen for signals, which holds Ctrl-C back during all synchronous work.
import {
  closeSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

/** The file appears whole or not at all. One that was there keeps its permissions, and links to it still hold. */
export function writeWhole(path: string, contents: string | Uint8Array): void {
  fillWhole(path, (file) => writeFileSync(file, contents));
}

/** The same, for contents that are written to a file descriptor in pieces. */
export function fillWhole(path: string, fill: (file: number) => void): void {
  const earlier = statSync(path, { throwIfNoEntry: false });
  const target = earlier ? realpathSync(path) : path;
  const unfinished = unfinishedName(dirname(target));
  try {
    const file = openSync(unfinished, 'wx');
    try {
      if (earlier) keepAccess(file, earlier);
      fill(file);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(unfinished, target);
  } catch (error) {
    rmSync(unfinished, { force: true });
    throw Object.assign(error as Error, { path });
  }
}

export function unfinishedName(folder: string): string {
  return join(folder, `retroray-${Math.random().toString(36).slice(2)}.unfinished`);
}

function keepAccess(file: number, { mode, uid, gid }: Stats): void {
  try {
    fchmodSync(file, mode);
    fchownSync(file, uid, gid);
  } catch {
    // A FAT disk has neither, and only root may give a file away.
  }
}
