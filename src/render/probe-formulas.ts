import type { Formula } from '../scene/formula/formula';
import { Tracer } from './tracer';
import { uploadFormula } from './upload/formulas';
import { linkPatterns } from './upload/patterns-links';

/** The kernel's formulas and textures, for a reader that needs their values before there is a scene. */
export class FormulaProbe {
  private readonly tracer = linkPatterns(new Tracer());

  /** Compiling takes about as long as a thousand calls of the interpreter. */
  compiled(formula: Formula): (x: number, y: number, z: number) => number {
    const address = uploadFormula(this.tracer, formula);
    const { formulaValueAt } = this.tracer.api;
    return (x, y, z) => formulaValueAt(address, x, y, z);
  }
}
