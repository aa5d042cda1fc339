import type { Prism } from '../shapes/prism';
import type { Outline, Point } from './curve';

/** Lengths are in ems. */
export interface Glyph {
  outline: Outline;
  /** The box that its font states, which holds all its control points. */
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
  /** An extra step in x and y after each glyph. Default: none. */
  offset?: Point;
  /** Kerning moves one glyph, and not those that follow. */
  kernsInPlace?: boolean;
}

/** A line of solid glyphs. It starts at the origin and runs along +x, with y up and its thickness along +z. */
export function prismsOfText(
  typeface: Typeface,
  glyphNumbers: readonly number[],
  layout: TextLayout,
): Prism[] {
  const { thickness, offset = [0, 0], kernsInPlace } = layout;
  const [from, to] = [Math.min(0, thickness), Math.max(0, thickness)];
  let pen = 0;
  return glyphNumbers.map((number, i) => {
    const { outline, min, max, bearing, advance } = typeface.glyph(number);
    const kerning = i === 0 ? 0 : typeface.kerning(glyphNumbers[i - 1], number);
    if (i === 0) pen = -bearing;
    const y = i * offset[1];
    const x = pen + kerning + bearing - min[0] + i * offset[0];
    pen += advance + (kernsInPlace ? 0 : kerning);
    const statedBounds = { min: [x + min[0], y + min[1], from], max: [x + max[0], y + max[1], to] } as const;
    return { kind: 'prism', outline, axis: 'z', from, to, shift: [x, y], statedBounds };
  });
}
