// What the colour options ask of the quantizer.
import { animObstacle, checkDiskScreenSize } from '../../api/formats';
import {
  type AmigaMode,
  type CodedScreen,
  chipsetForLayout,
  isOnRgb12Grid,
  loadPalette,
  registerCount,
  resolveTarget,
  type Target,
} from '../../api/screens';
import { type Colors, type Mode, OptionError, type QuantizeOptions, type Rgb, screenSize } from '../../index';
import { say } from '../messages';
import type { OutputFormat } from '../output/format';
import type { Options } from './options';
import { wantsScreen } from './screen-choice';

/** Undefined where the picture is saved as it is. Any fault in the options shows here, before a long render. */
export async function chooseColors(
  options: Options,
  format: OutputFormat,
  mode: Mode | undefined,
): Promise<QuantizeOptions | undefined> {
  if (format === 'tmp' || format === 'part' || !mode || !wantsScreen(options, format)) return undefined;
  const chosen = await quantizeOptions(options, mode);
  if (format === 'raw' && chosen.colors.kind === 'direct')
    throw new OptionError('raw bitplanes need a palette, EHB or HAM');
  const target = resolveTarget(chosen);
  const obstacle = format === 'anim' && animObstacle(target.encoding, target.slices !== undefined);
  if (obstacle) throw new OptionError(obstacle);
  if (format === 'adf' && mode.machine === 'amiga') checkForDisk(target, mode, options);
  return chosen;
}

function checkForDisk({ encoding }: Target, mode: AmigaMode, options: Options): void {
  if (encoding === 'direct') throw new OptionError('a disk needs a palette, EHB or HAM');
  checkDiskScreenSize(options.size ?? screenSize(mode, options.overscan), mode);
}

async function quantizeOptions(options: Options, mode: Mode): Promise<QuantizeOptions> {
  const palette = options.palette === undefined ? undefined : (await loadPalette(options.palette)).colors;
  const colors = await colorsOf(options, mode, palette);
  const { dither, border, gamma, reserve: reserved } = options;
  const common = { mode, colors, dither, border, gamma, reserved, locked: options.lock };
  if (colors.kind === 'direct' || mode.machine === 'mac') return common;

  const { encoding, depth } = resolveTarget({ mode, colors });
  const layout = { encoding: encoding as CodedScreen['encoding'], depth };
  const needsAga = chipsetForLayout({ mode, ...layout }) === 'aga';
  if (colors.kind === 'ham' && colors.sliced && (needsAga || options.aga)) {
    throw new OptionError('sliced HAM is for lores screens with 12-bit registers, so not for hires or --aga');
  }
  if (border === 'black' && options.lock?.get(0)?.some(Boolean))
    say('register 0 is the border, and keeps the colour that --lock gives it');
  if (needsAga && !options.aga) say('only AGA has this mode, so --aga is implied');
  const registerBits = needsAga || options.aga ? 8 : 4;
  const given = Uint8Array.from([...(palette ?? []), ...[...(options.lock?.values() ?? [])].flat()]);
  if (registerBits === 4 && !isOnRgb12Grid(given)) {
    say('the given colours are rounded to 12 bits; --aga keeps them exactly');
  }
  if (!palette || colors.kind === 'fixed') return { ...common, registerBits };
  return { ...common, registerBits, locked: lockedPalette(palette, registerCount(layout), options.lock) };
}

async function colorsOf(options: Options, mode: Mode, palette?: Uint8Array): Promise<Colors> {
  if (options.sham || options.pchg) return { kind: 'ham', depth: 6, sliced: options.sham ? 'sham' : 'pchg' };
  if (options.ham || options.ham8) return { kind: 'ham', depth: options.ham ? 6 : 8 };
  if (options.ehb) return { kind: 'ehb' };
  if (options.colors) return { kind: 'fitted', count: options.colors };
  if (palette) return { kind: 'fixed', palette };
  if (options.rgb12 || options.truecolor || options.bits === '32') return { kind: 'direct', depth: 24 };
  if (options.bits === '16') return { kind: 'direct', depth: 16 };
  if (mode.machine === 'amiga') return { kind: 'ham', depth: 6 };
  return { kind: 'fixed', palette: (await loadPalette(`mac-${2 ** Number(options.bits ?? 8)}`)).colors };
}

/** With HAM or EHB, a palette fixes the first registers, and any others are fitted. */
function lockedPalette(palette: Uint8Array, registers: number, locks?: Map<number, Rgb>): Map<number, Rgb> {
  const length = palette.length / 3;
  if (length > registers)
    throw new OptionError(`the palette has ${length} colours, but this mode has ${registers} registers`);
  const entries = Array.from({ length }, (_, i): [number, Rgb] => [
    i,
    [palette[i * 3], palette[i * 3 + 1], palette[i * 3 + 2]],
  ]);
  return new Map([...entries, ...(locks ?? [])]);
}
