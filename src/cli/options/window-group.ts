import { type Command, InvalidArgumentError, Option } from 'commander';
import { INTERLACES, type Look, MONITORS } from '../../api/window';
import type { Size } from '../../index';
import { parseSize } from './values';

export interface WindowOptions extends Pick<Look, 'monitor' | 'interlace'> {
  show?: boolean;
  windowed?: boolean;
  screenshot?: string;
  screenshotSize?: Size;
  watch?: boolean;
}

/** The options that say how a picture is shown, and nothing of what it holds. */
export const VIEWING_OPTIONS = [
  'show',
  'windowed',
  'monitor',
  'interlace',
  'screenshot',
  'screenshotSize',
  'gamma',
  'watch',
];

function parsePngName(text: string): string {
  if (!/\.png$/i.test(text)) throw new InvalidArgumentError('Expected a name that ends in .png.');
  return text;
}

export function addWindowOptions(command: Command): void {
  command
    .optionsGroup('Window:')
    .option('--show', 'show the picture, as is done when no output or screenshot is named')
    .option('--no-show', 'only save it')
    .option('--windowed', 'in a window, not full screen')
    .addOption(
      new Option('--monitor <name>', "default: 1084 for an Amiga's screen, mac for a Mac's").choices(
        MONITORS,
      ),
    )
    .addOption(
      new Option('--interlace <look>', 'full flicker can harm photosensitive people').choices(INTERLACES),
    )
    .option('--screenshot <file.png>', "save the monitor's picture, true to shape", parsePngName)
    .option('--screenshot-size <WxH>', 'the desktop that the screenshot is of', parseSize);
}

export function addWatchOption(command: Command): void {
  command
    .optionsGroup('Window:')
    .option('--watch', 'start again whenever the input, or a file it names, is saved');
}
