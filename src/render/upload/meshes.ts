import type { Faces } from '../../kernel/shared/kinds';
import { OptionError } from '../../runtime/errors';
import { type Mesh, type MeshData, type Polygon, triangleCount } from '../../scene/shape';
import { triangulate } from '../../scene/triangulate';
import type { Tracer } from '../tracer';
import type { MaterialUploader } from './materials';

const NONE = 0;

/** A flat polygon stays whole, since its triangles would be slivers. One that is smooth or warped is cut up. */
export function addPolygon(
  tracer: Tracer,
  material: number,
  faces: Faces,
  { positions, normals, fillsOverlaps = false }: Polygon,
): void {
  const cornerCount = positions.length / 3;
  if (
    cornerCount > 3 &&
    !normals &&
    tracer.api.addPolygon(material, faces, tracer.stage(positions), cornerCount, fillsOverlaps)
  )
    return;
  const indices = cornerCount > 3 ? triangulate(positions).flat() : undefined;
  addMesh(tracer, material, faces, { positions, normals, indices });
}

export function addMesh(
  tracer: Tracer,
  material: number,
  faces: Faces,
  mesh: MeshData,
  surfaces = NONE,
): void {
  const { positions, indices } = mesh;
  const vertices = uploadVertices(tracer, mesh, surfaces);
  const [positionsAt, indicesAt] = indices
    ? tracer.stageIndexed(positions, indices)
    : [tracer.stage(positions), NONE];
  const count = positions.length / 3;
  if (!tracer.api.addMesh(material, faces, positionsAt, count, indicesAt, triangleCount(mesh), vertices))
    throw new OptionError(`a mesh has ${count} vertices, and an index that names none of them`);
}

export function uploadVertexMaterials(
  tracer: Tracer,
  materials: MaterialUploader,
  { vertexMaterials }: Mesh,
): number {
  if (!vertexMaterials) return NONE;
  const { list, places } = vertexMaterials;
  const addresses = list.map((material) => materials.material(material));
  const array = tracer.api.allocate(places.length * Uint32Array.BYTES_PER_ELEMENT) >>> 0;
  const surfaces = new Uint32Array(tracer.kernel.memory.buffer, array, places.length);
  for (let vertex = 0; vertex < places.length; vertex++)
    if (places[vertex] >= 0) surfaces[vertex] = addresses[places[vertex]];
  return array;
}

function uploadVertices(
  tracer: Tracer,
  { positions, normals, uvSets = [], colors }: MeshData,
  surfaces: number,
): number {
  if (!normals && !colors && uvSets.length === 0 && surfaces === NONE) return NONE;
  const count = positions.length / 3;
  const normalsAt = normals ? uploadAttribute(tracer, count, [normals], 3) : NONE;
  if (normals) tracer.api.normalizeAttribute(normalsAt, count);
  const uvsAt = uvSets.length > 0 ? uploadAttribute(tracer, count, uvSets.slice(0, 2), 2) : NONE;
  return tracer.api.createVertices(
    normalsAt,
    uvsAt,
    colors ? uploadAttribute(tracer, count, [colors], 4) : NONE,
    surfaces,
  );
}

/** An array of `count` items of four floats, whose lanes are filled from each source in turn. */
export function uploadAttribute(
  tracer: Tracer,
  count: number,
  sources: readonly ArrayLike<number>[],
  lanesEach: number,
): number {
  const attribute = tracer.api.allocateAttribute(count);
  for (const [index, source] of sources.entries()) {
    tracer.api.fillAttribute(attribute, count, tracer.stage(source), index * lanesEach, lanesEach);
  }
  return attribute;
}
