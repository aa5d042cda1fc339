import { linearFromSrgb } from '../../picture/color-space';
import { FormatError } from '../../runtime/errors';
import type { Model } from '../model';
import type { PhysicalMaterial } from '../physical-material';
import type { Mesh, MeshData } from '../shape';
import { Faces, lengthAt } from './faces';
import { completeNormals, groupBy, hasAllNormals } from './normals';
import { integers } from './number-list';
import { type Attribute, NONE, type PolygonMesh } from './polygon-mesh';
import { weld } from './weld';

/** How many of a point's vertices are tried for a match. A miss costs only a copy. */
const MOST_TRIES = 8;

/** Makes one mesh of triangles for each material. */
export function buildModel(
  source: PolygonMesh,
  materials: PhysicalMaterial[],
  upAxis: Model['upAxis'],
  fileName: string,
): Model {
  const isComplete = hasAllNormals(source);
  // With smoothing groups, the file has said where the creases are, and a doubled vertex is one of them.
  const mesh =
    isComplete || source.smoothing ? { ...source } : { ...source, position: weld(source.position) };
  const faces = new Faces(mesh);
  if (!isComplete) mesh.normal = completeNormals(mesh, faces);

  const { starts, members } = groupBy(mesh.materials ?? new Int32Array(faces.count), materials.length);
  const vertices = new Vertices(mesh);
  const shapes = materials.flatMap((material, index): Mesh[] => {
    const { corners, facetSizes } = cutFaces(
      members.subarray(starts[index], starts[index + 1]),
      faces,
      mesh.faceStarts,
    );
    return corners.length > 0 ? [{ kind: 'mesh', ...vertices.gather(corners), facetSizes, material }] : [];
  });
  const reason = faces.count > 0 ? ': none of its faces has any area' : '';
  if (shapes.length === 0) throw new FormatError(`${fileName}: the model has no surfaces to draw${reason}`);
  return { shapes, lights: [], cameras: [], upAxis };
}

/** The corners of the triangles and, unless each face is one, how many each face has. */
function cutFaces(
  chosen: Int32Array,
  faces: Faces,
  faceStarts: Int32Array,
): { corners: Int32Array; facetSizes?: Int32Array } {
  const corners = integers();
  const sizes = new Int32Array(chosen.length);
  for (let i = 0; i < chosen.length; i++) {
    const face = chosen[i];
    if (faces.areas[face] === 0) continue;
    const earlier = corners.length;
    if (faces.isFan(face)) {
      for (let corner = faceStarts[face] + 2; corner < faceStarts[face + 1]; corner++) {
        corners.push(faceStarts[face]);
        corners.push(corner - 1);
        corners.push(corner);
      }
    } else for (const corner of faces.cut(face)) corners.push(corner);
    sizes[i] = (corners.length - earlier) / 3;
  }
  return { corners: corners.toArray(), facetSizes: sizes.some((size) => size > 1) ? sizes : undefined };
}

/** Turns corners into vertices. Those that agree in every attribute share one. */
class Vertices {
  /** The newest vertex at each point, which heads a chain of the others. */
  private readonly newest: Int32Array;
  private readonly others: Int32Array[];

  constructor(private readonly mesh: PolygonMesh) {
    this.newest = new Int32Array(mesh.position.values.length / 3).fill(NONE);
    this.others = [mesh.normal, mesh.uv, mesh.color].flatMap((attribute) =>
      attribute ? [attribute.indices] : [],
    );
  }

  gather(corners: Int32Array): MeshData {
    const { position, normal, uv, color } = this.mesh;
    const { indices, sources } = this.share(corners);
    return {
      indices,
      positions: pick(position, sources, 3, new Float64Array(sources.length * 3)),
      normals: normal && unitVectors(pick(normal, sources, 3, new Float64Array(sources.length * 3))),
      uvSets: uv && [
        pick(uv, sources, 2, new Float32Array(sources.length * 2)).map((value, i) =>
          i % 2 ? 1 - value : value,
        ),
      ],
      colors: color && pick(color, sources, 4, new Float32Array(sources.length * 4).fill(1)).map(linearPart),
    };
  }

  /** `sources` has a corner for each vertex. */
  private share(corners: Int32Array): { indices: Uint32Array; sources: Int32Array } {
    const { newest } = this;
    const pointOf = this.mesh.position.indices;
    const indices = new Uint32Array(corners.length);
    const [sources, older] = [integers(), integers()];
    for (let i = 0; i < corners.length; i++) {
      const corner = corners[i];
      let vertex = newest[pointOf[corner]];
      for (let tries = 1; vertex !== NONE && !this.agree(sources.at(vertex), corner); tries++)
        vertex = tries < MOST_TRIES ? older.at(vertex) : NONE;
      if (vertex === NONE) {
        vertex = sources.length;
        sources.push(corner);
        older.push(newest[pointOf[corner]]);
        newest[pointOf[corner]] = vertex;
      }
      indices[i] = vertex;
    }
    for (let vertex = 0; vertex < sources.length; vertex++) newest[pointOf[sources.at(vertex)]] = NONE;
    return { indices, sources: sources.toArray() };
  }

  private agree(a: number, b: number): boolean {
    for (let i = 0; i < this.others.length; i++) if (this.others[i][a] !== this.others[i][b]) return false;
    return true;
  }
}

function pick<Picked extends Float32Array | Float64Array>(
  { values, indices }: Attribute,
  corners: Int32Array,
  size: number,
  picked: Picked,
): Picked {
  for (let vertex = 0; vertex < corners.length; vertex++) {
    const index = indices[corners[vertex]];
    if (index !== NONE)
      for (let part = 0; part < size; part++) picked[vertex * size + part] = values[index * size + part];
  }
  return picked;
}

function unitVectors(vectors: Float64Array): Float32Array {
  const units = new Float32Array(vectors.length);
  for (let at = 0; at < vectors.length; at += 3) {
    const length = lengthAt(vectors, at);
    for (let axis = 0; axis < 3; axis++) units[at + axis] = vectors[at + axis] / length;
  }
  return units;
}

function linearPart(value: number, index: number): number {
  const level = value > 0 ? Math.min(1, value) : 0;
  return index % 4 === 3 ? level : linearFromSrgb(level);
}
