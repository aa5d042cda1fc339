// FORM ANIM, as Sparta and Aegis defined it in 1988: a whole ILBM, and then a FORM ILBM with a delta for each frame.
// Players flip between two buffers, so a delta changes the frame before the last.
import { isDeepStrictEqual } from 'node:util';
import { LimitError, OptionError } from '../../runtime/errors';
import { linePaletteAt } from '../../screen/registers';
import type { CodedScreen, Screen, TimedScreen } from '../../screen/screen';
import { ascii, longs } from '../fields';
import { chunk, form } from '../iff';
import { ilbmChunks } from '../ilbm/encode';
import type { SourceOption } from '../source-note';
import { frameHeaderChunk, JIFFIES_A_SECOND, MAX_FRAMES, Operation, summaryChunk } from './header';
import { type Planes, planesOf } from './planes';
import { deltaChunk, MAX_HEIGHT } from './write-delta';

export interface AnimOptions extends SourceOption {
  /** Ends with copies of the first two frames, as Deluxe Paint does, so that players can loop. Default: true. */
  loop?: boolean;
}

interface Frame {
  screen: CodedScreen;
  planes: Planes;
  seconds: number;
}

const MAX_BYTES = 2 ** 31 - 1;

/** Encodes frames as they come, and keeps only four of them. */
export class AnimEncoder {
  private readonly opening: Frame[] = [];
  private latest: Frame[] = [];
  private count = 0;
  private length = 0;
  private elapsedSeconds = 0;
  private elapsedJiffies = 0;

  constructor(private readonly options: AnimOptions = {}) {}

  /** The next bytes of the file. */
  add({ screen, seconds }: TimedScreen): Uint8Array {
    checkForAnim(screen);
    if (this.count > 0 && !haveOneLayout(screen, this.opening[0].screen))
      throw new OptionError(`frame ${this.count} has another size or screen mode than the first`);
    if (++this.count > MAX_FRAMES) throw new LimitError(`an ANIM has at most ${MAX_FRAMES} frames`);
    const frame = { screen, planes: planesOf(screen), seconds };
    if (this.opening.length < 2) this.opening.push(frame);
    if (this.count > 1) return this.counted(this.delta(frame));
    this.latest = [frame, frame];
    return this.counted(this.head(1 / seconds));
  }

  /** The last bytes of the file, and those that must now replace its first. */
  finish(): { tail: Uint8Array; head: Uint8Array } {
    if (this.count === 0) throw new OptionError('an ANIM needs at least one frame');
    const fps = this.count / (this.elapsedSeconds + this.latest[1].seconds);
    const [first, second = first] = this.opening;
    const copies = this.options.loop === false ? [] : [first, second];
    const tail = this.counted(Buffer.concat(copies.map((frame) => this.delta(frame))));
    return { tail, head: this.head(fps) };
  }

  private head(fps: number): Uint8Array {
    const [{ screen, seconds }] = this.opening;
    const delay = Math.max(1, Math.round(seconds * JIFFIES_A_SECOND));
    const chunks = ilbmChunks(screen, { source: this.options.source }).toSpliced(
      -1,
      0,
      summaryChunk({ count: this.count, fps: Math.min(fps, JIFFIES_A_SECOND) }),
      frameHeaderChunk(Operation.body, screen, 0, delay),
    );
    return Buffer.concat([ascii('FORM'), longs(this.length - 8), ascii('ANIM'), form('ILBM', chunks)]);
  }

  private delta(frame: Frame): Uint8Array {
    const [older, previous] = this.latest;
    this.latest = [previous, frame];
    // Rounding the running time, and not each delay, keeps a speed such as 25 frames a second.
    this.elapsedSeconds += previous.seconds;
    const delay = Math.max(
      1,
      Math.round(this.elapsedSeconds * JIFFIES_A_SECOND + 1e-6) - this.elapsedJiffies,
    );
    this.elapsedJiffies += delay;
    const { screen } = frame;
    // A player may keep one palette, or one with each buffer.
    const hasNewColors = [older, previous].some((other) =>
      Buffer.compare(other.screen.palette, screen.palette),
    );
    return form('ILBM', [
      frameHeaderChunk(Operation.byteColumns, screen, this.elapsedJiffies, delay),
      ...(hasNewColors ? [chunk('CMAP', [linePaletteAt(screen, 0)])] : []),
      deltaChunk(older.planes, frame.planes, screen),
    ]);
  }

  private counted(bytes: Uint8Array): Uint8Array {
    this.length += bytes.length;
    if (this.length > MAX_BYTES) throw new LimitError('the ANIM is past the limit of 2 GB for an IFF file');
    return bytes;
  }
}

/** A whole ANIM in memory, with operation 5. */
export function encodeAnim(frames: Iterable<TimedScreen>, options?: AnimOptions): Uint8Array {
  const encoder = new AnimEncoder(options);
  const pieces = Array.from(frames, (frame) => encoder.add(frame));
  const { head, tail } = encoder.finish();
  return Buffer.concat([head, ...pieces.slice(1), tail]);
}

export function haveOneLayout(a: Screen, b: Screen): boolean {
  return (['width', 'height', 'depth', 'encoding', 'mode'] as const).every((key) =>
    isDeepStrictEqual(a[key], b[key]),
  );
}

/** Why an ANIM cannot hold such a screen, if it cannot. */
export function animObstacle(encoding: Screen['encoding'], isSliced: boolean): string | undefined {
  if (encoding === 'direct') return 'an ANIM needs a palette, EHB or HAM';
  return isSliced ? 'an ANIM cannot change colours between lines, as sliced HAM does' : undefined;
}

function checkForAnim(screen: Screen): asserts screen is CodedScreen {
  const obstacle = animObstacle(screen.encoding, 'linePalettes' in screen && Boolean(screen.linePalettes));
  if (obstacle) throw new OptionError(obstacle);
  if (screen.height > MAX_HEIGHT) throw new LimitError(`an ANIM has at most ${MAX_HEIGHT} lines`);
}
