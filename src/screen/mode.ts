import type { Size } from '../picture/framebuffer';

export type VideoStandard = 'ntsc' | 'pal';

/** Pixels of 140, 70 and 35 ns. */
export type AmigaResolution = 'lores' | 'hires' | 'superhires';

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

const PIXELS_PER_LORES_PIXEL = { lores: 1, hires: 2, superhires: 4 };

/** A pixel's width and height in the units of AmigaOS 2's display database, as an ILBM's header stores them. */
export function pixelTicks(mode: Mode): Size {
  if (mode.machine === 'mac') return { width: 1, height: 1 };
  return {
    width: 44 / PIXELS_PER_LORES_PIXEL[mode.resolution],
    height: (mode.standard === 'ntsc' ? 52 : 44) / (mode.laced ? 2 : 1),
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
    width: (overscan ? 368 : 320) * PIXELS_PER_LORES_PIXEL[mode.resolution],
    height: (overscan ? overscanLines : lines) * (mode.laced ? 2 : 1),
  };
}
