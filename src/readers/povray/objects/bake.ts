// A transform that a shape can take into its own numbers costs nothing while tracing.

import { byAxis, transformBounds } from '../../../scene/bounds';
import { inverseOf, type Matrix, transformDirection, transformPoint } from '../../../scene/matrix';
import type { Cone, MeshData, Shape } from '../../../scene/shape';
import { placePatch } from '../../../scene/shapes/bicubic-patch';
import type { Ball } from '../../../scene/shapes/blob';
import type { Quadric } from '../../../scene/shapes/quadric';
import { add, cross, dot, length, scale, squareTo, subtract, unit, type Vec3 } from '../../../scene/vector';
import { compose } from '../language/transforms';

/** What rounding leaves of a term that should be zero, as a share of the others. */
const ROUNDING = 1e-12;

/** Undefined where the result would not be the same shape. Turning a shape must turn its u and v if they are in use. */
export function transformShape(shape: Shape, m: Matrix, isUvMapped: boolean): Shape | undefined {
  if (shape.kind === 'bicubicPatch') return placePatch(shape, m);
  if (isUvMapped && shape.kind !== 'mesh' && !isUpright(m)) return undefined;
  switch (shape.kind) {
    case 'sphere': {
      const factor = evenFactorOf(m);
      return factor
        ? { kind: 'sphere', center: transformPoint(m, shape.center), radius: shape.radius * factor }
        : undefined;
    }
    case 'cone':
      return transformCone(shape, m);
    case 'box':
      return keepsAxes(m) ? { kind: 'box', ...transformBounds(m, shape) } : undefined;
    case 'torus': {
      const factor = evenFactorOf(m);
      if (!factor) return undefined;
      const [center, axis] = [transformPoint(m, shape.center), transformDirection(m, shape.axis)];
      return {
        kind: 'torus',
        center,
        axis,
        ringRadius: shape.ringRadius * factor,
        tubeRadius: shape.tubeRadius * factor,
      };
    }
    case 'plane':
      return {
        kind: 'plane',
        point: transformPoint(m, shape.point),
        normal: transformDirection(normalMatrixOf(m), shape.normal),
      };
    case 'ring': {
      const v = scale(transformDirection(m, shape.v), Math.sign(determinantOf(m)));
      return { ...shape, center: transformPoint(m, shape.center), u: transformDirection(m, shape.u), v };
    }
    case 'polygon':
      return { ...shape, positions: Array.from(transformTriples(shape.positions, m)) };
    case 'mesh':
      return determinantOf(m) > 0 ? { ...shape, ...transformMesh(shape, m) } : undefined;
    case 'quadric':
      return transformQuadric(shape, m);
    default:
      return undefined;
  }
}

export function transformMesh({ positions, normals }: MeshData, m: Matrix): MeshData {
  return {
    positions: transformTriples(positions, m),
    normals: normals && transformTriples(normals, normalMatrixOf(m)),
  };
}

export function transformBall(ball: Ball, matrix: Matrix): Ball {
  const { center, end, radius, strength } = ball;
  const m = compose(ball.blobFromBall, matrix);
  const factor = evenFactorOf(m);
  if (!factor) return { center, end, radius, strength, blobFromBall: m };
  return {
    center: transformPoint(m, center),
    end: end && transformPoint(m, end),
    radius: radius * factor,
    strength,
  };
}

function transformCone(cone: Cone, m: Matrix): Cone | undefined {
  const axis = subtract(cone.apex, cone.base);
  const [u, v] = squareTo(unit(axis)).map((across) => transformDirection(m, across));
  const factor = length(u);
  if (!isEvenFrame(u, v, scale(unit(transformDirection(m, axis)), factor))) return undefined;
  return {
    kind: 'cone',
    base: transformPoint(m, cone.base),
    baseRadius: cone.baseRadius * factor,
    apex: transformPoint(m, cone.apex),
    apexRadius: cone.apexRadius * factor,
    isCapped: cone.isCapped,
  };
}

