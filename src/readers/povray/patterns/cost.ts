import type { Patterned } from '../../../scene/layered/patterned';
import type { LayerStack } from '../../../scene/layered/texture';
import type { Parser } from '../language/parser';
import { LIST_LENGTHS } from './types';

const DEEPEST = 200;
const MOST_LOOKUPS = 100_000;

/** A pigment, a normal or a texture. */
export type Nest = LayerStack | Patterned<Nest>;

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
  if ('pattern' in nest && nest.pattern.type === 'plain') return LEAF;
  const cost = costs.get(nest) ?? ('layers' in nest ? costOfLayers(nest) : costOfMap(nest));
  costs.set(nest, cost);
  return cost;
}

function costOfLayers({ layers }: LayerStack): Cost {
  const parts = layers.flatMap(({ pigment, normal }) => (normal ? [pigment, normal] : [pigment])).map(costOf);
  return { depth: depthOf(parts), lookups: lookupsOf(parts) };
}

function costOfMap({ pattern, map }: Patterned<Nest>): Cost {
  const entries = map.map(({ entry }) => costOf(entry)).sort((a, b) => b.lookups - a.lookups);
  const shown = entries.slice(
    0,
    pattern.type === 'average' ? undefined : pattern.type in LIST_LENGTHS ? 1 : 2,
  );
  const key = pattern.type === 'pigment' ? costOf(pattern.pigment) : LEAF;
  return { depth: 1 + depthOf([key, ...entries]), lookups: lookupsOf([key, ...shown]) };
}

const depthOf = (parts: Cost[]): number => parts.reduce((most, { depth }) => Math.max(most, depth), 0);
const lookupsOf = (parts: Cost[]): number => parts.reduce((sum, { lookups }) => sum + lookups, 0);
