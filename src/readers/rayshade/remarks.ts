import type { Notify } from '../../runtime/errors';
import type { SourceFile } from './preprocessor/source-file';

/** Finding a remark's line takes a pass over its file. */
const MOST_SHOWN = 20;

export class Remarks {
  private count = 0;

  constructor(private readonly notify?: Notify) {}

  add(message: string, file: SourceFile, offset: number): void {
    if (++this.count <= MOST_SHOWN) this.notify?.(`${file.placeOf(offset)}: ${message}`);
  }

  /** Call at the end. */
  countUnshown(): void {
    if (this.count > MOST_SHOWN) this.notify?.(`${this.count - MOST_SHOWN} more remarks are not shown`);
  }
}
