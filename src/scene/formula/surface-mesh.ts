import { add, cross, length, scale, subtract, type Vec3 } from '../vector';

/** A point for each u and v from 0 to 1. */
export type Surface = (u: number, v: number) => Vec3;

export interface SurfaceMesh {
  positions: number[];
  normals: number[];
  uvSets: [number[]];
  indices: number[];
}

/** How far the mesh may stray from the surface, as a share of the surface's size. */
const TOLERANCE = 1 / 4000;
const LEAST_CELLS = 16;
const MOST_CELLS = 1 << 17;
const TEST_POINTS = 600;
/** Normals are measured over this share of a cell, a little inside the edges, where a pole has none. */
const NORMAL_STEP = 0.01;

/** A smooth mesh, as fine in each direction as the surface's bends need. Its uv run from 0 to 1. */
export function meshOfSurface(surface: Surface): SurfaceMesh {
  const [columns, rows] = cellCounts(surface);
  const positions: number[] = [];
  const normals: number[] = [];
  const uvs: number[] = [];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const [u, v] = [column / columns, row / rows];
      positions.push(...surface(u, v));
      normals.push(...normalOf(surface, u, v, NORMAL_STEP / columns, NORMAL_STEP / rows));
      uvs.push(u, v);
    }
  }
  const isDefined = (vertex: number): boolean =>
    Number.isFinite(positions[3 * vertex] + positions[3 * vertex + 1] + positions[3 * vertex + 2]);
  const indices: number[] = [];
  for (let cell = 0; cell < rows * columns; cell++) {
    const first = cell + Math.floor(cell / columns);
    const [a, b, c, d] = [first, first + 1, first + columns + 2, first + columns + 1];
    if ([a, b, c, d].every(isDefined)) indices.push(a, b, c, a, c, d);
  }
  const finite = (value: number): number => (Number.isFinite(value) ? value : 0);
  return { positions: positions.map(finite), normals: normals.map(finite), uvSets: [uvs], indices };
}

function normalOf(surface: Surface, atU: number, atV: number, stepU: number, stepV: number): Vec3 {
  const u = Math.min(Math.max(atU, stepU), 1 - 2 * stepU);
  const v = Math.min(Math.max(atV, stepV), 1 - 2 * stepV);
  const here = surface(u, v);
  const normal = cross(subtract(surface(u + stepU, v), here), subtract(surface(u, v + stepV), here));
  return scale(normal, 1 / length(normal));
}

/** Adds cells in the direction that strays most, until neither does or there are too many. */
function cellCounts(surface: Surface): [columns: number, rows: number] {
  // Roberts's additive sequence, which no ripple can fall into step with.
  const places = Array.from({ length: TEST_POINTS }, (_, i) => [
    (i * 0.7548776662) % 1,
    (i * 0.569840291) % 1,
  ]);
  const points = places.map(([u, v]) => surface(u, v));
  const size = greatest(points.map((point, i) => length(subtract(point, points[i >> 1]))));
  const strayOver = (stepU: number, stepV: number): number =>
    greatest(
      places.map(([atU, atV]) => {
        const [u, v] = [atU * (1 - stepU), atV * (1 - stepV)];
        const chordMiddle = scale(add(surface(u, v), surface(u + stepU, v + stepV)), 0.5);
        return length(subtract(chordMiddle, surface(u + stepU / 2, v + stepV / 2)));
      }),
    );

  let [columns, rows] = [LEAST_CELLS, LEAST_CELLS];
  while (2 * columns * rows <= MOST_CELLS) {
    const [alongU, alongV] = [strayOver(1 / columns, 0), strayOver(0, 1 / rows)];
    // A twisted cell strays along its diagonal even if all its edges are straight.
    const isTwisted = strayOver(1 / columns, 1 / rows) > 2 * TOLERANCE * size;
    const isBent = Math.max(alongU, alongV) > TOLERANCE * size;
    if (!isBent && !isTwisted) break;
    if (isBent ? alongU > alongV : columns < rows) columns *= 2;
    else rows *= 2;
  }
  return [columns, rows];
}

function greatest(values: readonly number[]): number {
  return Math.max(0, ...values.filter(Number.isFinite));
}
