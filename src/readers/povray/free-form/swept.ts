import type { Curve, Point } from '../../../scene/free-form/curve';
import { rangeOfPoints } from '../../../scene/free-form/curve';
import { boundsOfBalls } from '../../../scene/free-form/stated-bounds';
import type { Prism } from '../../../scene/shapes/prism';
import { boundsOfPrism } from '../../../scene/shapes/prism';
import { listedFloat, listedVector } from '../language/lists';
import type { Parser } from '../language/parser';
import type { Figure } from '../objects/figure';
import { finishFigure } from '../objects/modifiers';
import { curvesThrough, PLANE_SPLINES, readPoints, SPLINES, type Spline } from './splines';

const LEAST_POINTS = { linear_spline: 3, quadratic_spline: 5, cubic_spline: 6, bezier_spline: 4 };
const SPLINE_TOLERANCE = 1e-10;

function coincide(a: Point, b: Point): boolean {
  return Math.abs(a[0] - b[0]) < SPLINE_TOLERANCE && Math.abs(a[1] - b[1]) < SPLINE_TOLERANCE;
}

/** A loop ends where it comes back to its start, and the next has points of its own. The last may be left unclosed. */
function loopsThrough(
  points: readonly Point[],
  { span, stride, curveOf }: Spline,
): { closed: Curve[]; unclosed: Curve[] } {
  const curves: Curve[] = [];
  let loopStart = 0;
  for (let i = 0; i + span <= points.length; ) {
    const curve = [...curveOf(points.slice(i, i + span))];
    const last = curve.length - 1;
    const before = curves.length > loopStart ? (curves[curves.length - 1].at(-1) as Point) : curve[0];
    if (!coincide(before, curve[0])) break;
    curve[0] = before;
    curves.push(curve);
    const isClosed = coincide(curve[last], curves[loopStart][0]);
    if (isClosed) {
      curve[last] = curves[loopStart][0];
      loopStart = curves.length;
    }
    i += isClosed ? span : stride;
  }
  return { closed: curves.slice(0, loopStart), unclosed: curves.slice(loopStart) };
}

export function readPrism(parser: Parser): Figure {
  let name: (typeof PLANE_SPLINES)[number] = 'linear_spline';
  let isConic = false;
  for (;;) {
    const word = parser.acceptOneOf([...PLANE_SPLINES, 'linear_sweep', 'conic_sweep']);
    if (word === undefined) break;
    if (word === 'linear_sweep' || word === 'conic_sweep') isConic = word === 'conic_sweep';
    else name = word;
  }
  const heights = [listedFloat(parser), listedFloat(parser)];
  const points = readPoints(parser, 'prism', LEAST_POINTS[name], SPLINES[name].stride);
  const isOpen = parser.accept('open');

  const { closed, unclosed } = loopsThrough(points, SPLINES[name]);
  if (unclosed.length > 0 && name !== 'linear_spline') {
    parser.remarkOnce('a curved prism that is not closed is left out, as POV-Ray leaves it out');
    return finishFigure(parser, []);
  }
  const closing = unclosed.length > 0 ? [[unclosed[unclosed.length - 1][1], unclosed[0][0]]] : [];
  const outline = [...closed, ...unclosed, ...closing];
  const [from, to] = [Math.min(...heights), Math.max(...heights)];
  const prism: Prism = { kind: 'prism', outline, axis: 'y', from, to, isConic, isOpen };
  if (name === 'bezier_spline')
    prism.statedBounds = boundsOfPrism(prism, [rangeOfPoints(points, 0), rangeOfPoints(points, 1)]);
  return finishFigure(parser, [prism]);
}

function readBall(parser: Parser): Point {
  return [...listedVector(parser), parser.float()];
}

export function readSphereSweep(parser: Parser): Figure {
  const name =
    parser.acceptOneOf(['linear_spline', 'b_spline', 'cubic_spline']) ??
    parser.expected("'linear_spline', 'b_spline' or 'cubic_spline'");
  parser.comma();
  const balls = readPoints(parser, 'sphere_sweep', SPLINES[name].span, 1, readBall);
  // Hits are exact enough to need none.
  if (parser.accept('tolerance')) parser.float();
  const margin = name === 'cubic_spline' ? 2 : 1;
  const statedBounds = boundsOfBalls(balls, margin);
  return finishFigure(parser, [
    { kind: 'sphereSweep', path: curvesThrough(balls, SPLINES[name]), statedBounds },
  ]);
}
