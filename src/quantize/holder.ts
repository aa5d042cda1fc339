// Decides which pixels of a frame stay as an earlier frame showed them.

import type { Framebuffer, Size } from '../picture/framebuffer';
import { codesOf } from './color';
import type { Dither } from './options';
import type { Workspace } from './workspace';

/** A change frees the pixels this near it, which made up for its errors. HAM takes three to reach a colour. */
const REACH = { across: 3, down: 2 };
/** A change of so many levels in 255 is lost in a dither's grain. Smaller ones add up until they count. */
const TOLERANCE = 2;

/** An encoded picture: what each pixel shows, and the source that it was encoded for. */
interface Past {
  source: Uint8Array;
  shown: Uint32Array;
}

export class Holder {
  /** Going back to the first frame wherever it fits leaves no trail behind a moving thing, and no jump in a loop. */
  private first?: Past;
  private latest?: Past;
  private readonly sinceFirst: Changes;
  private readonly sinceLatest: Changes;

  constructor(
    private readonly workspace: Workspace,
    size: Size,
  ) {
    this.sinceFirst = new Changes(size);
    this.sinceLatest = new Changes(size);
  }

  get codes(): Uint8Array {
    return codesOf(this.latest?.shown ?? []);
  }

  /** Tells the kernel what to hold of the loaded frame. Returns false if it is all as it was. */
  plan({ width, height, rgb }: Framebuffer, dither: Dither): boolean {
    const tolerance = dither === 'none' ? 0 : TOLERANCE;
    const { first, latest, sinceFirst, sinceLatest } = this;
    if (!first || !latest) return true;
    if (!sinceLatest.find(rgb, latest.source, tolerance)) return false;
    sinceFirst.find(rgb, first.source, tolerance);

    const { pixels, isHeld, shown } = this.workspace.holds(width * height);
    for (let y = 0; y < height; y++) {
      const mayReturn = sinceLatest.hasLine[y];
      for (let at = y * width; at < (y + 1) * width; at++) {
        const past: Past | undefined =
          mayReturn && !sinceFirst.isNear[at] ? first : sinceLatest.isNear[at] ? undefined : latest;
        isHeld[at] = past ? 1 : 0;
        pixels[at] = (past ?? latest).shown[at];
        // The dither must see the errors of the pixels that it holds.
        if (past && dither === 'perceptual') shown[at] = pixels[at];
        if (past === latest) continue;
        for (let byte = at * 3; byte < at * 3 + 3; byte++) latest.source[byte] = (past?.source ?? rgb)[byte];
      }
    }
    return true;
  }

  /** Notes what the kernel made of the frame. */
  keep({ width, height, rgb }: Framebuffer): void {
    const shown = this.workspace.shown(width * height);
    this.first ??= { source: Uint8Array.from(rgb), shown: shown.slice() };
    this.latest ??= { source: Uint8Array.from(rgb), shown: shown.slice() };
    this.latest.shown.set(shown);
  }
}

/** Where two pictures differ. */
class Changes {
  readonly hasLine: Uint8Array;
  /** Within reach of a change, and on a line that has one. */
  readonly isNear: Uint8Array;

  constructor(private readonly size: Size) {
    this.isNear = new Uint8Array(size.width * size.height);
    this.hasLine = new Uint8Array(size.height);
  }

  /** Returns whether there is any change. */
  find(a: Uint8Array, b: Uint8Array, tolerance: number): boolean {
    const { hasLine, isNear } = this;
    const { width, height } = this.size;
    const differs = (i: number): boolean =>
      Math.max(Math.abs(a[i] - b[i]), Math.abs(a[i + 1] - b[i + 1]), Math.abs(a[i + 2] - b[i + 2])) >
      tolerance;
    isNear.fill(0);
    hasLine.fill(0);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const start = x;
        while (x < width && differs((y * width + x) * 3)) x++;
        if (x > start) this.markAround(y, start, x);
      }
    }
    for (let y = 0; y < height; y++) if (!hasLine[y]) isNear.fill(0, y * width, (y + 1) * width);
    return hasLine.includes(1);
  }

  private markAround(y: number, start: number, end: number): void {
    const { width, height } = this.size;
    const [left, right] = [Math.max(0, start - REACH.across), Math.min(width, end + REACH.across)];
    this.hasLine[y] = 1;
    for (let line = Math.max(0, y - REACH.down); line <= Math.min(height - 1, y + REACH.down); line++)
      this.isNear.fill(1, line * width + left, line * width + right);
  }
}
