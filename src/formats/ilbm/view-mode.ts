// The CAMG chunk: one u32, a monitor's id ORed with the mode bits of graphics.library.

import { exceeds, type Size } from '../../picture/framebuffer';
import { ENCODINGS } from '../../screen/encodings';
import { type AmigaMode, fieldCount, pixelAspect, screenSize, type VideoStandard } from '../../screen/mode';
import { RESOLUTION_NAMES, RESOLUTIONS } from '../../screen/resolutions';
import type { CodedScreen, Screen } from '../../screen/screen';
import { AMIGA_MODES, standardModeFor } from '../../screen/standard-modes';
import type { BitmapHeader } from './header';

const LACE = 0x4;
const DUAL_PLAYFIELD = 0x400;
const EXTENDED = 0x1000;
const EHB = ENCODINGS.ehb.modeIdBits;
const HAM = ENCODINGS.ham.modeIdBits;
const HIRES = RESOLUTIONS.hires.modeIdBits;
const MONITORS = { ntsc: 0x11000, pal: 0x21000 };
const MONITOR_MASK = 0xffff1000;
/** The tallest field that NTSC software of the time opened. */
const MAX_NTSC_LINES = 242;

export function viewModeId(mode: AmigaMode, encoding: Screen['encoding']): number {
  return (
    MONITORS[mode.standard] |
    RESOLUTIONS[mode.resolution].modeIdBits |
    (encoding === 'direct' ? 0 : ENCODINGS[encoding].modeIdBits) |
    (mode.laced ? LACE : 0)
  );
}

/** PAL has two modes with square pixels. */
export function squarePixelMode(size: Size): AmigaMode {
  const lores: AmigaMode = { machine: 'amiga', standard: 'pal', resolution: 'lores', laced: false };
  return exceeds(size, screenSize(lores, true)) ? { ...lores, resolution: 'hires', laced: true } : lores;
}

export function encodingOf(id: number | undefined, planes: number, colors: number): CodedScreen['encoding'] {
  if (id === undefined) {
    if (planes === 6 && colors === 16) return 'ham';
    return planes === 6 && colors === 32 ? 'ehb' : 'indexed';
  }
  if (id & HAM && planes >= 5) return 'ham';
  return id & EHB && planes === 6 ? 'ehb' : 'indexed';
}

/** The chips split only a plain screen of two planes or more. */
export function isDualPlayfield(id: number | undefined, planes: number): boolean {
  return id !== undefined && (id & (DUAL_PLAYFIELD | HAM)) === DUAL_PLAYFIELD && planes > 1;
}

export function modeOf(id: number | undefined, header: BitmapHeader): AmigaMode {
  if (id === undefined) return guessMode(header);
  // Before AmigaOS 2 there were no monitor ids, and programs left stray bits where they now go.
  const monitor = id >>> 16 !== 0 && id & EXTENDED ? id & MONITOR_MASK : undefined;
  const named = (['ntsc', 'pal'] as const).find((standard) => MONITORS[standard] === monitor);
  // Other monitors give the resolution and lace bits meanings of their own.
  if (monitor !== undefined && named === undefined) return modeWithPixelShape(header);
  const resolution =
    RESOLUTION_NAMES.findLast((name) => (RESOLUTIONS[name].modeIdBits & ~id) === 0) ?? 'lores';
  const pal: AmigaMode = { machine: 'amiga', standard: 'pal', resolution, laced: (id & LACE) !== 0 };
  return { ...pal, standard: named ?? guessStandard(pal, header) };
}

function guessMode(header: BitmapHeader): AmigaMode {
  const standard = standardModeFor(header);
  if (standard?.machine === 'amiga') return standard;
  if (header.pixel.width > 0 && header.pixel.width === header.pixel.height) return squarePixelMode(header);
  return modeOf((header.width >= 640 ? HIRES : 0) | (header.height >= 400 ? LACE : 0), header);
}

/** Old programs wrote NTSC's pixel shape on PAL machines too, so the screen's height counts first. */
function guessStandard(pal: AmigaMode, { height, page, pixel }: BitmapHeader): VideoStandard {
  const lines = (page.height > 0 ? page.height : height) / fieldCount(pal);
  const fillsPalScreen = height === screenSize(pal).height;
  return lines > MAX_NTSC_LINES || fillsPalScreen || pixel.width / pixel.height === pixelAspect(pal)
    ? 'pal'
    : 'ntsc';
}

function modeWithPixelShape(header: BitmapHeader): AmigaMode {
  const aspect = header.pixel.width / header.pixel.height;
  const mismatch = (mode: AmigaMode): number => Math.abs(Math.log(pixelAspect(mode) / aspect));
  return AMIGA_MODES.reduce(
    (best, mode) => (mismatch(mode) < mismatch(best) ? mode : best),
    squarePixelMode(header),
  );
}
