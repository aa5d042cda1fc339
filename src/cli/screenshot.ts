import { resolve } from 'node:path';
import { screenshot as monitorPicture, type Showable } from '../api/window';
import { encodePng, LimitError, OptionError } from '../index';
import type { Options } from './options/options';
import type { OutputFiles } from './output/files';

const LARGEST_SIDE = 8192;

/** Finds any fault in `--screenshot` before the long work, and keeps its name from other outputs. */
export async function reserveScreenshot(
  pictureCount: number,
  options: Options,
  outputs: OutputFiles,
): Promise<void> {
  const { screenshot, screenshotSize: size, output } = options;
  if (screenshot === undefined) {
    if (size) throw new OptionError('--screenshot-size needs --screenshot');
    return;
  }
  if (pictureCount > 1) throw new OptionError('--screenshot names one file, so it takes one input');
  if (output !== undefined && resolve(output) === resolve(screenshot)) {
    throw new OptionError('-o and --screenshot name the same file');
  }
  if (size && Math.max(size.width, size.height) > LARGEST_SIDE) {
    throw new LimitError(`--screenshot-size is past the limit of ${LARGEST_SIDE} pixels a side`);
  }
  await outputs.choose(screenshot, undefined, { output: screenshot });
}

export async function saveScreenshot(
  picture: Showable,
  options: Options,
  outputs: OutputFiles,
): Promise<void> {
  if (options.screenshot === undefined) return;
  const bytes = encodePng(await monitorPicture(picture, options, options.screenshotSize));
  await outputs.write([{ path: options.screenshot, bytes }]);
}
