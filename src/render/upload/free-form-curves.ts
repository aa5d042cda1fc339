// Curves as the kernel wants them: short pieces, as polynomials.

import type { Faces } from '../../kernel/shared/kinds';
import type { Outline } from '../../scene/free-form/curve';
import {
  type Cubic,
  coefficientsOf,
  type Point,
  partOf,
  pointOn,
  rangeOf,
  turnsOf,
} from '../../scene/free-form/curve';
import type { SphereSweep } from '../../scene/shapes/sphere-sweep';
import type { Tracer } from '../tracer';

/** Each arc's polynomials run on by this much at both ends, so that no ray passes between two. */
const OVERLAP = 1e-11;
/** Shorter pieces of a bent path have tighter boxes, and fewer roots to tell apart. */
const PIECES_OF_A_BEND = 4;

function degreeOf([, linear, square, cube]: Cubic): number {
  const negligible = 1e-13 * (Math.abs(linear) + Math.abs(square));
  return Math.abs(cube) > negligible ? 3 : Math.abs(square) > negligible ? 2 : 1;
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
    const [wholeX, wholeY] = [coefficientsOf(curve, 0), coefficientsOf(curve, 1)];
    const cuts = [0, ...turnsOf(wholeX), ...turnsOf(wholeY), 1].sort((a, b) => a - b);
    for (let i = 1; i < cuts.length; i++, count++) {
      const [from, to] = [cuts[i - 1], cuts[i]];
      const x = partOf(wholeX, from - OVERLAP, to + OVERLAP);
      const y = partOf(wholeY, from - OVERLAP, to + OVERLAP);
      numbers.push(...pointOn(curve, from), ...pointOn(curve, to), vAt(index + from), vAt(index + to));
      numbers.push(degreeOf(x), degreeOf(y), ...x, ...y);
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

export function addSphereSweep(tracer: Tracer, { path }: SphereSweep, material: number, faces: Faces): void {
  const numbers: number[] = [];
  let count = 0;
  let degree = 0;
  for (const curve of path) {
    const pieces = curve.length > 2 ? PIECES_OF_A_BEND : 1;
    const cubics = [0, 1, 2, 3].map((axis) => coefficientsOf(curve, axis));
    for (let i = 0; i < pieces; i++, count++) {
      for (const cubic of cubics) numbers.push(...partOf(cubic, i / pieces, (i + 1) / pieces));
    }
    degree = Math.max(degree, curve.length - 1);
  }
  if (count > 0) tracer.api.addSphereSweep(material, faces, tracer.stage(numbers), count, degree);
}
