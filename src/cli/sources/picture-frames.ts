// Pictures, and the frames of ANIMs, as one animation.
import { dirname } from 'node:path';
import {
  Anim,
  animObstacle,
  DEFAULT_FPS,
  detectPictureFormat,
  haveOneLayout,
  MAX_FRAMES,
} from '../../api/formats';
import { ScratchFile } from '../../api/system';
import {
  type DecodedPicture,
  type Framebuffer,
  LimitError,
  OptionError,
  type Screen,
  type Size,
} from '../../index';
import type { InputFile } from '../input/file';
import { kindOf } from '../input/kind';
import { concerning, say, sayAbout } from '../messages';
import { chooseColors } from '../options/color-choice';
import type { Options } from '../options/options';
import { namesColors } from '../options/screen-choice';
import type { Destination } from '../output/encode';
import type { OutputFormat } from '../output/format';
import { type Film, folded, mapped } from './film';
import { checkPictureOptions, decodeInput, type PlacedPicture, placePicture } from './picture';

/** Reads the inputs again each time, so that only one is in memory. */
export type Inputs = () => AsyncIterable<InputFile> | Iterable<InputFile>;

interface Frame extends PlacedPicture {
  path: string;
  isOfAnim: boolean;
  seconds: number;
}

export async function readPictureFrames(
  inputs: Inputs,
  options: Options,
  { output, format }: Destination,
): Promise<Film> {
  const start = performance.now();
  const all = (): AsyncGenerator<Frame> => placedFrames(inputs, options, format);
  const filmOf = (frames: Film['frames'], durations: number[]): Film => {
    if (durations.length < (options.frames ?? 0)) say(`there are only ${durations.length} frames`);
    const numbers = durations.map((_, frame) => frame + (options.firstFrame ?? 0));
    return { frames, numbers, durations, readMs: performance.now() - start };
  };
  const kept = await keptDurations(all(), format);
  if (kept) return filmOf(screensOf(all()), kept);

  // The palette needs to see every frame before the first is saved, so they wait on the disk.
  const waiting = new ScratchFile(dirname(output));
  const durations: number[] = [];
  let opening: { size: Size; colors: Awaited<ReturnType<typeof chooseColors>> } | undefined;
  for await (const frame of all()) {
    opening ??= {
      colors: await chooseColors(withOwnColors(options, frame.keptScreen, format), format, frame.mode),
      size: { width: frame.picture.width, height: frame.picture.height },
    };
    checkSize(frame, opening.size);
    await concerning(output, () => waiting.add(frame.picture.rgb));
    durations.push(frame.seconds);
  }
  const pictures = (size: Size): Iterable<Framebuffer> => mapped(waiting, (rgb) => ({ ...size, rgb }));
  const frames = opening ? folded(pictures(opening.size), opening.colors, options) : [];
  return { ...filmOf(frames, durations), cleanUp: () => waiting.close() };
}

async function* placedFrames(inputs: Inputs, options: Options, format: OutputFormat): AsyncGenerator<Frame> {
  let count = 0;
  let label: string | undefined;
  for await (const input of inputs()) {
    const { path } = input;
    if (kindOf(input).kind !== 'picture')
      throw new OptionError(`${path} is not a picture, so it cannot be a frame`);
    // What is said of every frame alike is said of the first.
    label ??= path;
    checkPictureOptions(label, options, format);
    for (const { decoded, seconds } of await picturesIn(input, options)) {
      if (++count > MAX_FRAMES)
        throw new LimitError(`the pictures are past the limit of ${MAX_FRAMES} frames`);
      const placed = placePicture(label, decoded, options, format);
      yield {
        ...placed,
        path,
        isOfAnim: decoded.format === 'ANIM',
        seconds: options.fps ? 1 / options.fps : seconds,
      };
      if (count === options.frames) return;
    }
  }
}

async function picturesIn(
  input: InputFile,
  options: Options,
): Promise<Iterable<{ decoded: DecodedPicture; seconds: number }>> {
  const { path, bytes } = input;
  if (detectPictureFormat(bytes) !== 'ANIM')
    return [{ decoded: await decodeInput(input, options), seconds: 1 / DEFAULT_FPS }];
  const anim = await concerning(path, () => new Anim(bytes, sayAbout(path)));
  return mapped(anim.frames(), ({ screen, seconds }) => ({ decoded: { format: 'ANIM', screen }, seconds }));
}

/** Gives nothing unless every frame can be saved as the screen that it is. Only an ANIM's own fades are kept. */
async function keptDurations(
  frames: AsyncIterable<Frame>,
  format: OutputFormat,
): Promise<number[] | undefined> {
  const durations: number[] = [];
  let before: Frame | undefined;
  for await (const frame of frames) {
    const { keptScreen: screen } = frame;
    if (!screen) return undefined;
    if (format === 'anim') {
      const earlier = before?.keptScreen ?? screen;
      const isFade = frame.isOfAnim && frame.path === before?.path;
      if (!suitsAnim(screen) || !haveOneLayout(screen, earlier)) return undefined;
      if (!isFade && Buffer.compare(paletteOf(screen), paletteOf(earlier)) !== 0) {
        say('the pictures have different palettes, so one is chosen for them all');
        return undefined;
      }
    }
    before = frame;
    durations.push(frame.seconds);
  }
  return durations;
}

async function* screensOf(frames: AsyncIterable<Frame>): AsyncGenerator<Screen> {
  for await (const { keptScreen } of frames) if (keptScreen) yield keptScreen;
}

function suitsAnim(screen: Screen): boolean {
  return !animObstacle(screen.encoding, 'linePalettes' in screen);
}

function paletteOf(screen: Screen): Uint8Array {
  return 'palette' in screen ? screen.palette : new Uint8Array();
}

/** Amiga pictures that only need a palette in common stay in the mode of the first. */
function withOwnColors(options: Options, screen: Screen | undefined, format: OutputFormat): Options {
  if (format !== 'anim' || !screen || screen.encoding === 'direct' || namesColors(options)) return options;
  const { encoding, depth, registerBits } = screen;
  const colors = {
    ham: depth > 6 ? { ham8: true } : { ham: true },
    ehb: { ehb: true },
    indexed: { colors: 2 ** depth },
  };
  return { ...options, ...colors[encoding], aga: registerBits === 8 || undefined };
}

function checkSize({ path, picture }: Frame, { width, height }: Size): void {
  if (picture.width === width && picture.height === height) return;
  throw new OptionError(
    `${path} is ${picture.width}x${picture.height}, but the first frame ${width}x${height}: --size gives them one size`,
  );
}
