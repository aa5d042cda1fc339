import type { Atmosphere } from '../../../scene/layered/air';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';
import { floatInto, inPart, setting } from '../language/setters';
import { EVEN_PHASE, MARCHING_ITEMS, readPhaseKind } from './items';

const NO_ATMOSPHERE: Atmosphere = {
  color: [0, 0, 0, 0, 0],
  distance: 0,
  phase: EVEN_PHASE,
  marching: { samples: 100, levels: 0, threshold: 0.3, jitter: 0 },
};

const ITEMS: ItemTable<Atmosphere> = {
  distance: floatInto('distance'),
  type: inPart('phase', setting('kind', readPhaseKind)),
  scattering: inPart('phase', floatInto('gain')),
  eccentricity: inPart('phase', floatInto('eccentricity')),
};

/** From the opening brace. */
export function readAtmosphere(parser: Parser): Atmosphere {
  parser.open();
  const atmosphere = structuredClone(parser.declared('atmosphere') ?? NO_ATMOSPHERE);
  for (;;) {
    if (parser.atColor) atmosphere.color = parser.color();
    else if (!parser.item(ITEMS, atmosphere) && !parser.item(MARCHING_ITEMS, atmosphere.marching)) break;
  }
  if (!(atmosphere.distance >= 0)) parser.fail("an atmosphere's distance cannot be negative");
  parser.close();
  return atmosphere;
}
