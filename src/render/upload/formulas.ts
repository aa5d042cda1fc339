import type { Faces } from '../../kernel/shared/kinds';
import type { Formula, Source } from '../../scene/formula/formula';
import { boundsOfFunctionShape, type FunctionShape } from '../../scene/formula/shape';
import { type Hull, Shrinker } from '../../scene/formula/shrink';
import type { Vec3 } from '../../scene/vector';
import type { Tracer } from '../tracer';
import { compileFormula, type FormulaCode, type Sampler } from './formulas-code';
import { patternsOf } from './patterns';

/** For a whole scene: about a tenth of a second. */
const SHRINKING_STEPS = 300_000;

/** The address of the kernel's `Formula`. */
export function uploadFormula(tracer: Tracer, formula: Formula): number {
  return tracer.once(formula, () =>
    uploadCode(
      tracer,
      compileFormula(formula, (source) => uploadSampler(tracer, source)),
    ),
  );
}

export function uploadSampler(tracer: Tracer, source: Source): Sampler {
  const patterns = patternsOf(tracer);
  if (source.kind === 'noise')
    return { helper: 'sampleNoise', settings: [patterns.noise(source.style.generator) >>> 0] };
  if (source.kind === 'field')
    return { helper: 'sampleField', settings: [patterns.field(source.field) >>> 0] };
  return { helper: 'samplePigment', settings: [patterns.pigment(source.pigment) >>> 0, source.channel] };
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
  const { api } = tracer;
  const formula = uploadFormula(tracer, shape.formula);
  const { min, max } = boundsOfFunctionShape(shape);
  const hull = hullOf(tracer, shape.formula, min, max);
  if (!hull) return;
  api.addIsosurface(
    material,
    faces,
    formula,
    api.createContainer(...min, ...max, shape.container.kind === 'sphere'),
    api.createContainer(...hull.min, ...hull.max, false),
    shape.isOpen,
    shape.accuracy,
    shape.maxGradient,
    shape.gradientMargin ?? 0,
  );
}

function hullOf(tracer: Tracer, formula: Formula, min: Vec3, max: Vec3): Hull | undefined {
  const hulls = tracer.once(hullOf, () => new Map<string, Hull | undefined>());
  const shrinker = tracer.once(Shrinker, () => new Shrinker(SHRINKING_STEPS));
  const key = `${uploadFormula(tracer, formula)} ${min} ${max}`;
  if (!hulls.has(key)) hulls.set(key, shrinker.shrink(formula, min, max));
  return hulls.get(key);
}
