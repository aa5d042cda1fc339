import { type Bounds, boundsAboutY } from '../bounds';
import type { Point } from '../free-form/curve';
import type { ShapeBase } from '../shape';

const STEPS_WORKED_BACK = 20;

export type Vec4 = readonly [x: number, y: number, z: number, w: number];

export type ComplexFunction =
  'square' | 'reciprocal' | 'power' | 'exp' | 'log' | `${'' | 'a'}${'sin' | 'cos' | 'tan'}${'' | 'h'}`;

export type JuliaFormula =
  | { algebra: 'quaternion'; power: 2 | 3 }
  | {
      algebra: 'hypercomplex';
      function: ComplexFunction;
      /** The real and imaginary parts, for `power`. */
      exponent: Point;
      /** A point is tested for being inside as though its z were its y. */
      insideTakesZFromY: boolean;
    };

/** The points that stay near the origin while `formula(p) + constant` is repeated. */
export interface Julia extends ShapeBase {
  kind: 'julia';
  formula: JuliaFormula;
  constant: Vec4;
  iterations: number;
  /** The shortest step along a ray. */
  step: number;
  /** The fourth coordinate is the dot product of this with x, y, z and 1. */
  slice: Vec4;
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

export function boundsOfJulia(julia: Julia): Bounds {
  return boundsAboutY(reachOf(julia));
}
