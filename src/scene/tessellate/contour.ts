// Facets for any surface that a line can be crossed with. Ju, Losasso, Schaefer and Warren, "Dual Contouring of Hermite
// Data", 2002: each cell of a grid gets one vertex, on the planes that touch the surface where it crosses the cell's
// edges, so sharp edges and corners stay sharp.

import type { MeshData } from '../shape';
import type { Vec3 } from '../vector';

export interface Crossing {
  /** The coordinate along the line's axis. */
  at: number;
  /** Of the surface's front, and of unit length. */
  normal: Vec3;
}

/** Where the line that runs along an axis from `start`, on a face of the cube from −1 to 1, crosses the surface. */
export type Crosser = (start: Vec3, axis: number) => Iterable<Crossing>;

const SETTLING_STEPS = 8;

/**
 * The surface within the cube from −1 to 1, as quadrilaterals. `cells` is the size of an even grid along each axis, which
 * is cut again so that it has a corner at each of `landmarks`.
 */
export function contourMesh(cells: Vec3, cross: Crosser, landmarks: readonly Vec3[] = []): MeshData {
  const starts = cells.map((count, axis) =>
    Array.from({ length: count }, (_, i) => (2 * i) / count - 1)
      .concat(landmarks.map((point) => point[axis]))
      .sort((a, b) => a - b),
  );
  const counts = starts.map(({ length }) => length);
  const strides = [1, counts[0], counts[0] * counts[1]];
  const vertexOfCell = new Int32Array(strides[2] * counts[2]).fill(-1);
  /** For each vertex, a point and a normal for each crossing. */
  const planes: number[][] = [];
  const indices: number[] = [];
  /** Returns the cell's vertex. */
  const addPlane = (cell: number, point: Vec3, normal: Vec3): number => {
    if (vertexOfCell[cell] < 0) vertexOfCell[cell] = planes.push([]) - 1;
    planes[vertexOfCell[cell]].push(point[0], point[1], point[2], normal[0], normal[1], normal[2]);
    return vertexOfCell[cell];
  };

  for (let axis = 0; axis < 3; axis++) {
    const [across, up] = [(axis + 1) % 3, (axis + 2) % 3];
    for (let column = 1; column < counts[across]; column++) {
      for (let row = 1; row < counts[up]; row++) {
        const point: [number, number, number] = [-1, -1, -1];
        point[across] = starts[across][column];
        point[up] = starts[up][row];
        for (const { at, normal } of cross([...point], axis)) {
          point[axis] = at;
          const layer = starts[axis].findLastIndex((start) => start <= at);
          // The four cells round the edge, counter-clockwise.
          const cell = layer * strides[axis] + column * strides[across] + row * strides[up];
          const a = addPlane(cell - strides[across] - strides[up], point, normal);
          const b = addPlane(cell - strides[up], point, normal);
          const c = addPlane(cell, point, normal);
          const d = addPlane(cell - strides[across], point, normal);
          if (normal[axis] > 0) indices.push(a, b, c, a, c, d);
          else indices.push(a, c, b, a, d, c);
        }
      }
    }
  }
  const reach = 2 / Math.min(...cells);
  const positions = new Float64Array(3 * planes.length);
  for (const [vertex, own] of planes.entries()) positions.set(settledPoint(own, reach), 3 * vertex);
  return { positions, indices, facetSizes: new Uint8Array(indices.length / 6).fill(2) };
}

/** From the mean of the points, steps towards each plane in turn. Planes that meet out of reach are not followed. */
function settledPoint(planes: readonly number[], reach: number): Vec3 {
  const mean: [number, number, number] = [0, 0, 0];
  for (let at = 0; at < planes.length; at += 6)
    for (let axis = 0; axis < 3; axis++) mean[axis] += (planes[at + axis] * 6) / planes.length;

  let [x, y, z] = mean;
  for (let step = 0; step < SETTLING_STEPS; step++) {
    const share = step === 0 ? 1 : 0.5;
    for (let at = 0; at < planes.length; at += 6) {
      const nx = planes[at + 3];
      const ny = planes[at + 4];
      const nz = planes[at + 5];
      const gap = share * ((planes[at] - x) * nx + (planes[at + 1] - y) * ny + (planes[at + 2] - z) * nz);
      x += gap * nx;
      y += gap * ny;
      z += gap * nz;
    }
  }
  return Math.hypot(x - mean[0], y - mean[1], z - mean[2]) <= reach ? [x, y, z] : mean;
}
