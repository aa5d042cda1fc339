import { extname } from 'node:path';
import { OptionError } from '../../runtime/errors';
import type { Options } from '../options/options';

export type OutputFormat = 'ilbm' | 'pict' | 'adf' | 'raw' | 'tmp' | 'part' | 'png' | 'ppm';

const FORMATS = new Map<string, OutputFormat>([
  ['.ilbm', 'ilbm'],
  ['.iff', 'ilbm'],
  ['.lbm', 'ilbm'],
  ['.pict', 'pict'],
  ['.pct', 'pict'],
  ['.adf', 'adf'],
  ['.raw', 'raw'],
  ['.c', 'raw'],
  ['.s', 'raw'],
  ['.asm', 'raw'],
  ['.tmp', 'tmp'],
  ['.part', 'part'],
  ['.png', 'png'],
  ['.ppm', 'ppm'],
]);

/** Options that mean something for only one format. */
const FORMAT_OPTIONS: [option: string, format: OutputFormat, isGiven: (options: Options) => unknown][] = [
  ['--no-compress', 'ilbm', (options) => options.compress === false],
  ['--macbinary', 'pict', (options) => options.macbinary],
  ['--layout', 'raw', (options) => options.layout],
  ['--raw-palette', 'raw', (options) => options.rawPalette],
];

export function isAmigaFormat(format: OutputFormat): boolean {
  return format === 'ilbm' || format === 'adf' || format === 'raw';
}

/** The extension of the output, whether it is named or implied. */
export function outputExtension(options: Options): string {
  if (options.output !== undefined) return extname(options.output);
  if (options.format !== undefined) return options.format.replace(/^\.?/, '.');
  if (options.layout || options.rawPalette) return '.raw';
  if (options.macbinary) return '.pict.bin';
  return options.mac || options.bits ? '.pict' : '.ilbm';
}

/** `unknownIsIlbm` is RAY2's rule. */
export function outputFormat(options: Options, unknownIsIlbm = false): OutputFormat {
  const extension = outputExtension(options).toLowerCase();
  const isMacBinary = options.macbinary && extension.endsWith('.bin');
  const isMac = options.mac || options.bits;
  const format = isMacBinary
    ? 'pict'
    : (FORMATS.get(extension) ?? (unknownIsIlbm ? (isMac ? 'pict' : 'ilbm') : undefined));
  if (!format) {
    const known = [...FORMATS.keys()].join(' ');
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
