import type { MeshData } from '../../../scene/shape';
import type { Vec3 } from '../../../scene/vector';
import { readArithmetic } from '../language/expressions';
import type { ItemTable } from '../language/grammar';
import { listedFloat } from '../language/lists';
import type { Parser } from '../language/parser';
import { BARE_COAT, type Coat, readCoatItem } from '../materials/coat';
import { remarkOnTriangle } from './degenerate';
import type { Figure } from './figure';
import { checkTriangleCount, finishMesh } from './mesh';

/** Each list of indices has one for every corner of every face, and −1 where a face has none. */
interface Lists {
  positions: Float64Array;
  normals: Float64Array;
  uvs: Float64Array;
  coats: Coat[];
  faces?: Int32Array;
  normalIndices?: Int32Array;
  uvIndices?: Int32Array;
  textureIndices?: Int32Array;
  insideToward?: Vec3;
}

const NO_NUMBERS = new Float64Array(0);

const LISTS: ItemTable<Lists> = {
  vertex_vectors: (parser, lists) => {
    lists.positions = readVectors(parser, 3);
  },
  normal_vectors: (parser, lists) => {
    lists.normals = readVectors(parser, 3);
  },
  uv_vectors: (parser, lists) => {
    lists.uvs = readVectors(parser, 2);
  },
  texture_list: (parser, lists) => {
    lists.coats = Array.from({ length: openList(parser) }, () => {
      parser.peek();
      const coat = parser.word === 'texture' ? readCoatItem(parser, BARE_COAT) : undefined;
      parser.comma();
      return coat ?? parser.expected("'texture'");
    });
    parser.close();
  },
  face_indices: readFaces,
  normal_indices: (parser, lists) => {
    lists.normalIndices = readIndices(parser, lists, lists.normals.length / 3);
  },
  uv_indices: (parser, lists) => {
    lists.uvIndices = readIndices(parser, lists, lists.uvs.length / 2);
  },
  inside_vector: (parser, lists) => {
    lists.insideToward = parser.vector();
  },
};

/** Starts after the opening brace. */
export function readMesh2(parser: Parser): Figure {
  const lists = parser.items<Lists>(LISTS, {
    positions: NO_NUMBERS,
    normals: NO_NUMBERS,
    uvs: NO_NUMBERS,
    coats: [],
  });
  const { positions, normals, uvs, textureIndices } = lists;
  const faces = lists.faces ?? parser.expected("'face_indices'");
  const vertexCount = positions.length / 3;
  const implied = (count: number, name: string): Int32Array | undefined => {
    if (count === vertexCount) return faces;
    if (count === 1 && name === 'uv_indices') return new Int32Array(faces.length);
    return count === 0 ? undefined : parser.fail(`this mesh needs ${name}, since its lists differ in length`);
  };
  const byCorner = [
    lists.normalIndices ?? implied(normals.length / 3, 'normal_indices'),
    lists.uvIndices ?? implied(uvs.length / 2, 'uv_indices'),
    textureIndices,
  ];
  // Corners can share a vertex only if they agree about all that it has.
  const byVertex = byCorner.map((indices) => indices && indicesByVertex(faces, indices, vertexCount));
  const isShared = byCorner.every((indices, list) => !indices || byVertex[list]);
  const [normalAt, uvAt, places] = isShared ? byVertex : byCorner;
  const mesh: MeshData = {
    positions: isShared ? positions : picked(positions, faces, 3),
    indices: isShared ? faces : undefined,
    normals: normalAt && picked(normals, normalAt, 3),
    uvSets: uvAt && [picked(uvs, uvAt, 2)],
  };
  return finishMesh(parser, mesh, lists.coats, places, lists.insideToward);
}

function openList(parser: Parser): number {
  parser.open();
  const count = Math.trunc(listedFloat(parser));
  if (!(count >= 0)) parser.fail('the length of a list cannot be negative');
  checkTriangleCount(parser, count);
  return count;
}

function readVectors(parser: Parser, terms: number): Float64Array {
  const numbers = new Float64Array(openList(parser) * terms);
  for (let at = 0; at < numbers.length; ) {
    const vector = parser.numbers(terms);
    for (let term = 0; term < terms; term++) numbers[at++] = vector[term];
    parser.comma();
  }
  parser.close();
  return numbers;
}

/** Each face may be followed by the index of its texture, or of one for each corner. */
function readFaces(parser: Parser, lists: Lists): void {
  const faces = new Int32Array(openList(parser) * 3);
  let at = 0;
  let textureCorner = 3;
  while (at < faces.length || parser.word !== '}') {
    const value = readArithmetic(parser);
    if (typeof value !== 'number' && at < faces.length) {
      for (let corner = 0; corner < 3; corner++)
        faces[at++] = checkedIndex(parser, value[corner] ?? 0, lists.positions.length / 3);
      remarkOnTriangle(parser, lists.positions, faces[at - 3], faces[at - 2], faces[at - 1]);
      textureCorner = 0;
    } else if (typeof value === 'number' && textureCorner < 3) {
      lists.textureIndices ??= new Int32Array(faces.length).fill(-1);
      const index = checkedIndex(parser, value, lists.coats.length);
      for (let corner = at - 3 + textureCorner++; corner < at; corner++) lists.textureIndices[corner] = index;
    } else parser.fail(`expected ${at < faces.length ? 'a face' : `only ${faces.length / 3} faces`}`);
    parser.comma();
  }
  parser.close();
  if (lists.faces) parser.fail('this mesh has two lists of faces');
  lists.faces = faces;
}

function readIndices(parser: Parser, { faces }: Lists, limit: number): Int32Array {
  if (!faces) parser.fail('face_indices must come first');
  const numbers = readVectors(parser, 3);
  if (numbers.length > faces.length) parser.fail('this list is longer than that of the faces');
  const indices = new Int32Array(faces.length).fill(-1);
  for (let at = 0; at < numbers.length; at++) indices[at] = checkedIndex(parser, numbers[at], limit);
  return indices;
}

function checkedIndex(parser: Parser, index: number, limit: number): number {
  return index > -1 && index < limit ? index : parser.fail(`index ${index} is not in its list of ${limit}`);
}

/** Undefined if two corners at one vertex have different indices. */
function indicesByVertex(
  faces: Int32Array,
  indices: Int32Array,
  vertexCount: number,
): Int32Array | undefined {
  const byVertex = new Int32Array(vertexCount).fill(-1);
  for (let corner = 0; corner < faces.length; corner++) byVertex[faces[corner]] = indices[corner];
  for (let corner = 0; corner < faces.length; corner++)
    if (byVertex[faces[corner]] !== indices[corner]) return undefined;
  return byVertex;
}

/** The vectors that the indices name, and zeros for −1. */
function picked(numbers: Float64Array, indices: Int32Array, terms: number): Float64Array {
  const result = new Float64Array(indices.length * terms);
  for (let at = 0; at < indices.length; at++) {
    for (let term = 0; indices[at] >= 0 && term < terms; term++)
      result[at * terms + term] = numbers[indices[at] * terms + term];
  }
  return result;
}
