/** Any number of coordinates. */
export type Point = readonly number[];

/** The two, three or four control points of a Bézier curve. */
export type Curve = readonly Point[];

function between(a: Point, b: Point, share: number): Point {
  return share === 1 ? b : a.map((value, axis) => value + (b[axis] - value) * share);
}

/** De Casteljau's steps, each at a place of its own. */
function blossom(curve: Curve, placeOfStep: (step: number) => number): Point {
  const points = [...curve];
  for (let step = 1; step < curve.length; step++) {
    for (let i = 0; i < curve.length - step; i++)
      points[i] = between(points[i], points[i + 1], placeOfStep(step));
  }
  return points[0];
}

export function pointOn(curve: Curve, place: number): Point {
  return blossom(curve, () => place);
}

export function partOf(curve: Curve, from: number, to: number): Curve {
  return from === 0 && to === 1
    ? curve
    : curve.map((_, i) => blossom(curve, (step) => (step <= i ? to : from)));
}

/** One coordinate as a cubic polynomial, from the constant term up. */
export function coefficientsOf(curve: Curve, axis: number): [number, number, number, number] {
  const a = curve[0][axis];
  const b = curve[1][axis];
  if (curve.length === 2) return [a, b - a, 0, 0];
  const c = curve[2][axis];
  if (curve.length === 3) return [a, 2 * (b - a), a - b + (c - b), 0];
  return [a, 3 * (b - a), 3 * (a - b + (c - b)), curve[3][axis] - a + 3 * (b - c)];
}

/** The places between the ends where one coordinate turns back. */
export function turnsOf(curve: Curve, axis: number): number[] {
  const [, linear, square, cube] = coefficientsOf(curve, axis);
  const root = Math.sqrt(square * square - 3 * cube * linear);
  const q = -(square + (square < 0 ? -root : root));
  return [q / (3 * cube), linear / q].filter((place) => place > 1e-9 && place < 1 - 1e-9);
}

/** The least and the greatest value of one coordinate. */
export function rangeOf(curves: readonly Curve[], axis: number): [min: number, max: number] {
  let min = Infinity;
  let max = -Infinity;
  for (const curve of curves) {
    for (const place of [0, 1, ...turnsOf(curve, axis)]) {
      const value = pointOn(curve, place)[axis];
      min = Math.min(min, value);
      max = Math.max(max, value);
    }
  }
  return [min, max];
}
