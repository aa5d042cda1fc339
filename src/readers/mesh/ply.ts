import { FormatError, LimitError } from '../../runtime/errors';
import type { Model } from '../../scene/model';
import type { PhysicalMaterial } from '../../scene/physical-material';
import { buildModel } from '../../scene/polygons/build';
import { integers } from '../../scene/polygons/number-list';
import {
  type Attribute,
  checkTriangleCount,
  isCoordinate,
  MAX_FACE_CORNERS,
  NONE,
  type PolygonMesh,
  plainMaterial,
} from '../../scene/polygons/polygon-mesh';
import { NamedFiles, quoteName } from '../named-files';
import type { ReadOptions } from '../reader';
import { TextScanner } from '../text-scanner';
import { decodeTexture } from '../texture-picture';
import { type Check, type Column, readBody, type Wanted } from './ply-body';
import { type Header, readHeader } from './ply-header';

type Columns = Map<string, Column>;

const POSITION = [['x', 'y', 'z']];
const NORMAL = [['nx', 'ny', 'nz']];
const UV = [
  ['s', 't'],
  ['u', 'v'],
  ['texture_u', 'texture_v'],
  ['texture_s', 'texture_t'],
];
const COLOR = [
  ['red', 'green', 'blue'],
  ['diffuse_red', 'diffuse_green', 'diffuse_blue'],
  ['r', 'g', 'b'],
];
const INDICES = ['vertex_indices', 'vertex_index'];
const NUMBERS = [...POSITION, ...UV, ...COLOR, ['texnumber']].flat();

export async function readPly(bytes: Uint8Array, options: ReadOptions): Promise<Model> {
  const { fileName, notify } = options;
  const scanner = new TextScanner(bytes, fileName, '');
  const header = readHeader(scanner);
  const countOf = (name: string): number =>
    header.elements.find((element) => element.name === name)?.count ?? 0;
  if (countOf('face') + countOf('tristrips') === 0)
    throw new FormatError(`${fileName}: the model has no surfaces to draw: points and lines are not drawn`);
  checkTriangleCount(countOf('face'), fileName);
  if (new Set(header.elements.map(({ name }) => name)).size < header.elements.length)
    throw new FormatError(`${fileName}: the header names an element twice`);
  for (const { name, count } of header.elements)
    if (count > 0 && !['vertex', 'face', 'tristrips'].includes(name))
      notify?.(`${fileName}: the element ${quoteName(name)} is not drawn`);

  const columns = readBody(bytes, scanner, header, wantedProperties(countOf('vertex')));
  if (['vertex alpha', 'face alpha'].some((name) => hasTransparency(columns.get(name))))
    notify?.(`${fileName}: alpha is not drawn, so the model is opaque`);
  const mesh = meshOf(columns, header.textureNames.length, options);
  return buildModel(mesh, await materialsOf(header, mesh, options), 'y', fileName);
}

function wantedProperties(vertexCount: number): Wanted {
  const anything: Check = () => undefined;
  const finite: Check = (value) =>
    isCoordinate(value) ? undefined : `expected a number of a usable size, but found ${value}`;
  const vertex: Check = (value) =>
    Number.isInteger(value) && value >= 0 && value < vertexCount
      ? undefined
      : `a face uses vertex ${value}, but the file's ${vertexCount} vertices count from 0`;
  return (element, { name, countType }) => {
    if (!countType)
      return [...NORMAL[0], 'alpha'].includes(name) ? anything : NUMBERS.includes(name) ? finite : undefined;
    if (!INDICES.includes(name)) return name === 'texcoord' ? finite : undefined;
    if (element.name === 'tristrips') return (value) => (value === NONE ? undefined : vertex(value));
    return element.name === 'face' ? vertex : undefined;
  };
}

function meshOf(columns: Columns, textureCount: number, options: ReadOptions): PolygonMesh {
  const { faceStarts, vertexOf, faceOf } = readFaces(columns, options);
  const attribute = (element: string, choices: string[][], indices: Int32Array): Attribute | undefined => {
    const parts = choices
      .map((names) => names.map((name) => columns.get(`${element} ${name}`)))
      .find((found) => found.every(Boolean)) as Column[] | undefined;
    return (
      parts && { values: choices === COLOR ? colorsOf(parts) : interleave(parts, parts.length), indices }
    );
  };
  const position = attribute('vertex', POSITION, vertexOf);
  if (!position)
    throw new FormatError(`${options.fileName}: the vertices must have the properties x, y and z`);
  const textureNumbers = textureCount > 1 ? columns.get('face texnumber')?.values : undefined;
  return {
    faceStarts,
    position,
    normal: attribute('vertex', NORMAL, vertexOf),
    uv: cornerUvs(columns.get('face texcoord'), faceStarts, faceOf) ?? attribute('vertex', UV, vertexOf),
    color: attribute('vertex', COLOR, vertexOf) ?? attribute('face', COLOR, faceOf),
    materials:
      textureNumbers &&
      faceStarts
        .subarray(0, -1)
        .map((corner) => Math.max(0, Math.min(textureCount - 1, textureNumbers.at(faceOf[corner])))),
  };
}

