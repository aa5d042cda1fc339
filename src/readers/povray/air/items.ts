// Items that several of the air's blocks share.

import type { Marching, Phase } from '../../../scene/layered/medium';
import type { BlendMap } from '../../../scene/layered/patterned';
import type { Pigment } from '../../../scene/layered/pigment';
import type { Rgb } from '../../../scene/vector';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';
import { readColorMap } from '../patterns/index';

export const MOST_SAMPLES = 100_000;
const MOST_LEVELS = 16;
const PHASE_KINDS = ['even', 'hazy', 'murky', 'rayleigh', 'henyeyGreenstein'] as const;

/** An item that sets one field to a number. */
export function floatItem<Field extends string>(field: Field) {
  return (parser: Parser, target: Record<Field, number>): void => {
    target[field] = parser.float();
  };
}

export function readRgb(parser: Parser): Rgb {
  const [red, green, blue] = parser.color();
  return [red, green, blue];
}

export function readColors(parser: Parser, target: { colors?: BlendMap<Pigment> }): void {
  target.colors = readColorMap(parser);
}

export function readCount(parser: Parser, keyword: string, least = 1, most = MOST_SAMPLES): number {
  const count = parser.integer();
  return count >= least && count <= most ? count : parser.fail(`${keyword} must be from ${least} to ${most}`);
}

export function readPhaseKind(parser: Parser): Phase['kind'] {
  const kind = PHASE_KINDS[parser.integer() - 1];
  if (!kind) parser.remarkOnce('a scattering type that is not from 1 to 5 is taken as 1');
  return kind ?? 'even';
}

export const MARCHING_ITEMS: ItemTable<Marching> = {
  samples(parser, marching) {
    marching.samples = readCount(parser, 'samples');
  },
  aa_level(parser, marching) {
    marching.levels = readCount(parser, 'aa_level', 0, MOST_LEVELS);
  },
  aa_threshold: floatItem('threshold'),
  jitter: floatItem('jitter'),
};
