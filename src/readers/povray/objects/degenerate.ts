// Shapes that come to nothing. POV-Ray draws on without them, so they are no error.

import type { Curve } from '../../../scene/free-form/curve';
import type { Shape } from '../../../scene/shape';
import { areaAlong } from '../../../scene/triangulate';
import type { Parser } from '../language/parser';

const NO_RADIUS = 'has no radius';
const NO_AREA = 'has no area';
const NOT_FINITE = 'has a number that is not finite';

export function remarkOnFlaw(parser: Parser, shape: Shape): void {
  const flaw = flawOf(shape);
  if (flaw) remarkOnUnseen(parser, 'shape', flaw);
}

/** The corners are vertices of `positions`. */
export function remarkOnTriangle(parser: Parser, positions: ArrayLike<number>, a = 0, b = 1, c = 2): void {
  const flaw = flawOfSize(spreadOf(positions, a, b, c), NO_AREA);
  if (flaw) remarkOnUnseen(parser, 'triangle', flaw);
}

export function remarkOnUnseen(parser: Parser, what: string, flaw: string): void {
  parser.remarkOnEach(
    `this ${what} ${flaw}, so it ${flaw === NOT_FINITE ? 'may be missing' : 'cannot be seen'}`,
  );
}

function flawOf(shape: Shape): string | undefined {
  switch (shape.kind) {
    case 'sphere':
      return flawOfPlace(shape.center) ?? flawOfSize(shape.radius, NO_RADIUS);
    case 'cone':
      return (
        flawOfPlace(shape.base) ??
        flawOfPlace(shape.apex) ??
        flawOfSize(Math.abs(shape.baseRadius) + Math.abs(shape.apexRadius), NO_RADIUS)
      );
    case 'torus':
      return flawOfPlace([shape.ringRadius]) ?? flawOfSize(shape.tubeRadius, NO_RADIUS);
    case 'ring':
      return (
        flawOfPlace(shape.center) ?? flawOfSize(shape.outerRadius - Math.abs(shape.innerRadius), NO_AREA)
      );
    case 'plane':
      return flawOfPlace(shape.point);
    case 'box': {
      const { min, max } = shape;
      const [x, y, z] = [max[0] - min[0], max[1] - min[1], max[2] - min[2]];
      return flawOfSize(x * y + y * z + z * x, NO_AREA);
    }
    case 'polygon': {
      let spread = 0;
      for (let corner = 2; 3 * corner < shape.positions.length; corner++)
        spread += spreadOf(shape.positions, 0, corner - 1, corner);
      return flawOfSize(spread, NO_AREA);
    }
    case 'quadric':
      return flawOfFactors([...shape.squares, ...shape.products, ...shape.linear]);
    case 'algebraic':
      return flawOfFactors(shape.terms.map(({ factor }) => factor));
    case 'lathe':
      return flawOfCurves(shape.profile, 0);
    case 'sphereSweep':
      return flawOfCurves(shape.path, 3);
    default:
      return undefined;
  }
}

function flawOfSize(size: number, ifNone: string): string | undefined {
  return !Number.isFinite(size) ? NOT_FINITE : size > 0 ? undefined : ifNone;
}

function flawOfPlace(terms: readonly number[]): string | undefined {
  return terms.every(Number.isFinite) ? undefined : NOT_FINITE;
}

function flawOfFactors(factors: readonly number[]): string | undefined {
  return flawOfPlace(factors) ?? (factors.some(Boolean) ? undefined : 'has no term in x, y or z');
}

function flawOfCurves(curves: readonly Curve[], radiusTerm: number): string | undefined {
  return curves.some((curve) => curve.some((point) => point[radiusTerm] !== 0)) ? undefined : NO_RADIUS;
}

/** Zero just where a triangle's area is. */
function spreadOf(p: ArrayLike<number>, a: number, b: number, c: number): number {
  return (
    Math.abs(areaAlong(p, 0, a, b, c)) +
    Math.abs(areaAlong(p, 1, a, b, c)) +
    Math.abs(areaAlong(p, 2, a, b, c))
  );
}
