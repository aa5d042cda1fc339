// An int32 n, and then n × n float32 heights with x running fastest, in the byte order of the machine that wrote them.

import { FormatError } from '../../runtime/errors';
import { MAX_PRIMITIVES, type MeshData } from '../../scene/shape';

/** A height at or below this is a hole. */
const HOLE = -1000;

/** Triangles over the unit square. */
export function decodeHeightField(bytes: Uint8Array): MeshData {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const isLittleEndian = [true, false].find((order) => {
    const side = bytes.length >= 4 ? view.getInt32(0, order) : 0;
    return side >= 2 && 4 + 4 * side * side <= bytes.length;
  });
  if (isLittleEndian === undefined) throw new FormatError('this is not a height field, or it is cut short');
  const side = view.getInt32(0, isLittleEndian);
  if (2 * (side - 1) ** 2 > MAX_PRIMITIVES) {
    throw new FormatError(`a height field of side ${side} is past the limit of ${MAX_PRIMITIVES} triangles`);
  }

  const positions = new Float64Array(side * side * 3);
  const uvs = new Float64Array(side * side * 2);
  for (let point = 0; point < side * side; point++) {
    positions[point * 3] = uvs[point * 2] = (point % side) / (side - 1);
    positions[point * 3 + 1] = uvs[point * 2 + 1] = Math.floor(point / side) / (side - 1);
    positions[point * 3 + 2] = view.getFloat32(4 + 4 * point, isLittleEndian);
  }
  return { positions, uvSets: [uvs], indices: facetsOf(positions, side) };
}

function facetsOf(positions: Float64Array, side: number): Uint32Array {
  const indices = new Uint32Array(6 * (side - 1) ** 2);
  const isGround = (point: number): boolean =>
    positions[point * 3 + 2] > HOLE && positions[point * 3 + 2] < Infinity;
  let count = 0;
  const add = (...corners: number[]): void => {
    if (corners.every(isGround)) for (const corner of corners) indices[count++] = corner;
  };
  for (let y = 0; y < side - 1; y++) {
    for (let point = y * side; point < (y + 1) * side - 1; point++) {
      add(point, point + 1, point + side);
      add(point + 1, point + side + 1, point + side);
    }
  }
  return indices.subarray(0, count);
}
