import type { FramePart } from '../formats/frame-part';
import { checkOneJob, type FramesRecord } from '../formats/part';
import { createFramebuffer, type Framebuffer } from '../picture/framebuffer';
import { type LineRange, linesWhere } from '../picture/line-range';

/** The frames that some parts of one job hold, in order, each from the earliest part that has it. */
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

  /** Each picture is good only until the next is asked for. */
  *[Symbol.iterator](): Generator<Framebuffer> {
    const picture = createFramebuffer(this.record);
    for (const frame of this.frames) {
      this.holders.get(frame)?.read(frame, picture);
      // A new object tells it from the last.
      yield { ...picture };
    }
  }
}
