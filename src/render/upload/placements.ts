import { columnsOf, inverseOf, type Matrix } from '../../scene/matrix';

/** Each transform and its inverse, as the kernel takes them. Those that have no inverse are left out. */
export function placementNumbers(matrices: readonly Matrix[]): number[][] {
  return matrices.flatMap((matrix) => {
    const inverse = inverseOf(matrix);
    return inverse ? [[...columnsOf(matrix), ...columnsOf(inverse)]] : [];
  });
}
