// The values of functions while the scene is being read.
import type { FormulaProbe, PointFunction } from '../../../render/probe-formulas';
import { LimitError } from '../../../runtime/errors';
import { Evaluator } from '../../../scene/formula/evaluate';
import type { Formula, Source } from '../../../scene/formula/formula';
import { STEPS } from '../language/limits';
import type { Parser } from '../language/parser';
import { patternStyleOf } from '../patterns/style';

/** The interpreter takes so many steps in the time of one of the reading's. */
const TERMS_PER_STEP = 1.5;

const loadProbe = () => import('../../../render/probe-formulas');

class Calculator {
  readonly evaluator = new Evaluator<never>({ sample: (source, point) => this.sample(source, point) });
  /** How often the latest call has asked the kernel for a pattern. */
  samples = 0;
  private readonly probes: FormulaProbe[] = [];

  constructor(private readonly parser: Parser) {}

  /** Few scenes need the kernel this early. A probe keeps its patterns, so each noise generator has its own. */
  get probe(): FormulaProbe {
    const { generator } = patternStyleOf(this.parser);
    this.probes[generator] ??= new (this.parser.loaded(loadProbe).FormulaProbe)();
    return this.probes[generator];
  }

  private sample(source: Source, point: readonly number[]): number {
    this.samples++;
    return this.probe.sample(source, point);
  }
}

const calculators = new WeakMap<Parser, Calculator>();

function calculatorOf(parser: Parser): Calculator {
  const calculator = calculators.get(parser) ?? new Calculator(parser);
  calculators.set(parser, calculator);
  return calculator;
}

export function calculate(parser: Parser, formula: Formula, operands: readonly number[]): number {
  const calculator = calculatorOf(parser);
  const { evaluator } = calculator;
  const before = evaluator.totalSteps;
  calculator.samples = 0;
  let value: number;
  try {
    value = evaluator.valueOf(formula, operands);
  } catch (error) {
    throw error instanceof LimitError ? new LimitError(`${parser.place}: ${error.message}`) : error;
  }
  parser.countSteps(
    Math.ceil((evaluator.totalSteps - before) / TERMS_PER_STEP) + STEPS.probe * calculator.samples,
  );
  return value;
}

/** For a formula that is to be called at very many points: `calls`, if that is known. */
export function compiled(parser: Parser, formula: Formula, calls?: number): PointFunction {
  parser.countSteps(STEPS.compiling);
  const valueAt = calculatorOf(parser).probe.compiled(formula, calls);
  return (x, y, z) => {
    parser.countSteps(1);
    return valueAt(x, y, z);
  };
}
