import { LimitError } from '../../../runtime/errors';
import { Evaluator } from '../../../scene/formula/evaluate';
import type { Formula } from '../../../scene/formula/formula';
import type { Parser } from '../language/parser';

const MAX_TOTAL_STEPS = 2_000_000_000;

const evaluators = new WeakMap<Parser, Evaluator<never>>();

/** A function's value while the scene is being read. */
export function calculate(parser: Parser, formula: Formula, operands: readonly number[]): number {
  let evaluator = evaluators.get(parser);
  if (!evaluator) {
    evaluator = new Evaluator<never>({ sample: () => parser.unsupported('noise in an expression') });
    evaluators.set(parser, evaluator);
  }
  try {
    if (evaluator.totalSteps > MAX_TOTAL_STEPS)
      throw new LimitError(`the scene's calls of functions are past the limit of ${MAX_TOTAL_STEPS} steps`);
    return evaluator.valueOf(formula, operands);
  } catch (error) {
    throw error instanceof LimitError ? new LimitError(`${parser.place}: ${error.message}`) : error;
  }
}
