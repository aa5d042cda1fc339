import type { TurbulenceProbe } from '../../../render/probe-turbulence';
import { CALM, type Turbulence } from '../../../scene/layered/turbulence';
import type { Vec3 } from '../../../scene/vector';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';
import { floatInto, vectorInto } from '../language/setters';

const MOST_OCTAVES = 10;

export const OCTAVE_ITEMS: ItemTable<Turbulence> = {
  octaves: (parser, turbulence) => {
    turbulence.octaves = Math.min(Math.max(parser.integer() || 1, 1), MOST_OCTAVES);
  },
  omega: floatInto('omega'),
  lambda: floatInto('lambda'),
};

const TURBULENCE_ITEMS: ItemTable<Turbulence> = {
  ...OCTAVE_ITEMS,
  turbulence: vectorInto('amount'),
};

/** Takes `turbulence`, `octaves`, `omega` or `lambda`, if one comes next, and gives a changed copy. */
export function readTurbulenceItem(parser: Parser, before: Turbulence | undefined): Turbulence | undefined {
  if (!(parser.word in TURBULENCE_ITEMS)) return undefined;
  const turbulence = { ...(before ?? CALM) };
  parser.item(TURBULENCE_ITEMS, turbulence);
  return turbulence;
}

const loadProbe = () => import('../../../render/probe-turbulence');
let probe: TurbulenceProbe | undefined;

/** The arguments of `vturbulence`: lambda, omega, octaves and a point. */
export function readTurbulenceCall(parser: Parser): Vec3 {
  const turbulence = { ...CALM };
  for (const item of [OCTAVE_ITEMS.lambda, OCTAVE_ITEMS.omega, OCTAVE_ITEMS.octaves]) {
    item(parser, turbulence);
    parser.comma();
  }
  const point = parser.vector();
  parser.comma();
  probe ??= new (parser.loaded(loadProbe).TurbulenceProbe)();
  return probe.vectorAt(turbulence, point);
}
