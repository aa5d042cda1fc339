import { type Accessor, Primitive } from '@gltf-transform/core';
import { FormatError, type Notify } from '../../runtime/errors';
import { finiteFloatsOf, floatsOf, type Selection } from './values';

/** A primitive's triangles. The arrays may be the file's own, and are never written to. */
export interface Geometry {
  positions: Float32Array | Float64Array;
  normals?: Float32Array;
  uvSets?: Float32Array[];
  colors?: Float32Array;
  indices: Uint32Array;
}

const { TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN } = Primitive.Mode;

export function isSurface(primitive: Primitive): boolean {
  return [TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN].includes(primitive.getMode());
}

export function triangleCountOf(primitive: Primitive): number {
  const positions = primitive.getAttribute('POSITION');
  const corners = positions ? (primitive.getIndices() ?? positions).getCount() : 0;
  return primitive.getMode() === TRIANGLES ? Math.floor(corners / 3) : Math.max(0, corners - 2);
}

/** A primitive's triangles, and the vertices that they count in. */
export interface Topology {
  indices: Uint32Array;
  vertices: Selection;
}

/** Many primitives may each use a little of one long list of vertices, and must not each get a copy of it all. */
export function topologyOf(primitive: Primitive): Topology {
  const count = (primitive.getAttribute('POSITION') as Accessor).getCount();
  const indices = indicesOf(primitive, count);
  if (indices.length >= count) return { indices, vertices: { count } };
  const numbers = new Map<number, number>();
  for (let i = 0; i < indices.length; i++) {
    const number = numbers.get(indices[i]) ?? numbers.size;
    numbers.set(indices[i], number);
    indices[i] = number;
  }
  return { indices, vertices: { count, chosen: [...numbers.keys()] } };
}

/** `texCoords` are the sets of texture coordinates that become `uvSets`. */
export function geometryOf(
  primitive: Primitive,
  { indices, vertices }: Topology,
  texCoords: readonly number[],
  notify: Notify,
): Geometry {
  const positions = finiteFloatsOf('POSITION', primitive.getAttribute('POSITION') as Accessor, 3, vertices);
  const geometry: Geometry = { positions, indices };

  const normalAccessor = primitive.getAttribute('NORMAL');
  const normals = normalAccessor && floatsOf('NORMAL', normalAccessor, 3, vertices);
  if (normals && areDirections(normals, geometry.indices)) geometry.normals = normals;
  else if (normals) notify('a mesh has normals that point nowhere, and is shaded flat');

  const uvs = texCoords.map((set) => primitive.getAttribute(`TEXCOORD_${set}`));
  const given = uvs.slice(0, uvs.findLastIndex(Boolean) + 1);
  if (given.length > 0)
    geometry.uvSets = given.map((set) =>
      set ? finiteFloatsOf('TEXCOORD', set, 2, vertices) : new Float32Array((positions.length / 3) * 2),
    );

  const colors = primitive.getAttribute('COLOR_0');
  if (colors) geometry.colors = colorsOf(colors, vertices);
  return geometry;
}

/** A few normals of no length are common, on triangles of no area, and do not spoil the rest. */
function areDirections(normals: Float32Array, indices: Uint32Array): boolean {
  for (let i = 0; i < normals.length; i++) if (!Number.isFinite(normals[i])) return false;
  return indices.some((vertex) => normals[vertex * 3] || normals[vertex * 3 + 1] || normals[vertex * 3 + 2]);
}

function indicesOf(primitive: Primitive, vertexCount: number): Uint32Array {
  const stored = primitive.getIndices()?.getArray();
  const mode = primitive.getMode();
  const indices = new Uint32Array(triangleCountOf(primitive) * 3);
  for (let i = 0; i < indices.length; i++) {
    const corner = mode === TRIANGLES ? i : cornerOf(mode, Math.floor(i / 3), i % 3);
    indices[i] = stored ? stored[corner] : corner;
    if (indices[i] >= vertexCount)
      throw new FormatError(`a triangle uses vertex ${indices[i]}, but its mesh has only ${vertexCount}`);
  }
  return indices;
}

function cornerOf(mode: number, triangle: number, corner: number): number {
  if (mode === TRIANGLE_FAN) return corner === 0 ? 0 : triangle + corner;
  // Every other triangle of a strip is turned over.
  return triangle + (triangle % 2 === 1 && corner > 0 ? 3 - corner : corner);
}

function colorsOf(accessor: Accessor, vertices: Selection): Float32Array {
  if (accessor.getElementSize() === 4) return finiteFloatsOf('COLOR_0', accessor, 4, vertices);
  const rgb = finiteFloatsOf('COLOR_0', accessor, 3, vertices);
  const rgba = new Float32Array((rgb.length / 3) * 4).fill(1);
  for (let i = 0; i < rgb.length; i++) rgba[i + Math.floor(i / 3)] = rgb[i];
  return rgba;
}
