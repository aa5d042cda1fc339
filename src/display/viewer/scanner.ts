import type { Size } from '../../picture/framebuffer';
import type { LineRange } from '../../picture/line-range';
import type { Appearance, Signal } from '../appearance';
import { Painter } from '../monitor/painter';
import type { Sdl } from '../sdl';

/** 60 / 1.001 in NTSC. */
const FIELDS_PER_SECOND = { ntsc: 59.94, pal: 50 };

/** A frame for each field. Each is painted once, and after that only where the picture changes. */
export class Scanner {
  readonly fieldCount: 1 | 2;
  private readonly fieldMs: number;
  private readonly painter: Painter;
  private readonly staleRows: (LineRange | undefined)[] = [];

  constructor(
    private readonly sdl: Sdl,
    appearance: Appearance,
    readonly size: Size,
  ) {
    const { mode, interlace = 'steady' } = appearance;
    this.fieldCount = interlace === 'steady' ? 1 : 2;
    this.fieldMs = mode?.machine === 'amiga' ? 1000 / FIELDS_PER_SECOND[mode.standard] : Infinity;
    this.painter = new Painter(appearance, size);
    for (let slot = 0; slot < this.fieldCount; slot++) sdl.createFrame(slot, size.width, size.height);
  }

  /** Returns false if the picture is as it was. */
  load(signal: Signal): boolean {
    const rows = this.painter.load(signal);
    if (!rows) return false;
    for (let slot = 0; slot < this.fieldCount; slot++) {
      const stale = this.staleRows[slot] ?? rows;
      this.staleRows[slot] = { first: Math.min(stale.first, rows.first), end: Math.max(stale.end, rows.end) };
    }
    return true;
  }

  /** Fields follow the clock, not the desktop's refresh, so one that is late does not slow the rest. */
  fieldAt(ms: number): 0 | 1 {
    return (Math.floor(ms / this.fieldMs) % this.fieldCount) as 0 | 1;
  }

  msToNextField(ms: number): number {
    return this.fieldCount === 1 ? Infinity : this.fieldMs - (ms % this.fieldMs);
  }

  draw(field: 0 | 1): void {
    const rows = this.staleRows[field];
    if (rows) {
      this.painter.paint(this.fieldCount === 1 ? 'woven' : field, rows);
      const rowBytes = this.size.width * 4;
      this.sdl.upload(
        field,
        rows.first,
        this.painter.pixels.subarray(rows.first * rowBytes, rows.end * rowBytes),
      );
      this.staleRows[field] = undefined;
    }
    this.sdl.draw(field, { x: 0, y: 0, ...this.size });
  }
}
