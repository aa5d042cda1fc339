// Shapes that are round about an axis.

import { boundsAboutY } from '../../../scene/bounds';
import type { Curve, Point } from '../../../scene/free-form/curve';
import { rangeOfPoints } from '../../../scene/free-form/curve';
import type { Lathe } from '../../../scene/shapes/lathe';
import { listedFloat } from '../language/lists';
import type { Parser } from '../language/parser';
import type { Figure } from '../objects/figure';
import { finishFigure } from '../objects/modifiers';
import { curvesThrough, PLANE_SPLINES, readPlanePoint, readPoints, SPLINES } from './splines';

/** A superellipsoid's exponent below this gives the same sharp edges. */
const SHARPEST = 1e-6;

export function readLathe(parser: Parser): Figure {
  const name = parser.acceptOneOf(PLANE_SPLINES) ?? 'linear_spline';
  const spline = SPLINES[name];
  const points = readPoints(parser, 'lathe', spline.span, spline.stride);
  const lathe: Lathe = { kind: 'lathe', profile: curvesThrough(points, spline) };
  if (name === 'bezier_spline')
    lathe.statedBounds = boundsAboutY(rangeOfPoints(points, 0)[1], rangeOfPoints(points, 1));
  return finishFigure(parser, [lathe]);
}

/** The square of the radius is a cubic in the height. At each point, the radius has the slope between its neighbours. */
function sorCurveOf([before, start, end, after]: readonly Point[]): Curve {
  const third = (end[1] - start[1]) / 3;
  const handle = ([radius, height]: Point, from: Point, to: Point, rise: number): Point => [
    radius * radius + (2 * radius * rise * (to[0] - from[0])) / (to[1] - from[1]),
    height + rise,
  ];
  return [
    [start[0] ** 2, start[1]],
    handle(start, before, end, third),
    handle(end, start, after, -third),
    [end[0] ** 2, end[1]],
  ];
}

export function readSor(parser: Parser): Figure {
  const points = readPoints(parser, 'sor', 4);
  points.forEach(([radius, height], i) => {
    if (radius < 0) parser.fail(`point ${i + 1} of this sor has a negative radius`);
    if (i > 1 && i < points.length - 1 && height <= points[i - 1][1])
      parser.fail(`point ${i + 1} of this sor is no higher than the one before`);
    if (i > 1 && height === points[i - 2][1])
      parser.fail(`points ${i - 1} and ${i + 1} of this sor are at one height`);
  });
  const sides = curvesThrough(points, { span: 4, stride: 1, curveOf: sorCurveOf });
  const [foot, top] = [sides[0][0], sides[sides.length - 1][3]];
  const closed = [[[0, foot[1]], foot], ...sides, [top, [0, top[1]]]];
  const hasLids = !parser.accept('open');
  return finishFigure(parser, [
    { kind: 'lathe', profile: hasLids ? closed : sides, holdsSquares: true, hasLids },
  ]);
}

export function readOvus(parser: Parser): Figure {
  const bottomRadius = listedFloat(parser);
  const topRadius = parser.float();
  if (!(bottomRadius >= 0 && topRadius >= 0)) parser.fail('the radii of an ovus cannot be negative');
  return finishFigure(parser, [
    topRadius < 2 * bottomRadius
      ? { kind: 'ovus', bottomRadius, topRadius }
      : { kind: 'sphere', center: [0, bottomRadius, 0], radius: topRadius },
  ]);
}

export function readSuperellipsoid(parser: Parser): Figure {
  const [round, axial] = readPlanePoint(parser);
  if (!(round >= 0 && axial >= 0 && round + axial < Infinity))
    parser.fail('the exponents of a superellipsoid must be finite, and cannot be negative');
  const powerOf = (exponent: number): number => 2 / Math.max(exponent, SHARPEST);
  return finishFigure(parser, [{ kind: 'superellipsoid', powers: [powerOf(round), powerOf(axial)] }]);
}
