import { triangulate } from '../triangulate';
import type { PolygonMesh } from './polygon-mesh';

/** The direction and size of each face. */
export class Faces {
  readonly count: number;
  /** Of unit length, or of none where a face has no area. */
  readonly normals: Float64Array;
  readonly areas: Float64Array;
  private readonly starts: Int32Array;
  private readonly points: Float64Array;
  private readonly pointOf: Int32Array;
  /** The result of `measure`. */
  private readonly product = new Float64Array(3);

  constructor({ faceStarts, position }: PolygonMesh) {
    this.starts = faceStarts;
    this.points = position.values;
    this.pointOf = position.indices;
    this.count = faceStarts.length - 1;
    this.normals = new Float64Array(this.count * 3);
    this.areas = new Float64Array(this.count);
    for (let face = 0; face < this.count; face++) this.findNormal(face);
  }

  /** The angle between a corner's two edges. */
  angleAt(face: number, corner: number): number {
    const start = this.starts[face];
    const last = this.starts[face + 1] - 1;
    const along = this.measure(
      corner,
      corner === last ? start : corner + 1,
      corner === start ? last : corner - 1,
    );
    return Math.atan2(lengthAt(this.product, 0), along);
  }

  /** Whether triangles that fan out from the first corner cover the face and no more. */
  isFan(face: number): boolean {
    const start = this.starts[face];
    const end = this.starts[face + 1];
    if (end - start === 3) return true;
    for (let corner = start + 2; corner < end; corner++) {
      this.measure(start, corner - 1, corner);
      if (dotAt(this.product, 0, this.normals, face * 3) < 0) return false;
    }
    return true;
  }

  /** Triangles of corners, for a face of any shape. */
  cut(face: number): number[] {
    const start = this.starts[face];
    const positions = [...this.pointOf.subarray(start, this.starts[face + 1])].flatMap((point) => [
      ...this.points.subarray(point * 3, point * 3 + 3),
    ]);
    return triangulate(positions)
      .flat()
      .map((corner) => start + corner);
  }

  private findNormal(face: number): void {
    const { normals, product, starts } = this;
    for (let corner = starts[face] + 2; corner < starts[face + 1]; corner++) {
      this.measure(starts[face], corner - 1, corner);
      for (let axis = 0; axis < 3; axis++) normals[face * 3 + axis] += product[axis];
    }
    const length = lengthAt(normals, face * 3);
    this.areas[face] = length / 2;
    if (length > 0) for (let axis = 0; axis < 3; axis++) normals[face * 3 + axis] /= length;
  }

  /** Of the edges from one corner to two others: leaves the cross product in `product`, and returns the dot product. */
  private measure(from: number, first: number, second: number): number {
    const { points, pointOf, product } = this;
    const a = pointOf[from] * 3;
    const b = pointOf[first] * 3;
    const c = pointOf[second] * 3;
    const ux = points[b] - points[a];
    const uy = points[b + 1] - points[a + 1];
    const uz = points[b + 2] - points[a + 2];
    const vx = points[c] - points[a];
    const vy = points[c + 1] - points[a + 1];
    const vz = points[c + 2] - points[a + 2];
    product[0] = uy * vz - uz * vy;
    product[1] = uz * vx - ux * vz;
    product[2] = ux * vy - uy * vx;
    return ux * vx + uy * vy + uz * vz;
  }
}

export function dotAt(a: Float64Array, inA: number, b: Float64Array, inB: number): number {
  return a[inA] * b[inB] + a[inA + 1] * b[inB + 1] + a[inA + 2] * b[inB + 2];
}

export function lengthAt(vectors: Float64Array, at: number): number {
  return Math.sqrt(dotAt(vectors, at, vectors, at));
}
