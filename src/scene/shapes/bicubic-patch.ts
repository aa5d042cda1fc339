import { type Bounds, boundsOfPoints } from '../bounds';
import { type Point, pointOn } from '../free-form/curve';
import { type Matrix, transformPoint } from '../matrix';
import type { MeshData, ShapeBase } from '../shape';
import { facetMesh } from '../tessellate/grid';
import { quadsOf, shares } from '../tessellate/rows';
import type { Vec3 } from '../vector';

/** A Bézier patch, as flat facets that are shaded smoothly. It has no inside. */
export interface BicubicPatch extends ShapeBase {
  kind: 'bicubicPatch';
  /** Four rows of four. */
  points: readonly Vec3[];
  /** How often it is halved between its first and last rows, and between its first and last columns. */
  halvings: readonly [rows: number, columns: number];
  /** A part whose control points lie this near to a plane is not halved again. */
  flatness: number;
  /** Texture coordinates at points 0, 3, 15 and 12. */
  uvCorners: readonly Point[];
}

/** Past this, a patch's facets lie within a ten-thousandth of its size of the true surface. */
export const MAX_PATCH_HALVINGS = 6;

export function placePatch(patch: BicubicPatch, matrix: Matrix): BicubicPatch {
  return { ...patch, points: patch.points.map((point) => transformPoint(matrix, point)) };
}

export function boundsOfPatch({ points }: BicubicPatch): Bounds {
  return boundsOfPoints(points.flat());
}

export function facetsOfPatch({ points, halvings }: BicubicPatch, segments: number): MeshData {
  const [down, across] = halvings.map((count) => shares(Math.min(2 ** count, Math.ceil(segments / 3))));
  return facetMesh(
    quadsOf(
      across.map((v) => {
        const column = [0, 4, 8, 12].map((row) => pointOn(points.slice(row, row + 4), v));
        return down.map((u) => pointOn(column, u) as Vec3);
      }),
    ),
  );
}
