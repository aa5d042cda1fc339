import type { Bounds } from '../bounds';
import { type Matrix, transformPoint } from '../matrix';
import type { ShapeBase } from '../shape';
import type { Vec3 } from '../vector';
import type { Curve, Point } from './curve';

interface FreeFormBase extends ShapeBase {
  /** The box that the scene's own language reports for it, where that is not the tightest. */
  statedBounds?: Bounds;
}

/** Plane curves. A point is within them if a line from it toward +x crosses them an odd number of times. */
export type Outline = readonly Curve[];

/** A profile of radii and heights, turned about the y axis. Its inside comes no nearer to the axis than it does. */
export interface Lathe extends FreeFormBase {
  kind: 'lathe';
  profile: Outline;
  /** The profile gives the square of each radius, and the inside reaches the axis. */
  holdsSquares?: boolean;
  /** The first and last curves are flat lids, whose texture v lies below 0 and above 1. */
  hasLids?: boolean;
}

/** An outline, swept along an axis. It lies in x and the third axis. Prisms that share an outline share its memory. */
export interface Prism extends FreeFormBase {
  kind: 'prism';
  outline: Outline;
  axis: 'y' | 'z';
  /** `from` is the lesser. */
  from: number;
  to: number;
  /** Where the outline's origin lies. */
  shift?: Point;
  /** The outline is scaled by the distance along the axis. */
  isConic?: boolean;
  isOpen?: boolean;
}

/** Where `(|x|^a + |y|^a)^(b/a) + |z|^b = 1`. Powers of 2 give a sphere. */
export interface Superellipsoid extends FreeFormBase {
  kind: 'superellipsoid';
  powers: readonly [a: number, b: number];
}

/** An egg: a ball round the origin and one centred on its top, joined by arcs of twice the larger radius. */
export interface Ovus extends FreeFormBase {
  kind: 'ovus';
  bottomRadius: number;
  /** Less than twice the other. */
  topRadius: number;
}

/** All that a ball covers as it moves along curves of x, y, z and radius. */
export interface SphereSweep extends FreeFormBase {
  kind: 'sphereSweep';
  path: readonly Curve[];
}

/** Terrain over x and z from 0 to 1. All that lies under it is its inside. */
export interface HeightField extends FreeFormBase {
  kind: 'heightField';
  /** In 65536ths, row after row, from z = 1 to z = 0. At least two rows of two. */
  heights: Uint16Array;
  columns: number;
  /** What is lower is left out. */
  waterLevel: number;
  isSmooth: boolean;
  /** Smooth normals are blended as unit vectors of the field scaled by this. Default: as it stands. */
  proportions?: Vec3;
}

/** A Bézier patch, as flat facets that are shaded smoothly. It has no inside. */
export interface BicubicPatch extends FreeFormBase {
  kind: 'bicubicPatch';
  /** Four rows of four. */
  points: readonly Vec3[];
  /** How often it is halved between its first and last rows, and between its first and last columns. */
  halvings: readonly [rows: number, columns: number];
  /** A part whose control points lie this near to a plane is not halved again. */
  flatness: number;
  /** Texture coordinates at points 0, 3, 15 and 12. */
  uvCorners: readonly Point[];
}

/** Past this, a patch's facets lie within a ten-thousandth of its size of the true surface. */
export const MAX_PATCH_HALVINGS = 6;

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
export interface Julia extends FreeFormBase {
  kind: 'julia';
  formula: JuliaFormula;
  constant: Vec4;
  iterations: number;
  /** The shortest step along a ray. */
  step: number;
  /** The fourth coordinate is the dot product of this with x, y, z and 1. */
  slice: Vec4;
}

export type FreeFormShape =
  Lathe | Prism | Superellipsoid | Ovus | SphereSweep | HeightField | BicubicPatch | Julia;

const KINDS: Record<FreeFormShape['kind'], true> = {
  lathe: true,
  prism: true,
  superellipsoid: true,
  ovus: true,
  sphereSweep: true,
  heightField: true,
  bicubicPatch: true,
  julia: true,
};

export function isFreeForm(shape: { kind: string }): shape is FreeFormShape {
  return shape.kind in KINDS;
}

export function placePatch(patch: BicubicPatch, matrix: Matrix): BicubicPatch {
  return { ...patch, points: patch.points.map((point) => transformPoint(matrix, point)) };
}
