// Open surfaces. The front of each is the side from which u, or a row, runs to the right and v upwards.
import { ModelError } from '../runtime/errors';
import { add, scale, type Vec3 } from '../scene/vector';
import * as check from './check';
import type { Patch } from './parts';
import { patchOfMeshes, type Smoothing, sheetMesh } from './patch';

export interface SurfaceOptions extends Smoothing {
  /** What each argument runs through. Default: 0 to 1. */
  u?: readonly [from: number, to: number];
  v?: readonly [from: number, to: number];
  /** Facets along u. Default: 32. */
  columns?: number;
  /** Facets along v. Default: as many as the columns. */
  rows?: number;
}

export interface HeightOptions extends Smoothing {
  /** Along x and y. Default: 1 each. */
  size?: check.Vec2;
}

export interface SplineOptions extends Smoothing {
  /**
   * `bezier`, the default, takes 4, 7, 10… points each way and passes through every third. `b-spline` takes 4 or more
   * and passes near them. `catmull-rom` takes 2 or more and passes through them all.
   */
  basis?: 'bezier' | 'b-spline' | 'catmull-rom';
  /** Facets each way in each bicubic piece. Default: 8. */
  steps?: number;
}

/** The function gives a point, or else a height z, for which u and v are x and y. */
export function surface(
  pointAt: (u: number, v: number) => Vec3 | number,
  options: SurfaceOptions = {},
): Patch {
  const checks = {
    u: check.pair,
    v: check.pair,
    columns: check.whole(1),
    rows: check.whole(1),
    smooth: check.flag,
  };
  const given = check.options('surface', options, checks);
  const {
    u: [uFrom, uTo] = [0, 1],
    v: [vFrom, vTo] = [0, 1],
    columns = 32,
    rows = columns,
    smooth = true,
  } = given;
  if (typeof pointAt !== 'function')
    check.refuse('surface: the first argument', 'a function of u and v', pointAt);
  const checkedPoint = (column: number, row: number): Vec3 => {
    const [u, v] = [uFrom + ((uTo - uFrom) * column) / columns, vFrom + ((vTo - vFrom) * row) / rows];
    const value = pointAt(u, v);
    const name = `surface: the value at (${u}, ${v})`;
    return typeof value === 'number' ? [u, v, check.finite(name, value)] : check.vector(name, value);
  };
  return patchOfMeshes([sheetMesh('surface', [columns, rows], checkedPoint, smooth)], true);
}

/** Terrain round the origin. As on a map, the first row is the farthest along y, and each runs along x. */
export function heightMap(heights: readonly ArrayLike<number>[], options: HeightOptions = {}): Patch {
  const { size = [1, 1], smooth = true } = check.options('heightMap', options, {
    size: check.pair,
    smooth: check.flag,
  });
  const [width, depth] = check.listOf(check.positive)('heightMap: size', size);
  const table = check.tableOf(check.finite)('heightMap: heights', heights);
  const [columns, rows] = [table[0].length - 1, table.length - 1];
  const pointAt = (column: number, row: number): Vec3 => [
    (column / columns - 0.5) * width,
    (row / rows - 0.5) * depth,
    table[rows - row][column],
  ];
  return patchOfMeshes([sheetMesh('heightMap', [columns, rows], pointAt, smooth)], true);
}

interface Basis {
  /** How many control points lie from the start of one piece to that of the next. */
  stride: number;
  weights: (t: number, s: number) => number[];
}

/** `s` is 1 − `t`. */
const BASES: Record<NonNullable<SplineOptions['basis']>, Basis> = {
  bezier: { stride: 3, weights: (t, s) => [s ** 3, 3 * s * s * t, 3 * s * t * t, t ** 3] },
  'b-spline': {
    stride: 1,
    weights: (t, s) =>
      [s ** 3, 4 - 3 * t * t * (1 + s), 4 - 3 * s * s * (1 + t), t ** 3].map((weight) => weight / 6),
  },
  'catmull-rom': {
    stride: 1,
    weights: (t, s) =>
      [-t * s * s, 2 - t * t * (2 + 3 * s), 2 - s * s * (2 + 3 * t), -s * t * t].map((weight) => weight / 2),
  },
};

/** A bicubic surface from rows of control points. */
export function splinePatch(controlPoints: readonly (readonly Vec3[])[], options: SplineOptions = {}): Patch {
  const checks = {
    basis: check.oneOf('bezier', 'b-spline', 'catmull-rom'),
    steps: check.whole(1),
    smooth: check.flag,
  };
  const { basis = 'bezier', steps = 8, smooth = true } = check.options('splinePatch', options, checks);
  const table = check.tableOf(check.vector)('splinePatch: controlPoints', controlPoints);
  const net =
    basis === 'catmull-rom' ? [table[0], ...table, table[table.length - 1]].map(withEndsDoubled) : table;
  const { stride, weights } = BASES[basis];
  const [across, up] = [net[0].length, net.length].map((count) => (count - 4) / stride + 1);
  if (![across, up].every((pieces) => Number.isInteger(pieces) && pieces > 0)) {
    const counts = basis === 'bezier' ? '4, 7, 10 or so on' : '4 or more';
    throw new ModelError(
      `splinePatch: a ${basis} takes ${counts} points each way, not ${table.length} rows of ${table[0].length}`,
    );
  }
  const blend = (step: number, pieces: number, pointAt: (index: number) => Vec3): Vec3 => {
    const piece = Math.min(pieces - 1, Math.floor(step / steps));
    const t = step / steps - piece;
    return weights(t, 1 - t)
      .map((weight, i) => scale(pointAt(piece * stride + i), weight))
      .reduce(add);
  };
  const pointAt = (column: number, row: number): Vec3 =>
    blend(row, up, (j) => blend(column, across, (i) => net[j][i]));
  return patchOfMeshes([sheetMesh('splinePatch', [across * steps, up * steps], pointAt, smooth)], true);
}

function withEndsDoubled(row: Vec3[]): Vec3[] {
  return [row[0], ...row, row[row.length - 1]];
}
