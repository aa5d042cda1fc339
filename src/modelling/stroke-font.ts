// The built-in face: the dots of the window's font, joined into strokes with round ends.
import { GLYPH, isInked } from '../picture/font';
import type { Outline, Point } from '../scene/free-form/curve';
import type { Prism } from '../scene/shapes/prism';

/** In ems. Capitals are seven dots high, and the row below them is for descenders. */
const DOT = 0.1;
const BASE_ROW = 6;
const ADVANCE = (GLYPH.width + 1) * DOT;
const STROKE_RADIUS = DOT / 2 / Math.cos(Math.PI / 8);

/** A column and a row further, in the order of eighths of a turn clockwise. */
const STEPS = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
] as const;

const strokes = new Map<string, Outline[]>();

export function hasStrokes(character: string): boolean {
  return /^[ -~]$/.test(character);
}

/** A line of text from the origin along +x. */
export function strokePrisms(characters: readonly string[]): Prism[] {
  return characters.flatMap((character, i) => {
    const outlines = strokes.get(character) ?? strokesOf(character);
    strokes.set(character, outlines);
    return outlines.map(
      (outline): Prism => ({ kind: 'prism', outline, axis: 'z', from: 0, to: 1, shift: [i * ADVANCE, 0] }),
    );
  });
}

function strokesOf(character: string): Outline[] {
  const has = (x: number, y: number): boolean => isInked(character, x, y);
  // Dots that touch at a corner are joined only if no third one joins them already.
  const joins = (x: number, y: number, dx: number, dy: number): boolean =>
    has(x, y) && has(x + dx, y + dy) && (dx * dy === 0 || !(has(x + dx, y) || has(x, y + dy)));
  const outlines: Outline[] = [];
  for (let y = 0; y < GLYPH.height; y++) {
    for (let x = 0; x < GLYPH.width; x++) {
      const isAlone = !STEPS.some(([dx, dy]) => joins(x, y, dx, dy) || joins(x, y, -dx, -dy));
      if (has(x, y) && isAlone) outlines.push(strokeOutline([x, y], [x, y], 0));
      for (const [eighths, [dx, dy]] of STEPS.entries()) {
        if (joins(x, y, -dx, -dy)) continue;
        let run = 0;
        while (joins(x + run * dx, y + run * dy, dx, dy)) run++;
        if (run > 0) outlines.push(strokeOutline([x, y], [x + run * dx, y + run * dy], -eighths));
      }
    }
  }
  return outlines;
}

/** An octagon that is cut in two, with one half at each end. */
function strokeOutline(from: Point, to: Point, eighths: number): Outline {
  const corners = Array.from({ length: 8 }, (_, i): Point => {
    const [column, row] = i < 4 ? to : from;
    const angle = ((eighths + i - 1.5) * Math.PI) / 4;
    return [
      (column + 0.5) * DOT + STROKE_RADIUS * Math.cos(angle),
      (BASE_ROW - row + 0.5) * DOT + STROKE_RADIUS * Math.sin(angle),
    ];
  });
  return corners.map((corner, i) => [corner, corners[(i + 1) % 8]]);
}
