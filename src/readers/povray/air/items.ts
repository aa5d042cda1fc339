// Items that several of the air's blocks share.

import type { Marching, Phase } from '../../../scene/layered/medium';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';
import { floatInto, readWithin, setting } from '../language/setters';
import { readColorMap } from '../patterns/index';

export const MOST_SAMPLES = 100_000;
const MOST_LEVELS = 16;
const PHASE_KINDS = ['even', 'hazy', 'murky', 'rayleigh', 'henyeyGreenstein'] as const;

export const EVEN_PHASE: Phase = { kind: 'even', eccentricity: 0, gain: 1 };

export function readPhaseKind(parser: Parser): Phase['kind'] {
  const kind = PHASE_KINDS[parser.integer() - 1];
  if (!kind) parser.remarkOnce('a scattering type that is not from 1 to 5 is taken as 1');
  return kind ?? 'even';
}

export const MARCHING_ITEMS: ItemTable<Marching> = {
  samples: setting('samples', (parser) => readWithin(parser, 'samples', 1, MOST_SAMPLES)),
  aa_level: setting('levels', (parser) => readWithin(parser, 'aa_level', 0, MOST_LEVELS)),
  aa_threshold: floatInto('threshold'),
  jitter: floatInto('jitter'),
};

export const COLOR_MAP_ITEMS = {
  color_map: setting('colors', readColorMap),
  colour_map: setting('colors', readColorMap),
};
