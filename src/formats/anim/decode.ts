import { FormatError, type Notify, OptionError } from '../../runtime/errors';
import { isOnRgb12Grid, registerCount } from '../../screen/registers';
import type { CodedScreen, Screen, TimedScreen } from '../../screen/screen';
import { asBuffer, hasTag } from '../byte-reader';
import { formChunks, type IffChunk, nestedChunks } from '../iff';
import { readBody } from '../ilbm/body';
import { decodeIlbmChunks, readPalette } from '../ilbm/decode';
import { type BitmapHeader, readHeader } from '../ilbm/header';
import { DEFAULT_FPS, JIFFIES_A_SECOND, Operation, readFrameHeader, readSummary } from './header';
import { codesOf, copyOf, type Planes, planesOf } from './planes';
import { applyDelta } from './read-delta';

/** What a player has on show. Its planes are drawn over two frames later. */
interface Shown {
  planes: Planes;
  palette: Uint8Array;
}

const SOUND_CHUNKS = ['SXHD', 'SBDY', 'SCTL', 'FORM'];

/** An ANIM of operation 5 or 7. It is checked whole when it is opened, and its frames are decoded as they are wanted. */
export class Anim {
  readonly first: CodedScreen;
  /** The frames in the file, with any copies of the first two that make it loop. */
  readonly storedCount: number;
  /** How long each frame that is played stays on show. */
  readonly durations: readonly number[];
  readonly operations: readonly number[];
  private readonly stored: IffChunk[][];
  private readonly header: BitmapHeader;

  constructor(file: Uint8Array, notify?: Notify) {
    this.stored = storedFrames(file, notify);
    this.storedCount = this.stored.length;
    const { screen } = decodeIlbmChunks(this.stored[0], false, notify);
    if (screen.encoding === 'direct') throw new FormatError('the ANIM has 24 planes; retroray reads 1 to 8');
    this.first = screen;
    this.header = readHeader(dataOf(this.stored[0], 'BMHD') ?? new Uint8Array());

    const summaryData = dataOf(this.stored[0], 'DPAN');
    const summary = summaryData && readSummary(summaryData);
    const count = this.storedCount - (this.endsWithCopies(summary?.count) ? 2 : 0);
    const headers = this.stored
      .map((chunks) => dataOf(chunks, 'ANHD'))
      .map((data) => data && readFrameHeader(data));
    this.operations = [...new Set(headers.slice(1).flatMap((header) => header?.operation ?? []))];
    // A frame lasts for the next one's delay. The last has none to follow it, so it takes its own.
    this.durations = Array.from({ length: count }, (_, index) => {
      const delay = (headers[index + 1] ?? headers[index])?.delay;
      return delay ? delay / JIFFIES_A_SECOND : 1 / (summary?.fps || DEFAULT_FPS);
    });
  }

  get count(): number {
    return this.durations.length;
  }

  get seconds(): number {
    return this.durations.reduce((sum, seconds) => sum + seconds, 0);
  }

  /** The frames as they are played. */
  *frames(): Generator<TimedScreen> {
    let index = 0;
    for (const screen of this.storedScreens()) {
      yield { screen, seconds: this.durations[index] };
      if (++index === this.count) return;
    }
  }

  screenOf(frame: number): Screen {
    let index = 0;
    for (const { screen } of this.frames()) if (index++ === frame) return screen;
    throw new OptionError(`there is no frame ${frame}: the ANIM has 0 to ${this.count - 1}`);
  }

  *storedScreens(): Generator<CodedScreen> {
    const { first } = this;
    for (const { planes, palette } of this.play()) {
      const registerBits = isOnRgb12Grid(palette) ? first.registerBits : 8;
      yield { ...first, palette, registerBits, codes: codesOf(planes, first) };
    }
  }

