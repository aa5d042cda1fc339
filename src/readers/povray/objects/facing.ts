// A scene's triangle faces the side from which its corners run counter-clockwise. POV-Ray's faces where its normals
// point or, if it has none, the other way.

import { type MeshData, triangleCount } from '../../../scene/shape';
import { areaAlong } from '../../../scene/triangulate';

/** Whether the triangle of three vertices must be turned over. `ifFlat` is the answer for one with no normals. */
export function facesBack(
  { positions, normals }: MeshData,
  a: number,
  b: number,
  c: number,
  ifFlat: boolean,
): boolean {
  let agreement = 0;
  for (let axis = 0; normals && axis < 3; axis++) {
    const sum = normals[3 * a + axis] + normals[3 * b + axis] + normals[3 * c + axis];
    agreement += areaAlong(positions, axis, a, b, c) * sum;
  }
  return agreement === 0 ? ifFlat : agreement < 0;
}

/** A mirror has turned the corners round already. */
export function facingIndices(mesh: MeshData, isMirrored: boolean): Uint32Array {
  const { indices } = mesh;
  const result = new Uint32Array(triangleCount(mesh) * 3);
  for (let at = 0; at < result.length; at += 3) {
    const a = indices ? indices[at] : at;
    const b = indices ? indices[at + 1] : at + 1;
    const c = indices ? indices[at + 2] : at + 2;
    const turns = facesBack(mesh, a, b, c, !isMirrored);
    result[at] = a;
    result[at + 1] = turns ? c : b;
    result[at + 2] = turns ? b : c;
  }
  return result;
}
