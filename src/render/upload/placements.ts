import { columnsOf, type Matrix, mat4 } from '../../scene/matrix';

/** Each transform and its inverse, as the kernel takes them. Those that have no inverse are left out. */
export function placementNumbers(matrices: readonly Matrix[]): number[][] {
  return matrices.flatMap((matrix) => {
    const inverse = mat4.invert(mat4.create(), matrix);
    return inverse ? [[...columnsOf(matrix), ...columnsOf(inverse)]] : [];
  });
}
