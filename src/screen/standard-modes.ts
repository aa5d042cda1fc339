import { isSameSize, type Size } from '../picture/framebuffer';
import { type AmigaMode, type Mode, screenSize } from './mode';
import { RESOLUTION_NAMES } from './resolutions';

export const AMIGA_MODES: readonly AmigaMode[] = RESOLUTION_NAMES.flatMap((resolution) =>
  (['ntsc', 'pal'] as const).flatMap((standard) =>
    [false, true].map((laced): AmigaMode => ({ machine: 'amiga', standard, resolution, laced })),
  ),
);

/** The compact Macs, and Apple's 12-inch and 13-inch monitors. */
const MAC_SCREENS: readonly Size[] = [
  { width: 512, height: 342 },
  { width: 512, height: 384 },
  { width: 640, height: 480 },
];

/** The mode whose standard or overscan screen has exactly this size, if there is one. */
export function standardModeFor(size: Size): Mode | undefined {
  const matches = (other: Size): boolean => isSameSize(size, other);
  if (MAC_SCREENS.some(matches)) return { machine: 'mac' };
  return AMIGA_MODES.find((mode) => matches(screenSize(mode)) || matches(screenSize(mode, true)));
}
