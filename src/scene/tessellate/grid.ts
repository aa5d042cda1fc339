import type { MeshData } from '../shape';
import type { Vec3 } from '../vector';

export interface SurfacePoint {
  position: Vec3;
  normal: Vec3;
}

/**
 * A surface of quadrilaterals. `u` and `v` run from 0 to 1, and are also its texture coordinates. Its front is the
 * side from which `u` runs to the right and `v` upwards.
 */
export function gridMesh(
  columns: number,
  rows: number,
  pointAt: (u: number, v: number) => SurfacePoint,
): MeshData {
  const count = (columns + 1) * (rows + 1);
  const [positions, normals, uvs] = [3, 3, 2].map((size) => new Float64Array(count * size));
  const indices = new Uint32Array(columns * rows * 6);
  for (let row = 0, vertex = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++, vertex++) {
      const { position, normal } = pointAt(column / columns, row / rows);
      positions.set(position, vertex * 3);
      normals.set(normal, vertex * 3);
      uvs.set([column / columns, row / rows], vertex * 2);
      if (row === rows || column === columns) continue;
      const above = vertex + columns + 1;
      indices.set([vertex, vertex + 1, above + 1, vertex, above + 1, above], (row * columns + column) * 6);
    }
  }
  return { positions, normals, uvSets: [uvs], indices, facetSizes: new Uint8Array(columns * rows).fill(2) };
}

/** Flat facets, each a convex polygon whose corners run counter-clockwise. */
export function facetMesh(facets: readonly (readonly Vec3[])[]): MeshData {
  return {
    positions: facets.flatMap((corners) =>
      corners.slice(2).flatMap((corner, i) => [...corners[0], ...corners[i + 1], ...corner]),
    ),
    facetSizes: facets.map((corners) => corners.length - 2),
  };
}
