import type { Faces } from '../../kernel/shared/kinds';
import type { Formula } from '../../scene/formula/formula';
import { boundsOfFunctionShape, type FunctionShape } from '../../scene/formula/shape';
import type { Tracer } from '../tracer';
import { compileFormula, type FormulaCode } from './formulas-code';

/** The address of the kernel's `Formula`. */
export function uploadFormula(tracer: Tracer, formula: Formula): number {
  return tracer.once(formula, () => uploadCode(tracer, compileFormula(formula)));
}

/** A macro that makes many shapes declares the same function anew for each, so equal code is shared. */
function uploadCode(tracer: Tracer, { body, steps }: FormulaCode): number {
  const byCode = tracer.once(uploadCode, () => new Map<string, number>());
  const key = Buffer.from(body).toString('latin1');
  let address = byCode.get(key);
  if (address === undefined) {
    const code = tracer.api.allocate(body.length);
    tracer.bytesAt(code, body.length).set(body);
    address = tracer.api.createFormula(code, body.length, steps);
    byCode.set(key, address);
  }
  return address;
}

export function addFunctionShape(tracer: Tracer, shape: FunctionShape, material: number, faces: Faces): void {
  const formula = uploadFormula(tracer, shape.formula);
  const { min, max } = boundsOfFunctionShape(shape);
  const container = tracer.api.createContainer(...min, ...max, shape.container.kind === 'sphere');
  const { isOpen, accuracy, maxGradient, gradientMargin = 0 } = shape;
  tracer.api.addIsosurface(
    material,
    faces,
    formula,
    container,
    isOpen,
    accuracy,
    maxGradient,
    gradientMargin,
  );
}
