// A glyph in the 'glyf' table is a count of contours and a box, and then either points or, if the count is negative,
// other glyphs and where to put them. The 'loca' table gives each glyph's offset.

import type { Curve, Point } from '../../scene/free-form/curve';
import type { ByteReader } from '../byte-reader';
import type { Tables } from './tables';

const MAX_NESTING = 8;
const MAX_PARTS = 256;
const FIXED_ONE = 0x4000;

enum PointFlag {
  OnCurve = 1,
  /** These two are for x. Those for y are one bit higher. */
  IsByte = 2,
  SameOrPositive = 16,
  Repeats = 8,
}

enum PartFlag {
  HasWords = 1,
  HasShift = 2,
  HasScale = 8,
  HasMore = 32,
  HasTwoScales = 64,
  HasMatrix = 128,
  GivesMetrics = 512,
}

interface Knot {
  x: number;
  y: number;
  isOnCurve: boolean;
}

/** In the font's own units. */
export interface Drawing {
  contours: Knot[][];
  /** Left, bottom, right and top. */
  box: number[];
  /** The glyph whose width and bearing it takes. */
  metricsGlyph: number;
}

export function readDrawing(tables: Tables, glyph: number, level = 0, spent = { parts: 0 }): Drawing {
  if (level > MAX_NESTING || ++spent.parts > MAX_PARTS)
    throw tables.damaged('a glyph is made of too many others');
  const isLong = tables.at('head', 50).u16() !== 0;
  const offsets = tables.at('loca', glyph * (isLong ? 4 : 2));
  const [start, end] = [0, 1].map(() => (isLong ? offsets.u32() : 2 * offsets.u16()));
  if (end <= start) return { contours: [], box: [0, 0, 0, 0], metricsGlyph: glyph };

  const reader = tables.at('glyf', start);
  const count = reader.s16();
  const drawing: Drawing = { contours: [], box: [0, 1, 2, 3].map(() => reader.s16()), metricsGlyph: glyph };
  if (count >= 0) return { ...drawing, contours: readContours(reader, count) };
  for (let flags: number = PartFlag.HasMore; flags & PartFlag.HasMore; ) {
    flags = reader.u16();
    const part = readDrawing(tables, reader.u16(), level + 1, spent);
    drawing.contours = drawing.contours.concat(placePart(reader, flags, part.contours, drawing.contours));
    if (flags & PartFlag.GivesMetrics) drawing.metricsGlyph = part.metricsGlyph;
  }
  return drawing;
}

function readContours(reader: ByteReader, count: number): Knot[][] {
  if (count === 0) return [];
  const ends = Array.from({ length: count }, () => reader.u16() + 1);
  reader.skip(reader.u16());
  const flags: number[] = [];
  while (flags.length < ends[count - 1]) {
    const flag = reader.u8();
    for (let left = flag & PointFlag.Repeats ? reader.u8() : 0; left >= 0; left--) flags.push(flag);
  }
  flags.length = ends[count - 1];
  const [xs, ys] = [0, 1].map((axis) => {
    let value = 0;
    return flags.map((flag) => {
      const isSameOrPositive = (flag >> axis) & PointFlag.SameOrPositive;
      if ((flag >> axis) & PointFlag.IsByte) value += isSameOrPositive ? reader.u8() : -reader.u8();
      else if (!isSameOrPositive) value += reader.s16();
      return value;
    });
  });
  const knots = flags.map((flag, i) => ({ x: xs[i], y: ys[i], isOnCurve: (flag & PointFlag.OnCurve) !== 0 }));
  let taken = 0;
  return ends.map((end) => {
    const contour = knots.slice(taken, end);
    taken += contour.length;
    return contour;
  });
}

/** A part is either shifted, or moved so that one of its points lies on one of the earlier parts'. */
function placePart(reader: ByteReader, flags: number, part: Knot[][], earlier: Knot[][]): Knot[][] {
  const [first, second] = [0, 1].map(() => {
    const spare = flags & PartFlag.HasWords ? 16 : 24;
    const value = flags & PartFlag.HasWords ? reader.u16() : reader.u8();
    return flags & PartFlag.HasShift ? (value << spare) >> spare : value;
  });
  const [xx, xy, yx, yy] = readMatrix(reader, flags);
  const turned = part.map((contour) =>
    contour.map(({ x, y, isOnCurve }) => ({ x: xx * x + yx * y, y: xy * x + yy * y, isOnCurve })),
  );
  const shiftAlong = (axis: 'x' | 'y'): number =>
    (earlier.flat()[first]?.[axis] ?? 0) - (turned.flat()[second]?.[axis] ?? 0);
  const [x, y] = flags & PartFlag.HasShift ? [first, second] : [shiftAlong('x'), shiftAlong('y')];
  return turned.map((contour) => contour.map((knot) => ({ ...knot, x: knot.x + x, y: knot.y + y })));
}

function readMatrix(reader: ByteReader, flags: number): number[] {
  const next = (): number => reader.s16() / FIXED_ONE;
  if (flags & PartFlag.HasMatrix) return [next(), next(), next(), next()];
  if (flags & PartFlag.HasTwoScales) return [next(), 0, 0, next()];
  const scale = flags & PartFlag.HasScale ? next() : 1;
  return [scale, 0, 0, scale];
}

/** Some fonts state boxes that are too small. */
export function widened(
  [left, bottom, right, top]: readonly number[],
  contours: readonly Knot[][],
): number[] {
  for (const { x, y } of contours.flat()) {
    [left, bottom, right, top] = [
      Math.min(left, x),
      Math.min(bottom, y),
      Math.max(right, x),
      Math.max(top, y),
    ];
  }
  return [left, bottom, right, top];
}

/** Between two points that are off the curve, it passes through the middle. */
export function curvesOf(contour: readonly Knot[], unitsPerEm: number): Curve[] {
  const pointOf = (a: Knot, b = a): Point => [(a.x + b.x) / 2 / unitsPerEm, (a.y + b.y) / 2 / unitsPerEm];
  return contour.flatMap((knot, i): Curve[] => {
    const before = contour.at(i - 1) as Knot;
    const after = contour[(i + 1) % contour.length];
    const endToward = (other: Knot): Point => (other.isOnCurve ? pointOf(other) : pointOf(other, knot));
    if (!knot.isOnCurve) return [[endToward(before), pointOf(knot), endToward(after)]];
    return after.isOnCurve && (after.x !== knot.x || after.y !== knot.y)
      ? [[pointOf(knot), pointOf(after)]]
      : [];
  });
}
