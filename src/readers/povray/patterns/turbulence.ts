import { CALM, type Turbulence } from '../../../scene/layered/turbulence';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';

const MOST_OCTAVES = 10;

export const OCTAVE_ITEMS: ItemTable<Turbulence> = {
  octaves: (parser, turbulence) => {
    turbulence.octaves = Math.min(Math.max(parser.integer() || 1, 1), MOST_OCTAVES);
  },
  omega: (parser, turbulence) => {
    turbulence.omega = parser.float();
  },
  lambda: (parser, turbulence) => {
    turbulence.lambda = parser.float();
  },
};

const TURBULENCE_ITEMS: ItemTable<Turbulence> = {
  ...OCTAVE_ITEMS,
  turbulence: (parser, turbulence) => {
    turbulence.amount = parser.vector();
  },
};

/** Takes `turbulence`, `octaves`, `omega` or `lambda`, if one comes next, and gives a changed copy. */
export function readTurbulenceItem(parser: Parser, before: Turbulence | undefined): Turbulence | undefined {
  if (!(parser.word in TURBULENCE_ITEMS)) return undefined;
  const turbulence = { ...(before ?? CALM) };
  parser.item(TURBULENCE_ITEMS, turbulence);
  return turbulence;
}
