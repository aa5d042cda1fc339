// What each generation of the Amiga's chips can show, from the Amiga Hardware Reference Manual.
import { isOnRgb12Grid } from './registers';
import type { CodedScreen, Screen } from './screen';

export type Chipset = 'ocs' | 'ecs' | 'aga';

/** The oldest chips that fetch this many planes at this resolution, whatever the colours are. */
export function chipsetForLayout({
  mode,
  encoding,
  depth,
}: Pick<CodedScreen, 'mode' | 'encoding' | 'depth'>): Chipset {
  const resolution = mode.machine === 'amiga' ? mode.resolution : 'lores';
  if (resolution === 'superhires') return depth <= 2 ? 'ecs' : 'aga';
  if (resolution === 'hires') return depth <= 4 ? 'ocs' : 'aga';
  return depth <= (encoding === 'indexed' ? 5 : 6) ? 'ocs' : 'aga';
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
