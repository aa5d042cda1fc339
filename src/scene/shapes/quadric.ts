import { type Bounds, boundsRound, byAxis, EVERYWHERE, isEmpty, NOWHERE, overlapOf } from '../bounds';
import type { ShapeBase } from '../shape';
import { cross, dot, scale, type Vec3 } from '../vector';

/** Where `squares·(x², y², z²) + products·(xy, xz, yz) + linear·(x, y, z) + constant` is zero. Inside, it is less. */
export interface Quadric extends ShapeBase {
  kind: 'quadric';
  squares: Vec3;
  products: Vec3;
  linear: Vec3;
  constant: number;
}

/** Tight for any ellipsoid, and for cylinders, cones and the like whose axes are x, y and z. */
export function boundsOfQuadric(quadric: Quadric, within: Bounds = EVERYWHERE): Bounds {
  const { squares, products, linear, constant } = quadric;
  if (isEmpty(within)) return within;
  if (products.some((factor) => factor !== 0)) return overlapOf(within, boundsOfEllipsoid(quadric) ?? within);
  const least = byAxis((axis) => leastOf(squares[axis], linear[axis], within.min[axis], within.max[axis]));
  const spans = [0, 1, 2].map((axis) =>
    spanBelow(squares[axis], linear[axis], -constant - least[(axis + 1) % 3] - least[(axis + 2) % 3]),
  );
  return overlapOf(within, { min: byAxis((axis) => spans[axis][0]), max: byAxis((axis) => spans[axis][1]) });
}

/** The least value of `a·x² + b·x` between two ends. */
function leastOf(a: number, b: number, low: number, high: number): number {
  if (a === 0) return b === 0 ? 0 : Math.min(b * low, b * high);
  const at = (x: number): number => x * (a * x + b);
  return a > 0 ? at(Math.max(low, Math.min(-b / (2 * a), high))) : Math.min(at(low), at(high));
}

/** The ends of where `a·x² + b·x` is no more than a limit. */
function spanBelow(a: number, b: number, limit: number): [number, number] {
  if (a < 0 || limit === Infinity || (a === 0 && b === 0)) return [-Infinity, Infinity];
  if (a === 0) return b > 0 ? [-Infinity, limit / b] : [limit / b, Infinity];
  const root = Math.sqrt(b * b + 4 * a * limit);
  return Number.isNaN(root) ? [Infinity, -Infinity] : [(-b - root) / (2 * a), (root - b) / (2 * a)];
}

function boundsOfEllipsoid({
  squares: [xx, yy, zz],
  products,
  linear,
  constant,
}: Quadric): Bounds | undefined {
  const [xy, xz, yz] = scale(products, 0.5);
  const rows: Vec3[] = [
    [xx, xy, xz],
    [xy, yy, yz],
    [xz, yz, zz],
  ];
  const cofactors = rows.map((_, row) => cross(rows[(row + 1) % 3], rows[(row + 2) % 3]));
  const determinant = dot(rows[0], cofactors[0]);
  if (!(xx > 0 && cofactors[2][2] > 0 && determinant > 1e-9 * xx * yy * zz)) return undefined;
  const center = byAxis((axis) => -dot(cofactors[axis], linear) / (2 * determinant));
  const depth = -constant - dot(linear, center) / 2;
  if (depth < 0) return NOWHERE;
  return boundsRound(
    center,
    byAxis((axis) => Math.sqrt((depth * cofactors[axis][axis]) / determinant)),
  );
}
