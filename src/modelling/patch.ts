import { FormatError, LimitError, ModelError } from '../runtime/errors';
import { buildModel } from '../scene/polygons/build';
import { FLAT, MAX_FACE_CORNERS, plainMaterial } from '../scene/polygons/polygon-mesh';
import type { Mesh, MeshData } from '../scene/shape';
import type { Vec3 } from '../scene/vector';
import * as check from './check';
import { Patch } from './parts';

export interface Smoothing {
  /** Facets that meet at less than 40° are shaded as one curved surface. Default: true, but for `patch`. */
  smooth?: boolean;
}

/** Each facet lists its vertices by number from 0, counter-clockwise as seen from the front. It may be concave. */
export function patch(
  vertices: readonly Vec3[],
  facets: readonly (readonly number[])[],
  options: Smoothing = {},
): Patch {
  const { smooth = false } = check.options('patch', options, { smooth: check.flag });
  const points = check.listOf(check.vector, 3)('patch: vertices', vertices);
  const corner: check.Check<number> = (name, value) =>
    Number.isInteger(value) && (value as number) in points
      ? (value as number)
      : check.refuse(name, `the number of a vertex, from 0 to ${points.length - 1}`, value);
  const corners = check.listOf(check.listOf(corner, 3), 1)('patch: facets', facets);
  return patchOfMeshes([meshOf('patch', points, corners, smooth)]);
}

export function patchOfMeshes(meshes: readonly MeshData[], isOpen = false): Patch {
  return new Patch({
    shapes: meshes.map((mesh) => ({ ...mesh, kind: 'mesh' })),
    facets: () => meshes,
    isOpen,
  });
}

export function meshOf(
  name: string,
  vertices: readonly Vec3[],
  facets: readonly (readonly number[])[],
  isSmooth: boolean,
): MeshData {
  const faceStarts = new Int32Array(facets.length + 1);
  for (const [face, { length }] of facets.entries()) {
    if (length > MAX_FACE_CORNERS)
      throw new LimitError(`${name}: a facet is past the limit of ${MAX_FACE_CORNERS} corners`);
    faceStarts[face + 1] = faceStarts[face] + length;
  }
  const position = {
    values: new Float64Array(3 * vertices.length),
    indices: new Int32Array(faceStarts[facets.length]),
  };
  for (const [number, vertex] of vertices.entries()) position.values.set(vertex, 3 * number);
  for (const [face, corners] of facets.entries()) position.indices.set(corners, faceStarts[face]);
  const smoothing = isSmooth ? undefined : new Int32Array(facets.length).fill(FLAT);
  try {
    const { shapes } = buildModel({ faceStarts, position, smoothing }, [plainMaterial(false)], 'z', name);
    const { positions, normals, indices, facetSizes } = shapes[0] as Mesh;
    return { positions, indices, facetSizes, normals: isSmooth ? normals : undefined };
  } catch (error) {
    throw error instanceof FormatError ? new ModelError(`${name}: none of its facets has any area`) : error;
  }
}

/** Points that are nearer than this share of a sheet's size are one, so that its seams and poles close. */
const SEAM = 2 ** -36;

/** Quadrilaterals, whose front is the side from which columns run to the right and rows upwards. */
export function sheetMesh(
  name: string,
  [columns, rows]: readonly [columns: number, rows: number],
  pointAt: (column: number, row: number) => Vec3,
  isSmooth: boolean,
): MeshData {
  check.checkFacetCount(name, columns * rows);
  const stride = columns + 1;
  const exact = Array.from({ length: stride * (rows + 1) }, (_, i) =>
    pointAt(i % stride, Math.floor(i / stride)),
  );
  const size = exact.reduce(
    (most, [x, y, z]) => Math.max(most, Math.abs(x), Math.abs(y), Math.abs(z)),
    1e-30,
  );
  const step = SEAM * 2 ** Math.ceil(Math.log2(size));
  const snapped = (value: number): number => Math.round(value / step) * step + 0;
  const points = exact.map(([x, y, z]): Vec3 => [snapped(x), snapped(y), snapped(z)]);
  const differ = (a: number, b: number): boolean =>
    points[a].some((value, axis) => value !== points[b][axis]);
  const facets = Array.from({ length: columns * rows }, (_, i) => {
    const first = i + Math.floor(i / columns);
    const corners = [first, first + 1, first + stride + 1, first + stride];
    return corners.filter((corner, at) => differ(corner, corners[(at + 1) % 4]));
  });
  return meshOf(
    name,
    points,
    facets.filter(({ length }) => length >= 3),
    isSmooth,
  );
}
