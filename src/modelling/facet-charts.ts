// Texture coordinates that run from 0 to 1 over each facet.
import { needHeap } from '../runtime/heap';
import { type MeshData, type Shape, triangleCount } from '../scene/shape';
import { add, cross, dot, length, subtract, type Vec3 } from '../scene/vector';
import type { Geometry } from './parts';

const SQUARE = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
/** Of lists that are held while a triangle is charted. */
const TRIANGLE_BYTES = 800;

const charted = new WeakMap<Geometry, Shape[]>();

export function chartedShapes(geometry: Geometry): readonly Shape[] {
  const shapes = charted.get(geometry) ?? geometry.facets().map(chartedMesh);
  charted.set(geometry, shapes);
  return shapes;
}

function chartedMesh(mesh: MeshData): Shape {
  const { indices, facetSizes = new Uint8Array(triangleCount(mesh)).fill(1) } = mesh;
  needHeap('the model', triangleCount(mesh) * TRIANGLE_BYTES);
  const atCorners = (values: ArrayLike<number>): Vec3[] =>
    Array.from({ length: 3 * triangleCount(mesh) }, (_, corner) => {
      const at = 3 * (indices?.[corner] ?? corner);
      return [values[at], values[at + 1], values[at + 2]];
    });
  const corners = atCorners(mesh.positions);
  let end = 0;
  const uvs = Array.from(facetSizes).flatMap((size) => {
    end += 3 * size;
    return size > 0 ? chartOf(corners.slice(end - 3 * size, end)).flat() : [];
  });
  const normals = mesh.normals && atCorners(mesh.normals).flat();
  return { kind: 'mesh', positions: corners.flat(), normals, uvSets: [uvs], facetSizes };
}

/** A quadrilateral takes the picture corner to corner. Any other facet is cut from it, with its first edge at the foot. */
function chartOf(corners: Vec3[]): number[][] {
  const isSame = (a: number, b: number): boolean => length(subtract(corners[a], corners[b])) === 0;
  if (corners.length === 6 && isSame(0, 3) && isSame(2, 4))
    return [0, 1, 2, 0, 2, 3].map((corner) => SQUARE[corner]);
  let normal: Vec3 = [0, 0, 0];
  for (let i = 0; i < corners.length; i += 3)
    normal = add(normal, cross(subtract(corners[i + 1], corners[i]), subtract(corners[i + 2], corners[i])));
  const across = subtract(corners[1], corners[0]);
  const [us, vs] = [across, cross(normal, across)].map((axis) =>
    spread(corners.map((corner) => dot(corner, axis))),
  );
  return us.map((u, i) => [u, vs[i]]);
}

/** From 0 to 1. */
function spread(values: number[]): number[] {
  const least = values.reduce((a, b) => Math.min(a, b));
  const most = values.reduce((a, b) => Math.max(a, b));
  return values.map((value) => (value - least) / (most - least || 1));
}
