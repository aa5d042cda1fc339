import type { ShapeBase } from '../shape';
import type { Vec3 } from '../vector';

/** Where the sum of `factor · xⁱ·yʲ·zᵏ` is zero. Inside, it is less. No two terms have the same powers. */
export interface Algebraic extends ShapeBase {
  kind: 'algebraic';
  terms: readonly { factor: number; powers: Vec3 }[];
}