/** Gives each corner its vertex, and its item of the face element. */
function readFaces(
  columns: Columns,
  { fileName, notify }: ReadOptions,
): Record<'faceStarts' | 'vertexOf' | 'faceOf', Int32Array> {
  const [faceStarts, vertexOf, faceOf] = [integers(), integers(), integers()];
  const addCorner = (vertex: number, face: number): void => {
    vertexOf.push(vertex);
    faceOf.push(face);
  };
  const [faces, strips] = ['face', 'tristrips'].map((element) =>
    INDICES.map((name) => columns.get(`${element} ${name}`)).find(Boolean),
  );
  faceStarts.push(0);

  let hasLines = false;
  for (let face = 0; faces && face + 1 < faces.starts.length; face++) {
    const start = faces.starts.at(face);
    const size = faces.starts.at(face + 1) - start;
    if (size > MAX_FACE_CORNERS)
      throw new LimitError(`${fileName}: a face is past the limit of ${MAX_FACE_CORNERS} corners`);
    hasLines ||= size < 3;
    if (size < 3) continue;
    for (let i = 0; i < size; i++) addCorner(faces.values.at(start + i), face);
    faceStarts.push(vertexOf.length);
  }
  if (hasLines) notify?.(`${fileName}: faces with fewer than three corners are not drawn`);

  // −1 ends a strip, and every other triangle of one is turned over.
  for (let list = 0; strips && list + 1 < strips.starts.length; list++) {
    for (let i = strips.starts.at(list), length = 0; i < strips.starts.at(list + 1); i++) {
      length = strips.values.at(i) === NONE ? 0 : length + 1;
      if (length < 3) continue;
      for (const back of length % 2 === 1 ? [2, 1, 0] : [1, 2, 0])
        addCorner(strips.values.at(i - back), NONE);
      faceStarts.push(vertexOf.length);
    }
  }
  checkTriangleCount(vertexOf.length - 2 * (faceStarts.length - 1), fileName);
  return { faceStarts: faceStarts.toArray(), vertexOf: vertexOf.toArray(), faceOf: faceOf.toArray() };
}

function interleave(parts: Column[], size: number): Float64Array {
  const values = new Float64Array(parts[0].values.length * size);
  for (const [part, column] of parts.entries())
    for (let item = 0; item < column.values.length; item++)
      values[item * size + part] = column.values.at(item);
  return values;
}

function hasTransparency(alpha: Column | undefined): boolean {
  for (let i = 0; alpha && i < alpha.values.length; i++)
    if (alpha.values.at(i) < alpha.type.full) return true;
  return false;
}

/** Alpha is left at 1: scanners write 0 or a confidence there. */
function colorsOf(parts: Column[]): Float64Array {
  const values = interleave(parts, 4);
  const isBytes = parts[0].type.full === 1 && values.some((value) => value >= 2);
  const full = isBytes ? 255 : parts[0].type.full;
  return values.map((value, i) => (i % 4 === 3 ? 1 : value / full));
}

/** MeshLab gives each face a list with u and v for each of its corners. */
function cornerUvs(
  column: Column | undefined,
  faceStarts: Int32Array,
  faceOf: Int32Array,
): Attribute | undefined {
  if (!column) return undefined;
  const values = new Float64Array(faceOf.length * 2);
  const indices = new Int32Array(faceOf.length).fill(NONE);
  for (let face = 0; face + 1 < faceStarts.length; face++) {
    const start = faceStarts[face];
    const size = faceStarts[face + 1] - start;
    const from = column.starts.at(faceOf[start]);
    if (column.starts.at(faceOf[start] + 1) - from !== size * 2) continue;
    for (let i = 0; i < size * 2; i++) values[start * 2 + i] = column.values.at(from + i);
    for (let corner = start; corner < start + size; corner++) indices[corner] = corner;
  }
  return { values, indices };
}

async function materialsOf(
  { textureNames }: Header,
  mesh: PolygonMesh,
  options: ReadOptions,
): Promise<PhysicalMaterial[]> {
  const plain = plainMaterial(mesh.color !== undefined);
  if (!mesh.uv || textureNames.length === 0) return [plain];
  const files = new NamedFiles(options);
  const materials: PhysicalMaterial[] = [];
  for (const name of textureNames) {
    const picture = await decodeTexture(name, files.read(name)?.bytes, options.notify);
    materials.push(picture ? { ...plainMaterial(true), textures: { baseColor: { picture } } } : plain);
  }
  return materials;
}
