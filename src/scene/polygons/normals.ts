import { dotAt, type Faces, lengthAt } from './faces';
import { reals } from './number-list';
import { type Attribute, BY_ANGLE, FLAT, facesOfCorners, NONE, type PolygonMesh } from './polygon-mesh';

/** Between the 36° of a ten-sided rod, which is meant to be round, and the 45° of a chamfer, which is not. */
const CREASE_COSINE = Math.cos((40 * Math.PI) / 180);
/** Within a smoothing group, only a face that folds right back is left out, for it would cancel its twin. */
const GROUP_COSINE = -0.75;
/** Bounds the work at a point where thousands of faces meet. */
const MOST_NEIGHBOURS = 256;

/** Whether every corner of every face has a normal that points somewhere. */
export function hasAllNormals({ normal }: PolygonMesh): boolean {
  if (!normal) return false;
  for (let corner = 0; corner < normal.indices.length; corner++) if (!hasNormal(normal, corner)) return false;
  return true;
}

function hasNormal({ values, indices }: Attribute, corner: number): boolean {
  const length = indices[corner] === NONE ? 0 : lengthAt(values, indices[corner] * 3);
  return length > 0 && length < Infinity;
}

/**
 * Gives a corner that has no normal the mean of the faces that meet smoothly there. Each counts by its angle, so
 * that it does not matter how a surface was cut up, and by its area, so that a plane stays flat beside a fillet.
 */
export function completeNormals(mesh: PolygonMesh, faces: Faces): Attribute {
  const { normal: given, smoothing } = mesh;
  const faceOf = facesOfCorners(mesh.faceStarts);
  const { starts, members } = groupBy(mesh.position.indices, mesh.position.values.length / 3);
  const values = reals();
  for (const value of given?.values ?? []) values.push(value);
  const indices = new Int32Array(faceOf.length);
  const weights = new Float64Array(MOST_NEIGHBOURS);
  const sum = new Float64Array(3);

  /** `members` from `first` to `end` are corners at one point. */
  function smooth(first: number, end: number): void {
    const firstValue = values.length;
    for (let i = first; i < end; i++) {
      const face = faceOf[members[i]];
      weights[i - first] = faces.areas[face] * faces.angleAt(face, members[i]);
    }
    for (let i = first; i < end; i++) {
      const corner = members[i];
      if (given && hasNormal(given, corner)) {
        indices[corner] = given.indices[corner];
        continue;
      }
      addNeighbours(faceOf[corner], first, end);
      indices[corner] = storeSum(firstValue);
    }
  }

  function addNeighbours(face: number, first: number, end: number): void {
    const { normals } = faces;
    const group = smoothing ? smoothing[face] : BY_ANGLE;
    const leastCosine = group === BY_ANGLE ? CREASE_COSINE : GROUP_COSINE;
    for (let axis = 0; axis < 3; axis++) sum[axis] = 0;
    for (let i = first; i < end && group !== FLAT; i++) {
      const other = faceOf[members[i]];
      if (
        (smoothing && smoothing[other] !== group) ||
        dotAt(normals, face * 3, normals, other * 3) < leastCosine
      )
        continue;
      for (let axis = 0; axis < 3; axis++) sum[axis] += weights[i - first] * normals[other * 3 + axis];
    }
    if (dotAt(sum, 0, normals, face * 3) > 0) return;
    for (let axis = 0; axis < 3; axis++) sum[axis] = normals[face * 3 + axis];
  }

  /** Corners with equal normals share one, and so can share a vertex. */
  function storeSum(firstValue: number): number {
    for (let at = firstValue; at < values.length; at += 3)
      if (values.at(at) === sum[0] && values.at(at + 1) === sum[1] && values.at(at + 2) === sum[2])
        return at / 3;
    for (let axis = 0; axis < 3; axis++) values.push(sum[axis]);
    return values.length / 3 - 1;
  }

  for (let point = 0; point + 1 < starts.length; point++)
    for (let first = starts[point]; first < starts[point + 1]; first += MOST_NEIGHBOURS)
      smooth(first, Math.min(first + MOST_NEIGHBOURS, starts[point + 1]));
  return { values: values.toArray(), indices };
}

/** A counting sort: the items whose key is k are `members` from `starts[k]` to `starts[k + 1]`. */
export function groupBy(keys: Int32Array, keyCount: number): { starts: Int32Array; members: Int32Array } {
  const starts = new Int32Array(keyCount + 1);
  for (let item = 0; item < keys.length; item++) starts[keys[item]]++;
  for (let key = 0; key < keyCount; key++) starts[key + 1] += starts[key];
  const members = new Int32Array(keys.length);
  for (let item = keys.length - 1; item >= 0; item--) members[--starts[keys[item]]] = item;
  return { starts, members };
}
