// Surfaces that a line leaves behind as it moves.
import { ModelError } from '../runtime/errors';
import { areaOf } from '../scene/free-form/polylines';
import type { MeshData } from '../scene/shape';
import { outersOf, trianglesWithin } from '../scene/tessellate/loops';
import {
  add,
  areParallel,
  cross,
  dot,
  length,
  scale,
  squareTo,
  subtract,
  unit,
  type Vec3,
} from '../scene/vector';
import * as check from './check';
import type { Patch } from './parts';
import { meshOf, patchOfMeshes, type Smoothing, sheetMesh } from './patch';

export const SEGMENTS = 32;

export interface RevolveOptions extends Smoothing {
  /** Facets round it. Default: 32. */
  segments?: number;
  /** How far it is turned, counter-clockwise from +x. Default: 360. */
  degrees?: number;
}

export interface ExtrudeOptions extends Smoothing {
  /** Default: 1. */
  height?: number;
  /** Outlines that are cut out of it. One within another is solid again. */
  holes?: readonly (readonly check.Vec2[])[];
  /** Leaves out its ends. */
  open?: boolean;
}

export interface TubeOptions extends Smoothing {
  /** Default: 0.1. */
  radius?: number;
  /** Facets round it. Default: 12. */
  segments?: number;
}

export function onCircle(turns: number, radius = 1): check.Vec2 {
  return [radius * Math.cos(2 * Math.PI * turns), radius * Math.sin(2 * Math.PI * turns)];
}

/** Turns an outline of [radius, z] points round the z axis. */
export function revolve(outline: readonly check.Vec2[], options: RevolveOptions = {}): Patch {
  const checks = { segments: check.whole(3), degrees: check.between(0, 360), smooth: check.flag };
  const { segments = SEGMENTS, degrees = 360, smooth = true } = check.options('revolve', options, checks);
  const points = check.listOf(check.pair, 2)('revolve: outline', outline);
  if (areaOf([points]) < 0) points.reverse();
  const mesh = revolvedSheet(
    'revolve',
    [segments, points.length - 1],
    (row) => points[row],
    smooth,
    degrees / 360,
  );
  return patchOfMeshes([mesh], true);
}

/** An outline that runs upwards faces out. */
export function revolvedSheet(
  name: string,
  counts: readonly [segments: number, rows: number],
  outline: (row: number) => check.Vec2,
  isSmooth: boolean,
  turns = 1,
): MeshData {
  const pointAt = (column: number, row: number): Vec3 => {
    const [radius, z] = outline(row);
    return [...onCircle((turns * column) / counts[0], radius), z];
  };
  return sheetMesh(name, counts, pointAt, isSmooth);
}

/** Raises a closed outline of [x, y] points from z = 0. It may run either way round, and be concave. */
export function extrude(outline: readonly check.Vec2[], options: ExtrudeOptions = {}): Patch {
  const loop = check.listOf(check.pair, 3);
  const checks = { height: check.positive, holes: check.listOf(loop), open: check.flag, smooth: check.flag };
  const { height = 1, holes = [], open = false, smooth = true } = check.options('extrude', options, checks);
  const loops = [loop('extrude: outline', outline), ...holes].map((points) => [...points, points[0]]);
  if (areaOf([loops[0]]) === 0) throw new ModelError('extrude: the outline encloses no area');
  const outers = outersOf(loops);
  const stray = outers.findIndex((within, i) => i > 0 && !within.includes(loops[0]));
  if (stray > 0) throw new ModelError(`extrude: holes[${stray - 1}] is not within the outline`);

  const walls = loops.map((points, i) => {
    const isHole = outers[i].length % 2 === 1;
    const rim = areaOf([points]) > 0 === isHole ? points.toReversed() : points;
    return sheetMesh('extrude', [rim.length - 1, 1], (column, row) => [...rim[column], row * height], smooth);
  });
  const corners = trianglesWithin(loops).flat();
  const lids = [corners.toReversed(), corners].map((points, end) => ({
    positions: points.flatMap(([x, y]) => [x, y, end * height]),
    facetSizes: [points.length / 3],
  }));
  return patchOfMeshes(open ? walls : [...walls, ...lids], open);
}

/** A round rod along a path of [x, y, z] points. One that ends where it began is a ring. */
export function tube(path: readonly Vec3[], options: TubeOptions = {}): Patch {
  const checks = { radius: check.positive, segments: check.whole(3), smooth: check.flag };
  const { radius = 0.1, segments = 12, smooth = true } = check.options('tube', options, checks);
  const given = check.listOf(check.vector, 2)('tube: path', path);
  const points = given.filter((point, i) => i === 0 || length(subtract(point, given[i - 1])) > 0);
  const last = points.length - 1;
  if (last === 0) throw new ModelError('tube: the path has no length');
  const isRing = length(subtract(points[0], points[last])) === 0;
  const frames = framesAlong(points, isRing);
  const pointAt = (column: number, row: number): Vec3 => {
    const [x, y] = onCircle(column / segments, radius);
    return add(points[row], add(scale(frames[row][0], x), scale(frames[row][1], y)));
  };
  const wall = sheetMesh('tube', [segments, last], pointAt, smooth);
  const columns = Array.from({ length: segments }, (_, column) => column);
  const lid = (row: number, corners: number[]): MeshData =>
    meshOf(
      'tube',
      columns.map((column) => pointAt(column, row)),
      [corners],
      false,
    );
  return patchOfMeshes(isRing ? [wall] : [wall, lid(0, columns.toReversed()), lid(last, columns)]);
}

/** Two unit vectors square to a path at each point, which twist as little as they can. */
function framesAlong(points: Vec3[], isRing: boolean): [Vec3, Vec3][] {
  const steps = points.slice(1).map((point, i) => unit(subtract(point, points[i])));
  const last = steps.length - 1;
  let frame: [Vec3, Vec3] | undefined;
  const frames = points.map((_, i) => {
    const after = steps[i] ?? steps[isRing ? 0 : last];
    const sum = add(steps[i - 1] ?? steps[isRing ? last : 0], after);
    const heading = length(sum) > 1e-9 ? unit(sum) : after;
    const across =
      frame && !areParallel(frame[1], heading) ? unit(cross(frame[1], heading)) : squareTo(heading)[0];
    frame = [across, cross(heading, across)];
    return frame;
  });
  return isRing ? untwisted(frames) : frames;
}

/** Spreads over the whole ring the turn by which its ends miss each other. */
function untwisted(frames: [Vec3, Vec3][]): [Vec3, Vec3][] {
  const last = frames.length - 1;
  const [x, y] = frames[last].map((axis) => dot(axis, frames[0][0]));
  return frames.map(([across, up], i) => {
    const [cos, sin] = onCircle((Math.atan2(y, x) / (2 * Math.PI)) * (i / last));
    return [add(scale(across, cos), scale(up, sin)), add(scale(across, -sin), scale(up, cos))];
  });
}
