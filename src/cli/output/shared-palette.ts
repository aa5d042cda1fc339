import { fitPalette } from '../../api/screens';
import { OptionError } from '../../index';
import type { Options } from '../options/options';
import { filtered, type Prepared } from './finish';

/** The same pictures, each to be folded with one palette that is fitted to them all. */
export function withSharedPalette(all: Prepared[], options: Options): Prepared[] {
  if (all.length === 0) return all;
  const colors = all[0].source.colors;
  if (!colors || colors.colors.kind === 'direct')
    throw new OptionError('--shared-palette needs a mode with a palette');
  // Registers that suit the oldest chips among the screens suit them all.
  const registerBits = all.some(({ source }) => source.colors?.registerBits === 4) ? 4 : colors.registerBits;
  const palette = fitPalette(
    all.map(({ source }) => filtered(source.picture, options)),
    { ...colors, registerBits },
  );
  return all.map(({ source, ...rest }) => ({
    ...rest,
    source: { ...source, colors: source.colors && { ...source.colors, registerBits, palette } },
  }));
}
