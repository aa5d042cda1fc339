// Boxes round the parts of endless solids that lie in a given box.

import { type Bounds, boundsOfPoints, boundsRound, byAxis, isEmpty, NOWHERE, overlapOf } from './bounds';
import type { Plane } from './shape';
import type { Quadric } from './solids';
import { add, cross, dot, grey, scale, squareTo, subtract, unit, type Vec3 } from './vector';

/** Stands in for infinity, and is near enough to leave digits for the corners of a small solid. */
const FAR = 1e8;
const MARGIN = 1e-6;
/** The work grows with the square of their number, and the first few have bounded most solids. */
const MOST_PLANES = 300;

type HalfSpace = Pick<Plane, 'point' | 'normal'>;

/** The box round what lies behind all the planes: each plane's face is cut down by the others. */
export function boundsBehind(planes: readonly HalfSpace[], within: Bounds): Bounds {
  if (planes.length === 0 || isEmpty(within)) return within;
  const { min, max } = overlapOf(within, boundsRound(grey(0), grey(FAR)));
  const walls = [0, 1, 2].flatMap((axis) => [
    { point: subtract(min, grey(MARGIN)), normal: byAxis((other) => (other === axis ? -1 : 0)) },
    { point: add(max, grey(MARGIN)), normal: byAxis((other) => (other === axis ? 1 : 0)) },
  ]);
  const all = [
    ...planes.slice(0, MOST_PLANES).map(({ point, normal }) => ({ point, normal: unit(normal) })),
    ...walls,
  ];
  const corners = all.flatMap((plane) =>
    all.reduce((face, other) => (other === plane ? face : partBehind(face, other)), vastFaceOf(plane)),
  );
  const found = boundsOfPoints(corners.flat());
  const widened = (value: number, sign: number): number =>
    sign * value > FAR / 2 ? sign * Infinity : value + sign * MARGIN;
  return overlapOf(within, {
    min: byAxis((axis) => widened(found.min[axis], -1)),
    max: byAxis((axis) => widened(found.max[axis], 1)),
  });
}

function vastFaceOf({ point, normal }: HalfSpace): Vec3[] {
  const center = scale(normal, dot(point, normal));
  const [u, v] = squareTo(normal).map((across) => scale(across, 3 * FAR));
  return [add(center, u), add(center, v), subtract(center, u), subtract(center, v)];
}

/** Sutherland and Hodgman, 1974. The margin keeps a face that lies in the plane. */
function partBehind(face: Vec3[], { point, normal }: HalfSpace): Vec3[] {
  const level = dot(point, normal) + MARGIN;
  const part: Vec3[] = [];
  for (const [index, from] of face.entries()) {
    const to = face[(index + 1) % face.length];
    const fromHeight = dot(from, normal) - level;
    const toHeight = dot(to, normal) - level;
    if (fromHeight <= 0) part.push(from);
    if (fromHeight <= 0 !== toHeight <= 0)
      part.push(add(from, scale(subtract(to, from), fromHeight / (fromHeight - toHeight))));
  }
  return part;
}

/** Tight for any ellipsoid, and for cylinders, cones and the like whose axes are x, y and z. */
export function boundsOfQuadric(quadric: Quadric, within: Bounds): Bounds {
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
