// The values of functions while the scene is being read.
import type { FormulaProbe, PointFunction } from '../../../render/probe-formulas';
import { LimitError } from '../../../runtime/errors';
import { Evaluator } from '../../../scene/formula/evaluate';
import type { Formula } from '../../../scene/formula/formula';
import type { Parser } from '../language/parser';
import { patternStyleOf } from '../patterns/style';

const MAX_TOTAL_STEPS = 2_000_000_000;

const loadProbe = () => import('../../../render/probe-formulas');

class Calculator {
  readonly evaluator = new Evaluator<never>({ sample: (source, point) => this.probe.sample(source, point) });
  private readonly probes: FormulaProbe[] = [];

  constructor(private readonly parser: Parser) {}

  /** Few scenes need the kernel this early. A probe keeps its patterns, so each noise generator has its own. */
  get probe(): FormulaProbe {
    const { generator } = patternStyleOf(this.parser);
    this.probes[generator] ??= new (this.parser.loaded(loadProbe).FormulaProbe)();
    return this.probes[generator];
  }
}

const calculators = new WeakMap<Parser, Calculator>();

function calculatorOf(parser: Parser): Calculator {
  const calculator = calculators.get(parser) ?? new Calculator(parser);
  calculators.set(parser, calculator);
  return calculator;
}

export function calculate(parser: Parser, formula: Formula, operands: readonly number[]): number {
  const { evaluator } = calculatorOf(parser);
  try {
    if (evaluator.totalSteps > MAX_TOTAL_STEPS)
      throw new LimitError(`the scene's calls of functions are past the limit of ${MAX_TOTAL_STEPS} steps`);
    return evaluator.valueOf(formula, operands);
  } catch (error) {
    throw error instanceof LimitError ? new LimitError(`${parser.place}: ${error.message}`) : error;
  }
}

/** For a formula that is to be called at very many points. */
export function compiled(parser: Parser, formula: Formula): PointFunction {
  return calculatorOf(parser).probe.compiled(formula);
}
