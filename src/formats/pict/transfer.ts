// How CopyBits combines a bitmap with what lies under it. Colours are $RRGGBB, and black is the ink.
import type { Bitmap } from './bitmap';

export const WHITE = 0xffffff;

export interface Inks {
  foreground: number;
  background: number;
}

const Mode = { copy: 0, or: 1, xor: 2, clear: 3, transparent: 36 };
const INVERTED = 4;
const DITHERED = 64;

/** The arithmetic modes, such as blend, are drawn as plain copies. */
export function isArithmetic({ transferMode }: Bitmap): boolean {
  const mode = transferMode & ~DITHERED;
  return mode >= 32 && mode !== Mode.transparent;
}

export function transferFor(bitmap: Bitmap, inks: Inks): (source: number, under: number) => number {
  const mode = isArithmetic(bitmap) ? Mode.copy : bitmap.transferMode & ~DITHERED;
  if (mode === Mode.transparent) return (source, under) => (source === inks.background ? under : source);
  // A one-bit picture is drawn in the current colours.
  const { foreground, background } = bitmap.depth === 1 ? inks : { foreground: 0, background: WHITE };
  const paper = mode & INVERTED ? 0 : WHITE;
  const choose = (ink: number, inked: number, bare: number): number => (ink & inked) | (~ink & bare);
  switch (mode & 3) {
    case Mode.or:
      return (source, under) => choose(source ^ paper, foreground, under);
    case Mode.xor:
      return (source, under) => source ^ paper ^ under;
    case Mode.clear:
      return (source, under) => choose(source ^ paper, background, under);
    default:
      return (source) => choose(source ^ paper, foreground, background);
  }
}

/** The first QuickDraw's eight colours have a bit for each printing ink: cyan 8, magenta 7, yellow 6, black 5. */
export function oldColor(bits: number): number {
  if (bits & 0x20) return 0;
  return (bits & 0x100 ? 0 : 0xff0000) | (bits & 0x80 ? 0 : 0xff00) | (bits & 0x40 ? 0 : 0xff);
}
