import type { Patterned } from '../../../scene/layered/patterned';
import type { Parser } from '../language/parser';
import { LIST_LENGTHS } from './types';

const DEEPEST = 200;
const MOST_LOOKUPS = 100_000;

/** A pigment or a normal. */
interface Nest extends Patterned<Nest> {}

interface Cost {
  depth: number;
  /** The most patterns that one point may need. */
  lookups: number;
}

const LEAF: Cost = { depth: 0, lookups: 1 };
const costs = new WeakMap<Nest, Cost>();

/** Names let a few lines nest maps so deeply that no picture would ever be finished. */
export function checkCost(parser: Parser, nest: Nest): void {
  const { depth, lookups } = costOf(nest);
  if (depth > DEEPEST) parser.fail(`these patterns are nested past the limit of ${DEEPEST} levels`);
  if (lookups > MOST_LOOKUPS)
    parser.fail(`a point here needs more patterns than the limit of ${MOST_LOOKUPS}`);
}

function costOf(nest: Nest): Cost {
  const { pattern, map } = nest;
  if (pattern.type === 'plain') return LEAF;
  const known = costs.get(nest);
  if (known) return known;
  const entries = map.map(({ entry }) => costOf(entry)).sort((a, b) => b.lookups - a.lookups);
  const shown = entries.slice(
    0,
    pattern.type === 'average' ? undefined : pattern.type in LIST_LENGTHS ? 1 : 2,
  );
  const key = pattern.type === 'pigment' ? costOf(pattern.pigment) : LEAF;
  const cost = {
    depth: 1 + Math.max(key.depth, ...entries.map(({ depth }) => depth)),
    lookups: shown.reduce((sum, { lookups }) => sum + lookups, key.lookups),
  };
  costs.set(nest, cost);
  return cost;
}
