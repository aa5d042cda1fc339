import { extname } from 'node:path';
import { FILE_FORMATS, type FileFormat, isNumbered, numberedName } from '../../api/formats';
import { OptionError } from '../../index';
import type { Options } from '../options/options';

export type OutputFormat = FileFormat;

/** Options that mean something for only one format. */
const FORMAT_OPTIONS: [option: string, format: OutputFormat, isGiven: (options: Options) => unknown][] = [
  ['--no-compress', 'ilbm', (options) => options.compress === false],
  ['--no-loop', 'anim', (options) => options.loop === false],
  ['--macbinary', 'pict', (options) => options.macbinary],
  ['--layout', 'raw', (options) => options.layout],
  ['--raw-palette', 'raw', (options) => options.rawPalette],
];

export function isAmigaFormat(format: OutputFormat): boolean {
  return format === 'ilbm' || format === 'anim' || format === 'adf' || format === 'raw';
}

/** Holds what a screen shows, and not the screen itself. */
export function isPlainFormat(format: OutputFormat): boolean {
  return format === 'png' || format === 'ppm';
}

export function holdsFrames(format: OutputFormat): boolean {
  return format === 'anim' || format === 'part';
}

export function namesMotion({ frames, fps, turntable }: Options): boolean {
  return (frames ?? fps ?? turntable) !== undefined;
}

/** `--frame` takes one still out of an animation. */
export function wantsFrames(options: Options): boolean {
  const isAnim = FILE_FORMATS.get(outputExtension(options).toLowerCase()) === 'anim';
  if (options.frame === undefined) return isAnim || namesMotion(options) || isNumbered(options.output ?? '');
  if (isAnim) throw new OptionError('--frame gives one still, and an ANIM holds many');
  return false;
}

/** One frame that is traced again takes its place among the others. */
export function withFrameNumbered(options: Options): Options {
  const { output = '', frame, firstFrame = 0 } = options;
  return frame !== undefined && isNumbered(output)
    ? { ...options, output: numberedName(output, firstFrame + frame) }
    : options;
}

/** The format of an output that must hold many frames. */
export function filmFormat(options: Options): OutputFormat {
  const format = outputFormat(options);
  const hasNumber = isNumbered(options.output ?? '');
  if (format === 'tmp') throw new OptionError('a .tmp file cannot hold frames');
  if (holdsFrames(format) && hasNumber)
    throw new OptionError(`one .${format} file holds all the frames, so its name takes no %d`);
  if (holdsFrames(format) || hasNumber) return format;
  throw new OptionError(
    `an animation is saved as .anim, or as numbered stills such as -o frame%03d${outputExtension(options)}; --frame picks one still`,
  );
}

/** The extension of the output, whether it is named or implied. */
export function outputExtension(options: Options): string {
  if (options.output !== undefined) return extname(options.output);
  if (options.format !== undefined) return options.format.replace(/^\.?/, '.');
  if (options.layout || options.rawPalette) return '.raw';
  if (options.macbinary) return '.pict.bin';
  return options.mac || options.bits
    ? '.pict'
    : options.frame === undefined && namesMotion(options)
      ? '.anim'
      : '.ilbm';
}

/** `unknownIsIlbm` is RAY2's rule. */
export function outputFormat(options: Options, unknownIsIlbm = false): OutputFormat {
  const extension = outputExtension(options).toLowerCase();
  const isMacBinary = options.macbinary && extension.endsWith('.bin');
  const isMac = options.mac || options.bits;
  const format = isMacBinary
    ? 'pict'
    : (FILE_FORMATS.get(extension) ?? (unknownIsIlbm ? (isMac ? 'pict' : 'ilbm') : undefined));
  if (!format) {
    const known = [...FILE_FORMATS.keys()].join(' ');
    throw new OptionError(
      `${options.output ?? options.format}: the output's extension must be one of ${known}`,
    );
  }
  for (const [option, itsFormat, isGiven] of FORMAT_OPTIONS) {
    if (isGiven(options) && format !== itsFormat)
      throw new OptionError(`${option} is only for .${itsFormat} output`);
  }
  if (isMac && isAmigaFormat(format)) {
    throw new OptionError(`a Mac's screen is saved as .pict, not as ${extension}`);
  }
  return format;
}
