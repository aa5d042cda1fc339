import type { Notify } from '../runtime/errors';
import type { TextScanner } from './text-scanner';

/** Counts shapes that have no area, to name them once. */
export class EmptyShapes {
  private count = 0;
  private firstOffset = 0;

  constructor(private readonly scanner: TextScanner) {}

  add(offset: number): void {
    if (this.count++ === 0) this.firstOffset = offset;
  }

  report(notify?: Notify): void {
    if (this.count === 0) return;
    const others = this.count > 1 ? ` (nor are ${this.count - 1} more like it)` : '';
    notify?.(`${this.scanner.placeOf(this.firstOffset)}: this shape has no area and is not drawn${others}`);
  }
}
