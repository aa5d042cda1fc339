// Binary STL is an 80-byte header, a 32-bit count, and 50 bytes for each facet: a normal and three corners as
// single-precision numbers, then 16 spare bits. All are little-endian. Stored normals only repeat the winding.
import { FormatError } from '../../runtime/errors';
import type { Model } from '../../scene/model';
import { buildModel } from '../../scene/polygons/build';
import { integers, reals } from '../../scene/polygons/number-list';
import {
  type Attribute,
  checkTriangleCount,
  countUp,
  facesOfCorners,
  isCoordinate,
  MAX_FACE_CORNERS,
  PLAIN_LEVEL,
  type PolygonMesh,
  plainMaterial,
} from '../../scene/polygons/polygon-mesh';
import type { ReadOptions } from '../reader';
import { TextScanner } from '../text-scanner';
import { readCoordinate } from './numbers';

const HEADER_BYTES = 80;
const FIRST_FACET = 84;
const FACET_BYTES = 50;
const CORNERS_OFFSET = 12;
const SPARE_OFFSET = 48;
const COLOR_FLAG = 0x8000;

export function readStl(bytes: Uint8Array, options: ReadOptions): Model {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const mesh = isBinary(file)
    ? readBinary(file, options)
    : readText(new TextScanner(file, options.fileName, ''));
  return buildModel(mesh, [plainMaterial(mesh.color !== undefined)], 'z', options.fileName);
}

/** Many binary files start with "solid" too. But text, unless it is UTF-16, has no zero byte, nor a count that fits its length. */
function isBinary(file: Buffer): boolean {
  if (file.length < FIRST_FACET || file.toString('utf16le', 0, 12) === '\ufeffsolid') return false;
  return (
    file[FIRST_FACET - 1] === 0 || file.length === FIRST_FACET + FACET_BYTES * file.readUInt32LE(HEADER_BYTES)
  );
}

function readBinary(file: Buffer, { fileName, notify }: ReadOptions): PolygonMesh {
  const room = Math.floor((file.length - FIRST_FACET) / FACET_BYTES);
  // A program that writes as it goes may never fill in the count.
  const count = file.readUInt32LE(HEADER_BYTES) || room;
  if (count > room)
    throw new FormatError(`${fileName}: the STL file is cut short: it holds ${room} of its ${count} facets`);
  if (count < room)
    notify?.(`${fileName}: the data after the ${count} facets that the header counts is left out`);
  checkTriangleCount(count, fileName);

  const view = new DataView(file.buffer, file.byteOffset + FIRST_FACET, count * FACET_BYTES);
  const values = new Float64Array(count * 9);
  for (let facet = 0; facet < count; facet++) {
    for (let i = 0; i < 9; i++) {
      const value = view.getFloat32(facet * FACET_BYTES + CORNERS_OFFSET + i * 4, true);
      if (!isCoordinate(value))
        throw new FormatError(`${fileName}: facet ${facet + 1} has the coordinate ${value}`);
      values[facet * 9 + i] = value;
    }
  }
  const faceStarts = countUp(count + 1, 3);
  const color = readColors(file.subarray(0, HEADER_BYTES), view, faceStarts);
  return { faceStarts, position: { values, indices: countUp(count * 3) }, color };
}

/**
 * The spare bits may hold five for each of red, green and blue. Magics puts "COLOR=" and the object's colour in the
 * header, red lowest, and clears the top bit for a facet's own colour. VisCAM puts blue lowest, and sets it.
 */
function readColors(header: Buffer, facets: DataView, faceStarts: Int32Array): Attribute | undefined {
  const mark = header.subarray(0, -3).indexOf('COLOR=');
  const isMagics = mark >= 0;
  const spare = new Uint16Array(faceStarts.length - 1).map((_, facet) =>
    facets.getUint16(facet * FACET_BYTES + SPARE_OFFSET, true),
  );
  if (!isMagics && !spare.some((bits) => bits >= COLOR_FLAG)) return undefined;

  // One entry for each value of the bits, so that facets of one colour can share vertices.
  const values = new Float64Array(0x10000 * 4).fill(1);
  for (const bits of new Set(spare)) {
    for (let channel = 0; channel < 3; channel++) {
      const own = ((bits >> (5 * (isMagics ? channel : 2 - channel))) & 31) / 31;
      const common = isMagics ? header[mark + 'COLOR='.length + channel] / 255 : PLAIN_LEVEL;
      values[bits * 4 + channel] = bits < COLOR_FLAG === isMagics ? own : common;
    }
  }
  return { values, indices: facesOfCorners(faceStarts).map((facet) => spare[facet]) };
}

function readText(scanner: TextScanner): PolygonMesh {
  const positions = reals();
  const faceStarts = integers();
  faceStarts.push(0);
  while (scanner.hasMore()) {
    const start = scanner.offset;
    const word = scanner.keyword();
    if (word === 'facet') {
      readFacet();
      checkTriangleCount(positions.length / 3 - 2 * (faceStarts.length - 1), scanner.fileName);
    } else if (word === 'solid' || word === 'endsolid' || word === 'end') scanner.skipLine();
    else scanner.expected("'solid', 'facet' or 'endsolid'", start);
  }
  return {
    faceStarts: faceStarts.toArray(),
    position: { values: positions.toArray(), indices: countUp(positions.length / 3) },
  };

  function readFacet(): void {
    // The normal may be "nan", or missing.
    if (scanner.takesWord('normal'))
      for (let axis = 0; axis < 3 && scanner.hasMoreOnLine(); axis++) scanner.skipWord();
    expectWord('outer');
    expectWord('loop');
    let corners = 0;
    for (; corners < MAX_FACE_CORNERS && scanner.takesWord('vertex'); corners++)
      for (let axis = 0; axis < 3; axis++) positions.push(readCoordinate(scanner, 'a coordinate'));
    if (corners < 3) scanner.expected("'vertex'");
    faceStarts.push(positions.length / 3);
    expectWord('endloop');
    expectWord('endfacet');
  }

  function expectWord(word: string): void {
    if (!scanner.takesWord(word)) scanner.expected(`'${word}'`);
  }
}
