import type { FramePart } from '../formats/frame-part';
import { checkOneJob, type FramesRecord } from '../formats/part';
import type { Framebuffer } from '../picture/framebuffer';
import { type LineRange, linesWhere } from '../picture/line-range';

/** The frames that some parts of one job hold, in order. Each is read from the earliest part that has it, when it is wanted. */
export class Reel implements Iterable<Framebuffer> {
  readonly record: FramesRecord;
  readonly frames: readonly number[];
  readonly missing: readonly LineRange[];
  private readonly holders = new Map<number, FramePart>();

  constructor(parts: readonly FramePart[]) {
    checkOneJob(parts);
    this.record = parts[0].record;
    for (const part of parts.toReversed()) for (const frame of part.frames) this.holders.set(frame, part);
    this.frames = [...this.holders.keys()].sort((a, b) => a - b);
    this.missing = linesWhere(
      { first: 0, end: this.record.animation.count },
      (frame) => !this.holders.has(frame),
    );
  }

  *[Symbol.iterator](): Generator<Framebuffer> {
    for (const [frame, part] of [...this.holders].sort(([a], [b]) => a - b)) yield part.read(frame);
  }
}
