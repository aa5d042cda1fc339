import type { Bounds, Range } from '../bounds';
import type { MeshData, ShapeBase } from '../shape';
import { facetMesh } from '../tessellate/grid';
import { quadsOf, shares } from '../tessellate/rows';
import type { Vec3 } from '../vector';

/** Terrain over x and z from 0 to 1. All that lies under it is its inside. */
export interface HeightField extends ShapeBase {
  kind: 'heightField';
  /** In 65536ths, row after row, from z = 1 to z = 0. At least two rows of two. */
  heights: Uint16Array;
  columns: number;
  /** What is lower is left out. */
  waterLevel: number;
  isSmooth: boolean;
  /** Smooth normals are blended as unit vectors of the field scaled by this. Default: as it stands. */
  proportions?: Vec3;
}

const heightRanges = new WeakMap<Uint16Array, Range>();

function rangeOfHeights(heights: Uint16Array): Range {
  let min = 0xffff;
  let max = 0;
  for (let i = 0; i < heights.length; i++) {
    min = Math.min(min, heights[i]);
    max = Math.max(max, heights[i]);
  }
  return [min / 0x10000, max / 0x10000];
}

export function boundsOfHeightField({ heights, waterLevel }: HeightField): Bounds {
  const [min, max] = heightRanges.get(heights) ?? rangeOfHeights(heights);
  heightRanges.set(heights, [min, max]);
  return { min: [0, Math.min(max, Math.max(min, waterLevel)), 0], max: [1, max, 1] };
}

export function facetsOfHeightField(field: HeightField, segments: number): MeshData {
  const { heights, columns } = field;
  const [across, away] = [columns - 1, heights.length / columns - 1].map((cells) =>
    shares(Math.min(cells, 4 * segments)).map((share) => [Math.round(share * cells), cells]),
  );
  const rows = across.map(([x, width]) =>
    away.map(([z, depth]): Vec3 => [x / width, heights[(depth - z) * columns + x] / 0x10000, z / depth]),
  );
  const floor = boundsOfHeightField(field).min[1];
  return facetMesh(
    quadsOf(rows)
      .flatMap(([a, b, c, d]) => [
        [a, b, d],
        [b, c, d],
      ])
      .filter((corners) => corners.some(([, y]) => y >= field.waterLevel))
      .map((corners) => corners.map(([x, y, z]): Vec3 => [x, Math.max(y, floor), z])),
  );
}
