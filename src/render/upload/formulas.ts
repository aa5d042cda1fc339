import type { Faces } from '../../kernel/shared/kinds';
import type { Formula } from '../../scene/formula/formula';
import { boundsOfFunctionShape, type FunctionShape } from '../../scene/formula/shape';
import type { Tracer } from '../tracer';
import { compileFormula } from './formulas-code';

interface Uploaded {
  byFormula: Map<Formula, number>;
  /** A macro that makes many shapes declares the same function anew for each. */
  byCode: Map<string, number>;
  latest: number;
}

const uploads = new WeakMap<Tracer, Uploaded>();

/** Never starts again, so a thread that outlives a scene can tell the next one's formulas from those that it has. */
let serial = 0;

/** The address of the kernel's `Formula`. */
export function uploadFormula(tracer: Tracer, formula: Formula): number {
  const uploaded = uploads.get(tracer) ?? { byFormula: new Map(), byCode: new Map(), latest: 0 };
  uploads.set(tracer, uploaded);
  const address = uploaded.byFormula.get(formula) ?? uploadCode(tracer, formula, uploaded);
  uploaded.byFormula.set(formula, address);
  return address;
}

function uploadCode(tracer: Tracer, formula: Formula, uploaded: Uploaded): number {
  const { body, steps } = compileFormula(formula);
  const key = Buffer.from(body).toString('latin1');
  const same = uploaded.byCode.get(key);
  if (same !== undefined) return same;
  const code = tracer.api.allocate(body.length);
  tracer.bytesAt(code, body.length).set(body);
  uploaded.latest = tracer.api.createFormula(uploaded.latest, ++serial, code, body.length, steps);
  uploaded.byCode.set(key, uploaded.latest);
  return uploaded.latest;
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
