import { posix } from 'node:path';
import { LimitError } from '../../../runtime/errors';
import type { NamedFile } from '../../named-files';
import { MAX_WRITTEN_MEGABYTES } from './limits';

export interface WrittenFile {
  path: string;
  pieces: Uint8Array[];
}

const keyOf = (name: string): string => posix.normalize(name.replaceAll('\\', '/')).toLowerCase();

/** What a scene has written. It can include or read that again, but nothing reaches the disk. */
export class WrittenFiles {
  private readonly files = new Map<string, WrittenFile>();
  private bytes = 0;

  open(path: string, earlier: Uint8Array | undefined): WrittenFile {
    const file = { path, pieces: earlier ? [earlier] : [] };
    this.files.set(keyOf(path), file);
    return file;
  }

  append(file: WrittenFile, text: string, where: { place: string }): void {
    this.bytes += text.length;
    if (this.bytes > MAX_WRITTEN_MEGABYTES * 2 ** 20)
      throw new LimitError(`${where.place}: the scene writes past the limit of ${MAX_WRITTEN_MEGABYTES} MB`);
    file.pieces.push(Buffer.from(text));
  }

  find(name: string, extensions: readonly string[]): NamedFile | undefined {
    if (this.files.size === 0) return undefined;
    const file = ['', ...extensions].map((ending) => this.files.get(keyOf(name + ending))).find(Boolean);
    if (!file) return undefined;
    if (file.pieces.length !== 1) file.pieces = [Buffer.concat(file.pieces)];
    return { path: file.path, bytes: file.pieces[0] };
  }
}
