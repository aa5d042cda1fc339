import { type Bounds, byAxis, NOWHERE } from '../bounds';
import { type Curve, type Point, rangeOf } from './curve';
import { flankOf } from './ovus';
import type { FreeFormShape, HeightField, Julia, Outline, Prism } from './shape';

const STEPS_WORKED_BACK = 20;

type Range = readonly [min: number, max: number];

function boxOf([x, y, z]: readonly Range[]): Bounds {
  return { min: [x[0], y[0], z[0]], max: [x[1], y[1], z[1]] };
}

export function boundsAboutY(radius: number, heights: Range = [-radius, radius]): Bounds {
  return boxOf([[-radius, radius], heights, [-radius, radius]]);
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

/** A fourth coordinate is a radius, which is taken so many times. */
export function boundsOfBalls(balls: readonly Point[], radii: number): Bounds {
  const side = (axis: number, sign: number): number =>
    sign *
    balls.reduce((most, ball) => Math.max(most, sign * ball[axis] + radii * Math.abs(ball[3])), -Infinity);
  return { min: byAxis((axis) => side(axis, -1)), max: byAxis((axis) => side(axis, 1)) };
}

function boundsOfPath(path: readonly Curve[]): Bounds {
  const sides = path.flatMap((curve) =>
    [-1, 1].map((side) => curve.map((ball) => [0, 1, 2].map((axis) => ball[axis] + side * ball[3]))),
  );
  return boxOf([0, 1, 2].map((axis) => rangeOf(sides, axis)));
}

const outlineRanges = new WeakMap<Outline, Range[]>();

function rangesOfOutline(outline: Outline): Range[] {
  const ranges = outlineRanges.get(outline) ?? [rangeOf(outline, 0), rangeOf(outline, 1)];
  outlineRanges.set(outline, ranges);
  return ranges;
}

/** `ranges` are those of the outline's two coordinates. */
export function boundsOfPrism(
  prism: Prism,
  ranges: readonly Range[] = rangesOfOutline(prism.outline),
): Bounds {
  if (prism.outline.length === 0) return NOWHERE;
  const { from, to, shift = [0, 0] } = prism;
  const [first, second] = ranges.map((range, axis): Range => {
    const ends = prism.isConic ? range.flatMap((end) => [end * from, end * to]) : range;
    return [Math.min(...ends) + shift[axis], Math.max(...ends) + shift[axis]];
  });
  return boxOf(prism.axis === 'y' ? [first, [from, to], second] : [first, second, [from, to]]);
}

const heightRanges = new WeakMap<Uint16Array, Range>();

function rangeOfHeights(heights: Uint16Array): Range {
  let min = 0xffff;
  let max = 0;
  for (let i = 0; i < heights.length; i++) {
    min = Math.min(min, heights[i]);
    max = Math.max(max, heights[i]);
  }
  return [min / 0x10000, max / 0x10000];
}

function boundsOfHeightField({ heights, waterLevel }: HeightField): Bounds {
  const [min, max] = heightRanges.get(heights) ?? rangeOfHeights(heights);
  heightRanges.set(heights, [min, max]);
  return { min: [0, Math.min(max, Math.max(min, waterLevel)), 0], max: [1, max, 1] };
}

/** A point that goes farther than this from the origin is not in the set. */
export function escapeRadiusOf({ formula, constant }: Julia): number {
  return formula.algebra === 'quaternion' ? Math.min(2, 1 + Math.hypot(...constant)) : 4;
}

/** No point of the set is farther from the origin. */
export function reachOf(julia: Julia): number {
  const { formula, constant, iterations } = julia;
  const escapeRadius = escapeRadiusOf(julia);
  const workedBack = (last: number, power: number, shift: number): number => {
    let reach = last;
    for (let step = 1; step < Math.min(iterations, STEPS_WORKED_BACK); step++)
      reach = (reach + shift) ** (1 / power);
    return reach;
  };
  if (formula.algebra === 'quaternion')
    return Math.min(escapeRadius, workedBack(escapeRadius, formula.power, Math.hypot(...constant)));
  if (formula.function !== 'square') return escapeRadius;

  // A hypercomplex number is two complex ones, each squared by itself.
  const [x, y, z, w] = constant;
  const reaches = [Math.hypot(x - w, y + z), Math.hypot(x + w, y - z)].map((shift) =>
    workedBack(escapeRadius * Math.SQRT2, 2, shift),
  );
  return Math.min(escapeRadius, Math.hypot(...reaches) * Math.SQRT1_2);
}

/** The box round the shape's surface. */
export function boundsOfFreeForm(shape: FreeFormShape): Bounds {
  switch (shape.kind) {
    case 'lathe': {
      const [[inner, outer], heights] = rangesOfOutline(shape.profile);
      return boundsAboutY(
        shape.holdsSquares ? Math.sqrt(Math.max(0, outer)) : Math.max(-inner, outer),
        heights,
      );
    }
    case 'prism':
      return boundsOfPrism(shape);
    case 'superellipsoid':
      return boundsAboutY(1);
    case 'ovus': {
      const { bottomRadius, topRadius } = shape;
      const { radius, setback } = flankOf(shape);
      return boundsAboutY(radius - setback, [-bottomRadius, bottomRadius + topRadius]);
    }
    case 'sphereSweep':
      return boundsOfPath(shape.path);
    case 'heightField':
      return boundsOfHeightField(shape);
    case 'bicubicPatch':
      return boxOf([0, 1, 2].map((axis) => rangeOfPoints(shape.points, axis)));
    case 'julia':
      return boundsAboutY(reachOf(shape));
  }
}
