import { FramePart, type FramesRecord, Reel } from '../../api/formats';
import { createFramebuffer, describeLines } from '../../api/screens';
import { FormatError, type Framebuffer, OptionError } from '../../index';
import { concerning, say, sayAbout } from '../messages';
import { chooseColors } from '../options/color-choice';
import type { Options } from '../options/options';
import type { OutputFormat } from '../output/format';
import { type Film, folded, mapped } from './film';
import { placeTraced } from './strips';

export async function openReel(paths: readonly string[]): Promise<Reel> {
  const parts: FramePart[] = [];
  for (const path of paths) parts.push(await concerning(path, () => FramePart.open(path, sayAbout(path))));
  return new Reel(parts);
}

/** Stills can be saved of an unfinished animation, but no ANIM. */
export async function mergeFrames(
  reel: Reel,
  record: FramesRecord,
  path: string,
  options: Options,
  format: OutputFormat,
): Promise<Film> {
  const { frames, missing } = reel;
  if (format === 'part')
    throw new OptionError('parts of an animation are merged into an .anim or numbered stills');
  if (missing.length > 0) {
    const lack = `missing from every file: ${describeLines(missing, 'frame')}`;
    if (format === 'anim' || frames.length === 0) throw new FormatError(lack);
    say(lack);
  }
  const place = (picture: Framebuffer): ReturnType<typeof placeTraced> =>
    placeTraced(path, picture, record, options, format);
  const colors = await chooseColors(options, format, place(createFramebuffer(record)).mode);
  const { fps, firstNumber = 0 } = record.animation;
  return {
    frames: folded(
      mapped(reel, (picture) => place(picture).picture),
      colors,
      options,
    ),
    numbers: frames.map((frame) => frame + firstNumber),
    durations: frames.map(() => 1 / (options.fps ?? fps)),
    readMs: 0,
  };
}
