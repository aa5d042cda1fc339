import { columnsOf, inverseOf, type Matrix, mat4 } from '../../scene/matrix';
import type { Tracer } from '../tracer';

/** A lasting transform that undoes a placement, or 0 for none. One that flattens space is passed over. */
export function uploadInverse(tracer: Tracer, matrix: Matrix | undefined): number {
  if (!matrix) return 0;
  const inverses = tracer.once(uploadInverse, () => new Map<Matrix, number>());
  const address =
    inverses.get(matrix) ??
    tracer.api.keepTransform(tracer.stage(columnsOf(inverseOf(matrix) ?? mat4.create())));
  inverses.set(matrix, address);
  return address;
}
