import type { Tracer } from '../tracer';
import { uploadFormula } from './formulas';
import { patternsOf } from './patterns';
import { uploadGroup } from './shapes';

/** Lets a tracer's patterns hold formulas and shapes. Those hold patterns in turn, so the patterns cannot import them. */
export function linkPatterns(tracer: Tracer): Tracer {
  patternsOf(tracer).nested = {
    formula: (formula) => uploadFormula(tracer, formula),
    region: (shapes) => uploadGroup(tracer, shapes),
  };
  return tracer;
}
