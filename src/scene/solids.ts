// Solids that are made of other shapes.

import type { Bounds } from './bounds';
import type { Compound, Shape } from './shape';
import type { Vec3 } from './vector';

/** Shapes that count as one operand, and may have an inside that none of them has alone. */
export interface Solid extends Compound {
  kind: 'solid';
  shapes: readonly Shape[];
  /**
   * With a direction, a point is inside if a line from it that way crosses the shapes an odd number of times. With
   * 'ray', it is if the ray that it lies on next leaves them through the back of a surface. Default: inside any of them.
   */
  insideToward?: Vec3 | 'ray';
}

/**
 * Constructive solid geometry. A difference takes all later operands from the first, and a complement takes them all
 * from the whole of space. Each face keeps its own operand's material.
 */
export interface Combination extends Compound {
  kind: 'combination';
  operation: 'union' | 'intersection' | 'difference' | 'complement';
  operands: readonly (readonly Shape[])[];
  /**
   * A point is within an operand if it is inside any of its shapes: an open cone is as if closed, a ring is the
   * half-space behind it, and triangles and polygons have no inside. Default: as for a solid whose `insideToward` is
   * 'ray', so open surfaces that together enclose a space are a solid too.
   */
  hasOwnInsides?: boolean;
  /** For an intersection or a complement: what is taken from it as well. */
  without?: readonly Shape[];
  /** For all but a union: it ends where it leaves any of these, with no face there. */
  clips?: readonly (readonly Shape[])[];
  /** A ray that never is in one of these misses all of it. */
  gates?: readonly (readonly Shape[])[];
  /** A box that it is known to lie in. A ray that misses this misses all. */
  bounds?: Bounds;
}

/** What a combination lies within, and what is cut from it or, in a union, makes it up. */
export function rolesIn({ operation, operands, without }: Combination): {
  kept: readonly (readonly Shape[])[];
  cut: readonly (readonly Shape[])[];
} {
  const keptCount = operation === 'intersection' ? operands.length : operation === 'difference' ? 1 : 0;
  return {
    kept: operands.slice(0, keptCount),
    cut: [...operands.slice(keptCount), ...(without ? [without] : [])],
  };
}
