import type { Size } from '../picture/framebuffer';
import { type AmigaResolution, RESOLUTIONS } from './resolutions';

export type VideoStandard = 'ntsc' | 'pal';

export interface AmigaMode {
  machine: 'amiga';
  standard: VideoStandard;
  resolution: AmigaResolution;
  laced: boolean;
}

export interface MacMode {
  machine: 'mac';
}

/** How a machine lays pixels on its monitor. A picture of any size can be in any mode. */
export type Mode = AmigaMode | MacMode;

/** The screen that DBW_Render's RAY2 opened. */
export const DEFAULT_AMIGA_MODE: AmigaMode = {
  machine: 'amiga',
  standard: 'ntsc',
  resolution: 'lores',
  laced: true,
};

/** A laced screen has two fields, so its picture lines go to each in turn. */
export function fieldCount(mode: Mode): number {
  return mode.machine === 'amiga' && mode.laced ? 2 : 1;
}

/** A pixel's width and height in the units of AmigaOS 2's display database, as an ILBM's header stores them. */
export function pixelTicks(mode: Mode): Size {
  if (mode.machine === 'mac') return { width: 1, height: 1 };
  return {
    width: 44 / RESOLUTIONS[mode.resolution].density,
    height: (mode.standard === 'ntsc' ? 52 : 44) / fieldCount(mode),
  };
}

/** A pixel's width over its height. */
export function pixelAspect(mode: Mode): number {
  const { width, height } = pixelTicks(mode);
  return width / height;
}

/** The size of the mode's standard screen, or of the largest one that a monitor shows. */
export function screenSize(mode: Mode, overscan = false): Size {
  if (mode.machine === 'mac') return { width: 640, height: 480 };
  const [lines, overscanLines] = mode.standard === 'ntsc' ? [200, 240] : [256, 290];
  return {
    width: (overscan ? 368 : 320) * RESOLUTIONS[mode.resolution].density,
    height: (overscan ? overscanLines : lines) * fieldCount(mode),
  };
}
