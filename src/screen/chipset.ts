// What each generation of the Amiga's chips can show, from the Amiga Hardware Reference Manual.
import type { CodedScreen } from './screen';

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
