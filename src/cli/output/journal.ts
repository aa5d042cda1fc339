import { appendFileSync } from 'node:fs';
import type { Strip } from '../../api/screens';
import { writeWhole } from '../../api/system';

/** Quicker renders leave no file behind, and lose little if they are stopped. */
export const PATIENCE_MS = 2000;

/** A file that starts once a render has lasted a while, and then grows as lines are finished. */
export class Journal {
  isStarted = false;
  private readonly createdAt = performance.now();
  private waiting: Strip[];

  constructor(
    readonly path: string,
    private readonly header: () => Uint8Array,
    private readonly encodeLines: (strip: Strip) => Uint8Array,
    earlier: readonly Strip[],
  ) {
    this.waiting = [...earlier];
  }

  add(strip: Strip): void {
    this.waiting.push(strip);
  }

  /** Writes what is due. Returns true the first time that it does. */
  flush(): boolean {
    if (this.waiting.length === 0 || performance.now() - this.createdAt < PATIENCE_MS) return false;
    const records = this.waiting.map(this.encodeLines);
    this.waiting = [];
    if (this.isStarted) {
      appendFileSync(this.path, Buffer.concat(records));
      return false;
    }
    writeWhole(this.path, Buffer.concat([this.header(), ...records]));
    this.isStarted = true;
    return true;
  }
}
