import { glMatrix, mat4 } from 'gl-matrix';
import type { Vec3 } from './vector';

// gl-matrix is single precision until told otherwise, so it is imported only through this module.
glMatrix.setMatrixArrayType(Float64Array as unknown as ArrayConstructor);

/** @internal Left out of the published types, whose users do not have gl-matrix. */
export { mat4 } from 'gl-matrix';

/** An affine transform: 16 numbers, column after column. */
export interface Matrix extends Iterable<number> {
  readonly length: number;
  readonly [index: number]: number;
}

/** The images of x, y and z, and then the translation. */
export function columnsOf(m: Matrix): number[] {
  return [m[0], m[1], m[2], m[4], m[5], m[6], m[8], m[9], m[10], m[12], m[13], m[14]];
}

export function transformPoint(m: Matrix, [x, y, z]: Vec3): Vec3 {
  return [
    m[0] * x + m[4] * y + m[8] * z + m[12],
    m[1] * x + m[5] * y + m[9] * z + m[13],
    m[2] * x + m[6] * y + m[10] * z + m[14],
  ];
}

export function transformDirection(m: Matrix, [x, y, z]: Vec3): Vec3 {
  return [m[0] * x + m[4] * y + m[8] * z, m[1] * x + m[5] * y + m[9] * z, m[2] * x + m[6] * y + m[10] * z];
}

/** Undefined for a transform that flattens space. */
export function inverseOf(m: Matrix): Matrix | undefined {
  return mat4.invert([], m as number[]) ?? undefined;
}

/** `inner`, and then `outer`. */
export function productOf(outer: Matrix, inner: Matrix): Matrix {
  return mat4.multiply([], outer as number[], inner as number[]);
}
