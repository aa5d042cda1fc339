import type { Curve, Point } from '../../../scene/free-form/curve';
import type { Parser } from '../language/parser';

const MAX_POINTS = 1_000_000;

export interface Spline {
  /** How many points shape one curve, and how far on the next curve's points start. */
  span: number;
  stride: number;
  curveOf(points: readonly Point[]): Curve;
}

/** Each row holds the points' weights in one control point, in sixths. */
function weighted(...rows: number[][]): Spline['curveOf'] {
  return (points) =>
    rows.map((weights) =>
      weights.includes(6) && weights.filter(Boolean).length === 1
        ? points[weights.indexOf(6)]
        : points[0].map(
            (_, axis) => weights.reduce((sum, weight, i) => sum + weight * points[i][axis], 0) / 6,
          ),
    );
}

export const SPLINES = {
  linear_spline: { span: 2, stride: 1, curveOf: (points) => points },
  quadratic_spline: { span: 3, stride: 1, curveOf: weighted([0, 6, 0], [-1.5, 6, 1.5], [0, 0, 6]) },
  cubic_spline: {
    span: 4,
    stride: 1,
    curveOf: weighted([0, 6, 0, 0], [-1, 6, 1, 0], [0, 1, 6, -1], [0, 0, 6, 0]),
  },
  b_spline: { span: 4, stride: 1, curveOf: weighted([1, 4, 1, 0], [0, 4, 2, 0], [0, 2, 4, 0], [0, 1, 4, 1]) },
  bezier_spline: { span: 4, stride: 4, curveOf: (points) => points },
} satisfies Record<string, Spline>;

export const PLANE_SPLINES = ['linear_spline', 'quadratic_spline', 'cubic_spline', 'bezier_spline'] as const;

export function curvesThrough(points: readonly Point[], { span, stride, curveOf }: Spline): Curve[] {
  const curves: Curve[] = [];
  for (let i = 0; i + span <= points.length; i += stride) curves.push(curveOf(points.slice(i, i + span)));
  return curves;
}

/** Terms past the second are allowed, and mean nothing. */
export function readPlanePoint(parser: Parser): Point {
  return parser.numbers(5).slice(0, 2);
}

/** A count, and then so many points. */
export function readPoints(
  parser: Parser,
  shape: string,
  least: number,
  stride = 1,
  readPoint = readPlanePoint,
): Point[] {
  const count = parser.integer();
  if (!(count >= least)) parser.fail(`this ${shape} needs at least ${least} points, but has ${count}`);
  if (count > MAX_POINTS) parser.fail(`this ${shape} is past the limit of ${MAX_POINTS} points`);
  if (count % stride !== 0)
    parser.fail(`this ${shape} needs ${stride} points for each curve, but has ${count}`);
  return Array.from({ length: count }, () => {
    parser.comma();
    const point = readPoint(parser);
    return point.every(Number.isFinite) ? point : parser.fail(`a point of this ${shape} is not finite`);
  });
}