  /** Deluxe Paint adds the copies, and Personal Paint does not. */
  private endsWithCopies(statedCount?: number): boolean {
    const { storedCount } = this;
    const ends: Buffer[] = [];
    let index = 0;
    for (const { planes, palette } of this.play()) {
      if (index < 2 || index >= storedCount - 2) ends.push(Buffer.concat([palette, ...planes]));
      index++;
    }
    const mayLoop =
      statedCount === storedCount - 2 ? storedCount > 2 : storedCount > 3 && statedCount !== storedCount;
    return mayLoop && ends.slice(-2).every((copy, i) => copy.equals(ends[i]));
  }

  private *play(): Generator<Shown> {
    let front: Shown = { planes: planesOf(this.first), palette: this.first.palette };
    let back = copyOf(front.planes);
    yield front;
    for (let index = 1; index < this.storedCount; index++) {
      try {
        [front, back] = [this.drawn(this.stored[index], front, back), front.planes];
      } catch (error) {
        throw error instanceof FormatError
          ? new FormatError(`frame ${index} of the ANIM: ${error.message}`)
          : error;
      }
      yield front;
    }
  }

  private drawn(chunks: IffChunk[], front: Shown, back: Planes): Shown {
    const [colors, headerData, delta, body] = ['CMAP', 'ANHD', 'DLTA', 'BODY'].map((id) =>
      dataOf(chunks, id),
    );
    const palette = colors?.length ? this.withColors(front.palette, colors) : front.palette;
    const header = headerData && readFrameHeader(headerData);
    if (body && (header?.operation ?? Operation.body) === Operation.body) {
      const own = dataOf(chunks, 'BMHD');
      const { masking, compression } = own ? readHeader(own) : this.header;
      const { samples: codes } = readBody(body, { ...this.header, masking, compression }, false);
      return { planes: planesOf({ ...this.first, codes }), palette };
    }
    const change = delta ?? body;
    if (!change?.length)
      return { planes: header && !header.changesPrevious ? back : copyOf(front.planes), palette };
    if (!header) throw new FormatError('it has no ANHD chunk');
    const planes = header.changesPrevious ? copyOf(front.planes) : back;
    applyDelta(change, header, planes, this.first);
    return { planes, palette };
  }

  /** Registers that a frame's CMAP leaves out keep their colours. */
  private withColors(palette: Uint8Array, colorMap: Uint8Array): Uint8Array {
    const colors = readPalette(colorMap, this.header, registerCount(this.first));
    return Uint8Array.from([...colors, ...palette.subarray(colors.length)]);
  }
}

/** Where one picture is wanted of an ANIM. */
export function decodeFirstFrame(file: Uint8Array, notify?: Notify): { screen: CodedScreen } {
  const { first, count } = new Anim(file, notify);
  if (count > 1) notify?.(`only the first of its ${count} frames is used`);
  return { screen: first };
}

function dataOf(chunks: IffChunk[], id: string): Uint8Array | undefined {
  return chunks.find((chunk) => chunk.id === id)?.data;
}

function storedFrames(file: Uint8Array, notify?: Notify): IffChunk[][] {
  const forms = [...formChunks(file)].filter(({ id }) => id === 'FORM');
  const pictures = forms.filter(({ data }) => hasTag(data, 0, 'ILBM'));
  if (pictures.length === 0)
    throw new FormatError('the ANIM has no frames: it is cut short, or holds no picture');
  const whole = pictures.filter(({ isCutShort }, index) => index === 0 || !isCutShort);
  const frames = whole.map(({ data }) => [...nestedChunks(data)]);
  if (whole.length < pictures.length || file.length < 8 + asBuffer(file).readUInt32BE(4) - 1)
    notify?.(`the ANIM is cut short after frame ${whole.length - 1}`);
  const hasSound = frames.some((chunks) => chunks.some(({ id }) => SOUND_CHUNKS.includes(id)));
  if (hasSound || forms.some(({ data }) => hasTag(data, 0, '8SVX'))) notify?.('its sound is left out');
  return frames;
}
