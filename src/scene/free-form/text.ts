import { scale, type Vec3 } from '../vector';
import type { Point } from './curve';
import type { Outline, Prism } from './shape';

/** Lengths are in ems. */
export interface Glyph {
  outline: Outline;
  /** The box that its font states. */
  min: Point;
  max: Point;
  /** From the pen to the box's left side, and to the pen's next place. */
  bearing: number;
  advance: number;
}

export interface Typeface {
  glyph(number: number): Glyph;
  /** What to add to the space between two glyphs. */
  kerning(left: number, right: number): number;
}

export interface TextLayout {
  thickness: number;
  /** An extra step after each glyph. Default: none. */
  offset?: Vec3;
  /** Kerning moves one glyph, and not those that follow. */
  kernsInPlace?: boolean;
}

/** A line of solid glyphs. It starts at the origin and runs along +x, with y up and its thickness along +z. */
export function prismsOfText(
  typeface: Typeface,
  glyphNumbers: readonly number[],
  layout: TextLayout,
): Prism[] {
  const { thickness, offset = [0, 0, 0], kernsInPlace } = layout;
  let pen = 0;
  return glyphNumbers.map((number, i) => {
    const { outline, min, max, bearing, advance } = typeface.glyph(number);
    const kerning = i === 0 ? 0 : typeface.kerning(glyphNumbers[i - 1], number);
    if (i === 0) pen = -bearing;
    const [extra, y, z] = scale(offset, i);
    const x = pen + kerning + bearing - min[0] + extra;
    pen += advance + (kernsInPlace ? 0 : kerning);
    const [from, to] = [z + Math.min(0, thickness), z + Math.max(0, thickness)];
    const statedBounds = { min: [x + min[0], y + min[1], from], max: [x + max[0], y + max[1], to] } as const;
    return { kind: 'prism', outline, axis: 'z', from, to, shift: [x, y], statedBounds };
  });
}
