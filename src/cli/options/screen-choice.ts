// Which machine, mode and size the options ask for.

import { AMIGA_MODES, type AmigaMode, standardModeFor } from '../../api/screens';
import { DEFAULT_AMIGA_MODE, type Mode, OptionError, pixelAspect, type Size, screenSize } from '../../index';
import { isAmigaFormat, isPlainFormat, type OutputFormat } from '../output/format';
import type { Options } from './options';
import { COLOR_MODES } from './picture-group';

export interface ScreenChoice {
  mode: Mode;
  size: Size;
}

const COLOR_OPTIONS = [...COLOR_MODES, 'palette', 'aga', 'border', 'lock', 'reserve', 'dither'] as const;
const MODE_OPTIONS = ['lace', 'hires', 'ntsc', 'pal', 'overscan'] as const;
const AMIGA_COLOR_OPTIONS = ['ham', 'ham8', 'sham', 'pchg', 'ehb', 'aga', 'border'] as const;

/** No lores screen is wider, even in overscan. */
const WIDEST_LORES = 384;

function anyGiven(options: Options, names: readonly (keyof Options)[]): boolean {
  return names.some((name) => options[name] !== undefined);
}

export function namesColors(options: Options): boolean {
  return anyGiven(options, COLOR_OPTIONS);
}

export function namesScreen(options: Options): boolean {
  return anyGiven(options, [...MODE_OPTIONS, 'size']);
}

/** PNG and PPM are plain true colour unless an option selects a retro screen, which `--size` alone never does. */
export function wantsScreen(options: Options, format: OutputFormat): boolean {
  if (format === 'tmp') return anyGiven(options, [...MODE_OPTIONS, 'mac']);
  if (!isPlainFormat(format)) return true;
  return (
    namesColors(options) ||
    anyGiven(options, [...MODE_OPTIONS, 'mac']) ||
    Boolean(options.fit && !options.size)
  );
}

export function machineOf(options: Options, format: OutputFormat, own?: Mode): Mode['machine'] {
  const amigaOption = [...MODE_OPTIONS, ...AMIGA_COLOR_OPTIONS].find((name) => options[name] !== undefined);
  const isMac = format === 'pict' || options.mac || options.bits;
  if (isMac && amigaOption)
    throw new OptionError(`--${amigaOption} is for an Amiga, and this output is for a Mac`);
  if (isMac) return 'mac';
  return amigaOption || isAmigaFormat(format) ? 'amiga' : (own?.machine ?? 'amiga');
}

/** The screen that a scene is traced for, or a picture fitted to. A picture whose `own` mode is PAL stays so. */
export function chooseScreen(options: Options, machine: Mode['machine'], own?: Mode): ScreenChoice {
  const isDecided = options.ntsc || (options.size && standardModeFor(options.size)?.machine === 'amiga');
  const staysPal = !isDecided && own?.machine === 'amiga' && own.standard === 'pal';
  const mode = chooseMode(staysPal ? { ...options, pal: true } : options, machine, options.size);
  return { mode, size: options.size ?? screenSize(mode, options.overscan) };
}

/** What the options leave open follows `own`, the input's mode, or else the standard screen of this size. */
export function chooseMode(options: Options, machine: Mode['machine'], size?: Size, own?: Mode): Mode {
  if (machine === 'mac') return { machine };
  if (own?.machine === 'amiga') return withNamedParts(own, options);
  const standard = size && standardModeFor(size);
  if (standard?.machine === 'amiga') return withNamedParts(standard, options);
  const isWide = size !== undefined && size.width > WIDEST_LORES;
  return withNamedParts({ ...DEFAULT_AMIGA_MODE, resolution: isWide ? 'hires' : 'lores' }, options);
}

function withNamedParts(mode: AmigaMode, { pal, ntsc, hires, lace }: Options): AmigaMode {
  const standard = pal ? 'pal' : ntsc ? 'ntsc' : mode.standard;
  return { ...mode, standard, resolution: hires ? 'hires' : mode.resolution, laced: lace ?? mode.laced };
}

/** The Amiga mode for a picture whose pixels have a known shape: the standard one of its size, or the nearest. */
export function amigaModeFor(size: Size, ownPixelAspect: number): Mode {
  const standard = standardModeFor(size);
  if (standard?.machine === 'amiga') return standard;
  const distortion = (mode: Mode): number => Math.abs(Math.log(pixelAspect(mode) / ownPixelAspect));
  const candidates = AMIGA_MODES.filter(
    ({ resolution }) => resolution === (size.width > WIDEST_LORES ? 'hires' : 'lores'),
  );
  return candidates.reduce((best, mode) => (distortion(mode) < distortion(best) ? mode : best));
}
