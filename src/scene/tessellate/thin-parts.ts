// A rod or a hole may lie between all the lines of a grid. Lines that are scattered share no coordinates, so far fewer
// of them find it.

import type { MeshData } from '../shape';
import { areaAlong } from '../triangulate';
import type { Vec3 } from '../vector';
import type { Crosser } from './contour';

const LINES_AN_AXIS = 400;
/** The plastic number's inverse. Its multiples and those of its square spread evenly over a square. */
const STEP = 0.7548776662466927;
/** Each landmark adds three planes to the grid, and lines to a wireframe. */
const MOST_LANDMARKS = 8;
/** A rod that only one set of lines crosses gets facets, but they have less area than this share of a cell's face. */
const LEAST_AREA = 1e-3;

export function scatteredPoints(cross: Crosser): Vec3[] {
  const points: Vec3[] = [];
  for (let axis = 0; axis < 3; axis++) {
    for (let line = 1; line <= LINES_AN_AXIS; line++) {
      const start: [number, number, number] = [-1, -1, -1];
      start[(axis + 1) % 3] += 2 * ((line * STEP) % 1);
      start[(axis + 2) % 3] += 2 * ((line * STEP * STEP) % 1);
      for (const { at } of cross(start, axis)) points.push(movedTo(start, axis, at));
    }
  }
  return points;
}

function movedTo(point: Vec3, axis: number, at: number): Vec3 {
  return [axis === 0 ? at : point[0], axis === 1 ? at : point[1], axis === 2 ? at : point[2]];
}

/** The points that have no corner of a facet in their own cell of a grid, nor in one beside it. */
export function missedBy(
  { positions, indices = [] }: MeshData,
  cells: Vec3,
  points: readonly Vec3[],
): Vec3[] {
  const side = Math.max(...cells) + 2;
  const cellOf = (coordinates: ArrayLike<number>, at: number): number => {
    let cell = 0;
    for (let axis = 0; axis < 3; axis++)
      cell = cell * side + 1 + Math.floor(((coordinates[at + axis] + 1) / 2) * cells[axis]);
    return cell;
  };
  const isTaken = new Uint8Array(side ** 3);
  for (let first = 0; first < indices.length; first += 3) {
    const a = indices[first];
    const b = indices[first + 1];
    const c = indices[first + 2];
    if (greatestShadowOf(positions, a, b, c, cells) < LEAST_AREA) continue;
    isTaken[cellOf(positions, 3 * a)] =
      isTaken[cellOf(positions, 3 * b)] =
      isTaken[cellOf(positions, 3 * c)] =
        1;
  }
  const steps = [0, -1, 1];
  const around = steps.flatMap((x) => steps.flatMap((y) => steps.map((z) => (x * side + y) * side + z)));
  return points.filter((point) => {
    const cell = cellOf(point, 0);
    return !around.some((step) => isTaken[cell + step]);
  });
}

/** A triangle's greatest area as seen along an axis, in faces of a cell. */
function greatestShadowOf(p: ArrayLike<number>, a: number, b: number, c: number, cells: Vec3): number {
  let greatest = 0;
  for (let axis = 0; axis < 3; axis++) {
    const area = Math.abs(areaAlong(p, axis, a, b, c));
    greatest = Math.max(greatest, (area * cells[(axis + 1) % 3] * cells[(axis + 2) % 3]) / 8);
  }
  return greatest;
}

/** A point in the middle of each rod or hole that the points lie on. Those in line are most likely on the same one. */
export function landmarksFor(points: readonly Vec3[], cells: Vec3, cross: Crosser): Vec3[] {
  const landmarks: Vec3[] = [];
  for (const point of points) {
    const isInLine = (other: Vec3): boolean =>
      point.filter((value, axis) => Math.abs(value - other[axis]) < 2 / cells[axis]).length > 1;
    if (landmarks.length < MOST_LANDMARKS && !landmarks.some(isInLine))
      landmarks.push(centered(point, cells, cross));
  }
  return landmarks;
}

/** Moves it, along each axis in turn, to midway between any two crossings that lie within a cell of it. */
function centered(point: Vec3, cells: Vec3, cross: Crosser): Vec3 {
  return [0, 1, 2, 0, 1].reduce((from, axis) => {
    const near = Array.from(cross(movedTo(from, axis, -1), axis), ({ at }) => at).filter(
      (at) => Math.abs(at - from[axis]) < 2 / cells[axis],
    );
    return near.length > 1 ? movedTo(from, axis, (near[0] + near[1]) / 2) : from;
  }, point);
}
