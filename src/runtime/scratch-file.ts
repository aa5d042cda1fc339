import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { unfinishedName } from './whole-file';

/** Records that wait on a disk. The file has no name, so nothing is left of it however the process ends. */
export class ScratchFile implements Iterable<Uint8Array> {
  private readonly file: number;
  private readonly lengths: number[] = [];

  constructor(folder: string) {
    const path = unfinishedName(folder);
    this.file = openSync(path, 'wx+');
    unlinkSync(path);
  }

  add(record: Uint8Array): void {
    writeFileSync(this.file, record);
    this.lengths.push(record.length);
  }

  *[Symbol.iterator](): Generator<Uint8Array> {
    let start = 0;
    for (const length of this.lengths) {
      const record = new Uint8Array(length);
      start += readSync(this.file, record, 0, length, start);
      yield record;
    }
  }

  close(): void {
    closeSync(this.file);
  }
}
