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
/** The cells round an edge, counter-clockwise, as steps back along the next axis and the one after. */
const CELLS_ROUND_EDGE = [
  [1, 1],
  [0, 1],
  [0, 0],
  [1, 0],
];

/** The surface within the cube from −1 to 1, as quadrilaterals. `cells` is the size of the grid along each axis. */
export function contourMesh(cells: Vec3, cross: Crosser): MeshData {
  const strides = [1, cells[0], cells[0] * cells[1]];
  const vertexOfCell = new Int32Array(cells[0] * cells[1] * cells[2]).fill(-1);
  /** For each vertex, a point and a normal for each crossing. */
  const planes: number[][] = [];
  const indices: number[] = [];

  for (let axis = 0; axis < 3; axis++) {
    const [across, up] = [(axis + 1) % 3, (axis + 2) % 3];
    for (let column = 1; column < cells[across]; column++) {
      for (let row = 1; row < cells[up]; row++) {
        const point: [number, number, number] = [-1, -1, -1];
        point[across] += (2 * column) / cells[across];
        point[up] += (2 * row) / cells[up];
        for (const { at, normal } of cross([...point], axis)) {
          point[axis] = at;
          const layer = Math.min(Math.floor(((at + 1) / 2) * cells[axis]), cells[axis] - 1);
          const [a, b, c, d] = CELLS_ROUND_EDGE.map(([left, down]) => {
            const cell =
              layer * strides[axis] + (column - left) * strides[across] + (row - down) * strides[up];
            if (vertexOfCell[cell] < 0) vertexOfCell[cell] = planes.push([]) - 1;
            planes[vertexOfCell[cell]].push(point[0], point[1], point[2], normal[0], normal[1], normal[2]);
            return vertexOfCell[cell];
          });
          if (normal[axis] > 0) indices.push(a, b, c, a, c, d);
          else indices.push(a, c, b, a, d, c);
        }
      }
    }
  }
  const reach = 2 / Math.min(...cells);
  const positions = planes.flatMap((own) => settledPoint(own, reach));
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
      const [nx, ny, nz] = [planes[at + 3], planes[at + 4], planes[at + 5]];
      const gap = share * ((planes[at] - x) * nx + (planes[at + 1] - y) * ny + (planes[at + 2] - z) * nz);
      x += gap * nx;
      y += gap * ny;
      z += gap * nz;
    }
  }
  return Math.hypot(x - mean[0], y - mean[1], z - mean[2]) <= reach ? [x, y, z] : mean;
}
