import { LimitError } from '../runtime/errors';
import type { Formula, Source } from '../scene/formula/formula';
import { Tracer } from './tracer';
import { uploadFormula, uploadSampler } from './upload/formulas';
import { linkPatterns } from './upload/patterns-links';

export type PointFunction = (x: number, y: number, z: number) => number;

/** Enough calls to tell what the rest will take. */
const CALLS_FOR_FORECAST = 1000;

/** The kernel's formulas and textures, for a reader that needs their values before there is a scene. */
export class FormulaProbe {
  private readonly tracer = linkPatterns(new Tracer());
  private steps = 0;

  constructor(private readonly maxSteps = 50_000_000_000) {}

  sample(source: Source, point: readonly number[]): number {
    const { helper, settings } = uploadSampler(this.tracer, source);
    const sample: (...numbers: number[]) => number = this.tracer.api[helper];
    return sample(...settings, ...point);
  }

  /**
   * Compiling takes about as long as a thousand calls of the interpreter. Given the number of `calls` to come,
   * work that would pass the limit is refused at its start.
   */
  compiled(formula: Formula, calls = 0): PointFunction {
    const address = uploadFormula(this.tracer, formula);
    const { formulaValueAt, stepsSpent } = this.tracer.api;
    let [called, ownSteps] = [0, 0];
    return (x, y, z) => {
      const value = formulaValueAt(address, x, y, z);
      const steps = stepsSpent();
      this.steps += steps;
      ownSteps += steps;
      called++;
      const toCome = called < CALLS_FOR_FORECAST ? 0 : (ownSteps / called) * Math.max(0, calls - called);
      if (this.steps + toCome > this.maxSteps)
        throw new LimitError(
          `the scene's pictures and surfaces of functions are past the limit of ${this.maxSteps} steps`,
        );
      return value;
    };
  }
}
