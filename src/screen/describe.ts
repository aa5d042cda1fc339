import { exceeds, type Size } from '../picture/framebuffer';
import { AMIGAS, type Chipset, chipsetForLayout, requiredChipset } from './chipset';
import { copperObstacle, mostChangesInALine } from './copper-load';
import { ENCODINGS } from './encodings';
import { type Mode, pixelAspect, screenSize } from './mode';
import { scanOut } from './scan-out';
import type { ColorCycle, Screen } from './screen';

/** Plain data, fit for JSON. */
export interface ScreenDescription extends Size {
  mode: Mode;
  /** Such as "NTSC lores laced". */
  modeName: string;
  /** Such as "HAM6", "sliced HAM6" or "32 colours". */
  encodingName: string;
  depth: number;
  /** A pixel's width over its height. */
  pixelAspect: number;
  /** Larger than the mode's standard screen. */
  overscan: boolean;
  /** How many different colours the picture shows. */
  colors: number;
  /** The registers as "#rrggbb"; the first line's, if they change. */
  palette: string[];
  /** For a sliced screen. */
  mostChangesInALine?: number;
  cycles: ColorCycle[];
  chipset?: Chipset;
  /** The least machine that shows these colours; left out if there is none. */
  needs?: string;
  /** Why no machine shows the picture whole; empty if one does. */
  obstacles: string[];
}

/** Apple's 21-inch monitor. */
const LARGEST_MAC_SCREEN: Size = { width: 1152, height: 870 };

export function describeScreen(screen: Screen): ScreenDescription {
  const { width, height, mode, depth } = screen;
  const coded = screen.encoding === 'direct' ? undefined : screen;
  return {
    width,
    height,
    mode,
    modeName: modeName(mode),
    encodingName: (coded?.linePalettes ? 'sliced ' : '') + encodingName(screen),
    depth,
    pixelAspect: pixelAspect(mode),
    overscan: mode.machine === 'amiga' && exceeds(screen, screenSize(mode)),
    colors: countColors(scanOut(screen).rgb),
    palette: (
      Buffer.from(coded?.palette ?? [])
        .toString('hex')
        .match(/.{6}/g) ?? []
    ).map((digits) => `#${digits}`),
    mostChangesInALine: coded?.linePalettes && mostChangesInALine(coded),
    cycles: coded?.cycles ?? [],
    chipset: requiredChipset(screen),
    needs: neededMachine(screen),
    obstacles: screenObstacles(screen),
  };
}

/** Why no machine shows the screen whole; empty if one does. */
export function screenObstacles(screen: Screen): string[] {
  const { mode, width, height } = screen;
  const largest = mode.machine === 'mac' ? LARGEST_MAC_SCREEN : screenSize(mode, true);
  return [
    exceeds(screen, largest) &&
      `${width}x${height} is larger than the largest ${modeName(mode)} screen, ${largest.width}x${largest.height}`,
    mode.machine === 'amiga' &&
      (screen.encoding === 'direct'
        ? 'no Amiga chipset shows 24 planes; it needs a graphics card'
        : copperObstacle(screen)),
  ].filter((obstacle) => typeof obstacle === 'string');
}

function modeName(mode: Mode): string {
  if (mode.machine === 'mac') return 'Macintosh';
  return `${mode.standard.toUpperCase()} ${mode.resolution}${mode.laced ? ' laced' : ''}`;
}

function encodingName({ encoding, depth }: Screen): string {
  return encoding === 'direct' ? `${depth}-bit colour` : ENCODINGS[encoding].name(depth);
}

function neededMachine(screen: Screen): string | undefined {
  if (screen.mode.machine === 'mac') {
    if (screen.encoding === 'direct') return 'a Macintosh with 32-Bit QuickDraw';
    const isBlackAndWhite = /^(0{6}|f{6}){1,2}$/.test(Buffer.from(screen.palette).toString('hex'));
    return screen.depth === 1 && isBlackAndWhite ? 'any Macintosh' : 'a Macintosh with Color QuickDraw';
  }
  const chipset = requiredChipset(screen);
  if (chipset === undefined || screen.encoding === 'direct') return undefined;
  const roughly = chipsetForLayout(screen);
  return (
    AMIGAS[chipset] + (roughly === chipset ? '' : ` (${roughly.toUpperCase()} shows it in coarser colours)`)
  );
}

function countColors(rgb: Uint8Array): number {
  const seen = new Uint8Array(2 ** 24 / 8);
  let count = 0;
  for (let at = 0; at < rgb.length; at += 3) {
    const color = (rgb[at] << 16) | (rgb[at + 1] << 8) | rgb[at + 2];
    const bit = 1 << (color & 7);
    if (!(seen[color >> 3] & bit)) count++;
    seen[color >> 3] |= bit;
  }
  return count;
}
