import type { Range } from '../bounds';

/** Any number of coordinates. */
export type Point = readonly number[];

/** The two, three or four control points of a Bézier curve. */
export type Curve = readonly Point[];

/** Plane curves. A point is within them if a line from it toward +x crosses them an odd number of times. */
export type Outline = readonly Curve[];

/** A polynomial, from the constant term up. */
export type Cubic = readonly [number, number, number, number];

export function valueAt([constant, linear, square, cube]: Cubic, place: number): number {
  return constant + place * (linear + place * (square + place * cube));
}

/** The polynomial that does from 0 to 1 what another does between two places. */
export function partOf(cubic: Cubic, from: number, to: number): Cubic {
  const span = to - from;
  const bend = cubic[2] + 3 * from * cubic[3];
  return [
    valueAt(cubic, from),
    span * (cubic[1] + from * (cubic[2] + bend)),
    span * span * bend,
    span * span * span * cubic[3],
  ];
}

/** Exact at the ends. */
export function pointOn(curve: Curve, place: number): Point {
  if (place === 0 || place === 1) return curve[place * (curve.length - 1)];
  return curve[0].map((_, axis) => valueAt(coefficientsOf(curve, axis), place));
}

export function coefficientsOf(curve: Curve, axis: number): Cubic {
  const a = curve[0][axis];
  const b = curve[1][axis];
  if (curve.length === 2) return [a, b - a, 0, 0];
  const c = curve[2][axis];
  if (curve.length === 3) return [a, 2 * (b - a), a - b + (c - b), 0];
  return [a, 3 * (b - a), 3 * (a - b + (c - b)), curve[3][axis] - a + 3 * (b - c)];
}

/** The places between the ends where a polynomial turns back. */
export function turnsOf([, linear, square, cube]: Cubic): number[] {
  const root = Math.sqrt(square * square - 3 * cube * linear);
  const q = -(square + (square < 0 ? -root : root));
  return [q / (3 * cube), linear / q].filter((place) => place > 1e-9 && place < 1 - 1e-9);
}

/** The least and the greatest value of one coordinate. */
export function rangeOf(curves: readonly Curve[], axis: number): Range {
  let min = Infinity;
  let max = -Infinity;
  for (const curve of curves) {
    const cubic = coefficientsOf(curve, axis);
    const values = [curve[0][axis], curve[curve.length - 1][axis]];
    for (const place of turnsOf(cubic)) values.push(valueAt(cubic, place));
    min = Math.min(min, ...values);
    max = Math.max(max, ...values);
  }
  return [min, max];
}

export function rangeOfPoints(points: readonly Point[], axis: number): Range {
  let min = Infinity;
  let max = -Infinity;
  for (const point of points) {
    min = Math.min(min, point[axis]);
    max = Math.max(max, point[axis]);
  }
  return [min, max];
}

const outlineRanges = new WeakMap<Outline, Range[]>();

export function rangesOfOutline(outline: Outline): Range[] {
  const ranges = outlineRanges.get(outline) ?? [rangeOf(outline, 0), rangeOf(outline, 1)];
  outlineRanges.set(outline, ranges);
  return ranges;
}
