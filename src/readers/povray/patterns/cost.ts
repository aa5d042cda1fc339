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
  if (isPlain(nest)) return LEAF;
  // A map of colours is quicker to go through again than to remember.
  if ('map' in nest && nest.pattern.type !== 'pigment' && nest.map.every(({ entry }) => isPlain(entry)))
    return { depth: 1, lookups: 1 + shownOf(nest) };
  const cost = costs.get(nest) ?? ('layers' in nest ? costOfLayers(nest) : costOfMap(nest));
  costs.set(nest, cost);
  return cost;
}

function costOfLayers({ layers }: LayerStack): Cost {
  const parts = layers.flatMap(({ pigment, normal }) => (normal ? [pigment, normal] : [pigment])).map(costOf);
  return { depth: depthOf(parts), lookups: lookupsOf(parts) };
}

function costOfMap(nest: Patterned<Nest>): Cost {
  const { pattern, map } = nest;
  const entries = map.map(({ entry }) => costOf(entry)).sort((a, b) => b.lookups - a.lookups);
  const shown = entries.slice(0, shownOf(nest));
  const key = pattern.type === 'pigment' ? costOf(pattern.pigment) : LEAF;
  return { depth: 1 + depthOf([key, ...entries]), lookups: lookupsOf([key, ...shown]) };
}

/** How many entries of a map can show at one point. */
function shownOf({ pattern: { type }, map }: Patterned<Nest>): number {
  return type === 'average' ? map.length : Math.min(map.length, type in LIST_LENGTHS ? 1 : 2);
}

const isPlain = (nest: Nest): boolean => 'pattern' in nest && nest.pattern.type === 'plain';
const depthOf = (parts: Cost[]): number => parts.reduce((most, { depth }) => Math.max(most, depth), 0);
const lookupsOf = (parts: Cost[]): number => parts.reduce((sum, { lookups }) => sum + lookups, 0);