/** The new quadric at a point is the old one at the point that was carried there. */
function transformQuadric({ squares, products, linear, constant }: Quadric, m: Matrix): Quadric | undefined {
  const inverse = inverseOf(m);
  if (!inverse) return undefined;
  const [xy, xz, yz] = scale(products, 0.5);
  const product = (a: Vec3, b: Vec3): number =>
    dot(a, [dot([squares[0], xy, xz], b), dot([xy, squares[1], yz], b), dot([xz, yz, squares[2]], b)]);
  const [x, y, z, shift] = [0, 1, 2, 3].map((column) => columnOf(inverse, column));
  const axes = [x, y, z];
  return {
    kind: 'quadric',
    squares: byAxis((axis) => product(axes[axis], axes[axis])),
    products: withoutRounding(
      scale([product(x, y), product(x, z), product(y, z)], 2),
      length(squares) * length(add(add(x, y), z)) ** 2,
    ),
    linear: byAxis((axis) => 2 * product(axes[axis], shift) + dot(linear, axes[axis])),
    constant: product(shift, shift) + dot(linear, shift) + constant,
  };
}

function withoutRounding(vector: Vec3, size: number): Vec3 {
  return byAxis((axis) => (Math.abs(vector[axis]) < Number.EPSILON * size ? 0 : vector[axis]));
}

function transformTriples(triples: ArrayLike<number>, m: Matrix): Float64Array {
  const result = new Float64Array(triples.length);
  for (let at = 0; at < triples.length; at += 3) {
    for (let axis = 0; axis < 3; axis++)
      result[at + axis] =
        m[axis] * triples[at] + m[4 + axis] * triples[at + 1] + m[8 + axis] * triples[at + 2] + m[12 + axis];
  }
  return result;
}

function columnOf(m: Matrix, column: number): Vec3 {
  return [m[4 * column], m[4 * column + 1], m[4 * column + 2]];
}

export function determinantOf(m: Matrix): number {
  return dot(columnOf(m, 0), cross(columnOf(m, 1), columnOf(m, 2)));
}

/** The inverse, transposed, with no translation. */
function normalMatrixOf(m: Matrix): Matrix {
  const factor = 1 / determinantOf(m);
  const columns = [0, 1, 2].map((axis) =>
    scale(cross(columnOf(m, (axis + 1) % 3), columnOf(m, (axis + 2) % 3)), factor),
  );
  return [...columns[0], 0, ...columns[1], 0, ...columns[2], 0, 0, 0, 0, 1];
}

/** By how much a transform scales all lengths, or 0 if it does not treat them alike. */
function evenFactorOf(m: Matrix): number {
  const x = columnOf(m, 0);
  return isEvenFrame(x, columnOf(m, 1), columnOf(m, 2)) ? length(x) : 0;
}

/** Whether three vectors are equally long, and square to each other. */
function isEvenFrame(x: Vec3, y: Vec3, z: Vec3): boolean {
  const size = dot(x, x);
  const skew = Math.abs(dot(x, y)) + Math.abs(dot(x, z)) + Math.abs(dot(y, z));
  return skew + Math.abs(dot(y, y) - size) + Math.abs(dot(z, z) - size) <= ROUNDING * size;
}

/** Whether each axis goes to an axis. */
export function keepsAxes(m: Matrix): boolean {
  return [0, 4, 8].every((at) => {
    const [x, y, z] = [Math.abs(m[at]), Math.abs(m[at + 1]), Math.abs(m[at + 2])];
    return x + y + z <= (1 + ROUNDING) * Math.max(x, y, z);
  });
}

function isUpright(m: Matrix): boolean {
  return keepsAxes(m) && [0, 1, 2].every((axis) => m[5 * axis] > 0.5 * length(columnOf(m, axis)));
}
