import { LimitError } from '../../../runtime/errors';
import { type Integers, integers, type Reals, reals } from '../../../scene/polygons/number-list';
import { MAX_PRIMITIVES, type MeshData, triangleCount } from '../../../scene/shape';
import { length, type Vec3 } from '../../../scene/vector';
import type { Parser } from '../language/parser';
import { TOLERANCE } from '../language/values';
import { type Coat, coatOfTexture } from '../materials/coat';
import { type Figure, figureOf, Trait } from './figure';
import { readModifiers } from './modifiers';
import { readCorners } from './simple-shapes';

/** The corners of a mesh's triangles. A list that no triangle has had a use for yet is shorter than the others. */
interface Corners {
  positions: Reals;
  normals: Reals;
  uvs: Reals;
  texturePlaces: Integers;
  coats: Coat[];
  /** The place in `coats` of each declared texture. */
  known: Map<unknown, number>;
}

/** Starts after the opening brace. */
export function readMesh(parser: Parser): Figure {
  const corners: Corners = {
    positions: reals(),
    normals: reals(),
    uvs: reals(),
    texturePlaces: integers(),
    coats: [],
    known: new Map(),
  };
  const { positions, normals, uvs, texturePlaces, coats } = corners;
  let insideToward: Vec3 | undefined;
  while (true) {
    if (parser.accept('triangle')) readFace(parser, corners, false);
    else if (parser.accept('smooth_triangle')) readFace(parser, corners, true);
    else if (parser.accept('inside_vector')) insideToward = parser.vector();
    else break;
  }
  const count = positions.length / 3;
  if (count === 0) parser.expected('a triangle');
  const mesh = {
    positions: positions.toArray(),
    normals: normals.length > 0 ? padded(normals, count * 3, 0).toArray() : undefined,
    uvSets: uvs.length > 0 ? [padded(uvs, count * 2, 0).toArray()] : undefined,
  };
  const places = coats.length > 0 ? padded(texturePlaces, count, -1).toArray() : undefined;
  return finishMesh(parser, mesh, coats, places, insideToward);
}

function readFace(parser: Parser, corners: Corners, isSmooth: boolean): void {
  const { positions, normals, uvs, texturePlaces } = corners;
  const earlier = positions.length / 3;
  checkTriangleCount(parser, earlier / 3 + 1);
  parser.open();
  const face = readCorners(parser, isSmooth);
  append(positions, face.positions);
  if (face.normals) append(padded(normals, earlier * 3, 0), face.normals);
  if (parser.accept('uv_vectors')) {
    padded(uvs, earlier * 2, 0);
    for (let corner = 0; corner < 3; corner++) append(uvs, readUv(parser));
  }
  const isList = parser.accept('texture_list');
  if (isList || parser.accept('texture')) {
    parser.open();
    const first = readTexturePlace(parser, corners);
    padded(texturePlaces, earlier, -1).push(first);
    for (let corner = 1; corner < 3; corner++)
      texturePlaces.push(isList ? readTexturePlace(parser, corners) : first);
    parser.close();
  }
  parser.close();
}

function readTexturePlace(parser: Parser, { coats, known }: Corners): number {
  const texture = parser.declared('texture') ?? parser.expected('the name of a texture');
  parser.comma();
  if (!known.has(texture)) known.set(texture, coats.push(coatOfTexture(texture)) - 1);
  return known.get(texture) as number;
}

function append(list: Reals, numbers: readonly number[]): void {
  for (let at = 0; at < numbers.length; at++) list.push(numbers[at]);
}

function padded<List extends Reals | Integers>(list: List, size: number, filler: number): List {
  while (list.length < size) list.push(filler);
  return list;
}

function readUv(parser: Parser): readonly number[] {
  const uv = parser.numbers(2);
  parser.comma();
  return uv;
}

export function checkTriangleCount(parser: Parser, count: number): void {
  if (count > MAX_PRIMITIVES)
    throw new LimitError(`${parser.place}: a mesh is past the limit of ${MAX_PRIMITIVES} triangles`);
}

/** `places` holds each vertex's place in `coats`. */
export function finishMesh(
  parser: Parser,
  mesh: MeshData,
  coats: readonly Coat[],
  places: Int32Array | undefined,
  insideToward: Vec3 | undefined,
): Figure {
  const size = triangleCount(mesh);
  const placeAt = (corner: number): number | undefined => places?.[mesh.indices?.[corner] ?? corner];
  let areBlended = false;
  for (let corner = 0; places && !areBlended && corner < size * 3; corner += 3)
    areBlended = placeAt(corner) !== placeAt(corner + 1) || placeAt(corner) !== placeAt(corner + 2);
  return readModifiers(
    parser,
    figureOf({
      kind: 'mesh',
      mesh,
      textures: places && { coats, places, areBlended },
      insideToward: insideToward && length(insideToward) > TOLERANCE ? insideToward : undefined,
      size,
      traits: places ? Trait.Coated : Trait.None,
      copies: 0,
    }),
  );
}
