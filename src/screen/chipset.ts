// What each generation of the Amiga's chips can show, from the Amiga Hardware Reference Manual.
import { ENCODINGS } from './encodings';
import { isOnRgb12Grid } from './registers';
import { RESOLUTIONS } from './resolutions';
import type { CodedScreen, Screen } from './screen';

export type Chipset = 'ocs' | 'ecs' | 'aga';

/** The machines that have these chips or later ones. */
export const AMIGAS: Readonly<Record<Chipset, string>> = {
  ocs: 'any Amiga (OCS)',
  ecs: 'an Amiga with ECS or AGA',
  aga: 'an Amiga with AGA',
};

/** The oldest chips that fetch this many planes at this resolution, whatever the colours are. */
export function chipsetForLayout({
  mode,
  encoding,
  depth,
}: Pick<CodedScreen, 'mode' | 'encoding' | 'depth'>): Chipset {
  const { chipset, planes } = RESOLUTIONS[mode.machine === 'amiga' ? mode.resolution : 'lores'];
  return depth <= Math.min(planes, ENCODINGS[encoding].planes) ? chipset : 'aga';
}

/** The oldest chips that show the screen in its true colours. None has direct colour, or a Mac's mode. */
export function requiredChipset(screen: Screen): Chipset | undefined {
  if (screen.encoding === 'direct' || screen.mode.machine === 'mac') return undefined;
  const palettes = screen.linePalettes ?? [screen.palette];
  const chipset = chipsetForLayout(screen);
  // In super-hires, ECS has only two bits for each channel.
  if (chipset === 'ecs')
    return palettes.every((palette) => palette.every((byte) => byte % 85 === 0)) ? 'ecs' : 'aga';
  return palettes.every(isOnRgb12Grid) ? chipset : 'aga';
}
