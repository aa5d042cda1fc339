// Curves as the kernel wants them: short pieces, as polynomials.

import { boundsOfBalls } from '../../scene/free-form/bounds';
import {
  type Curve,
  coefficientsOf,
  type Point,
  partOf,
  rangeOf,
  turnsOf,
} from '../../scene/free-form/curve';
import type { Outline } from '../../scene/free-form/shape';
import type { Tracer } from '../tracer';

/** Each arc's polynomials run on by this much at both ends, so that no ray passes between two. */
const OVERLAP = 1e-11;
/** Shorter pieces of a bent path have tighter boxes, and fewer roots to tell apart. */
const PIECES_OF_A_BEND = 4;

function degreeOf(coefficients: readonly number[]): number {
  const negligible = 1e-14 * Math.max(...coefficients.map(Math.abs));
  return Math.abs(coefficients[3]) > negligible ? 3 : Math.abs(coefficients[2]) > negligible ? 2 : 1;
}

/** The texture's v runs from 0 to 1 over the curves, but for a lid at each end. */
export function uploadOutline(tracer: Tracer, outline: Outline, hasLids = false): number {
  const lids = hasLids ? 1 : 0;
  const sides = outline.length - 2 * lids;
  const vAt = (place: number): number => {
    const onSides = Math.min(Math.max(place - lids, 0), sides);
    return onSides / sides + (place - lids - onSides);
  };
  const numbers: number[] = [];
  let count = 0;
  outline.forEach((curve, index) => {
    const cuts = [0, ...turnsOf(curve, 0), ...turnsOf(curve, 1), 1].sort((a, b) => a - b);
    for (let i = 1; i < cuts.length; i++, count++) {
      const arc = partOf(curve, cuts[i - 1], cuts[i]);
      const longer = partOf(arc, -OVERLAP, 1 + OVERLAP);
      const x = coefficientsOf(longer, 0);
      const y = coefficientsOf(longer, 1);
      const vs = [vAt(index + cuts[i - 1]), vAt(index + cuts[i])];
      numbers.push(...arc[0], ...arc[arc.length - 1], ...vs, degreeOf(x), degreeOf(y), ...x, ...y);
    }
  });
  return tracer.api.createContour(tracer.stage(numbers), count);
}

/** Whether a lathe's profile is unbroken, and ends on the axis or where it began. */
export function isClosed(profile: Outline): boolean {
  const starts = profile.map((curve) => curve[0]);
  const ends = profile.map((curve) => curve[curve.length - 1]);
  const meets = ([x, y]: Point, next: number): boolean =>
    (x === 0 && starts[next][0] === 0) || (x === starts[next][0] && y === starts[next][1]);
  return rangeOf(profile, 0)[0] >= 0 && ends.every((end, i) => meets(end, (i + 1) % profile.length));
}

/** For each piece, its four polynomials and its box. */
export function piecesOfPath(path: readonly Curve[]): number[][] {
  return path.flatMap((curve) => {
    const count = curve.length > 2 ? PIECES_OF_A_BEND : 1;
    return Array.from({ length: count }, (_, i) => {
      const piece = partOf(curve, i / count, (i + 1) / count);
      const { min, max } = boundsOfBalls(piece);
      return [...[0, 1, 2, 3].flatMap((axis) => coefficientsOf(piece, axis)), ...min, ...max];
    });
  });
}
