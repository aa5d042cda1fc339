import type { Interior } from '../../../scene/layered/interior';
import type { Matrix } from '../../../scene/matrix';
import { readMedium, transformMedium } from '../air/index';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';
import { floatInto, passNumber, rgbInto, setting } from '../language/setters';

/** POV-Ray's own factor, from an interior's `caustics` to the power of a cosine. */
const CAUSTIC_SCALE = 45;

export const EMPTY_INTERIOR: Interior = { media: [] };

const ITEMS: ItemTable<Interior> = {
  ior: floatInto('refractiveIndex'),
  refraction: floatInto('clarity'),
  caustics: setting('causticPower', (parser) => parser.float() * CAUSTIC_SCALE),
  fade_distance: floatInto('fadeDistance'),
  fade_power: floatInto('fadePower'),
  fade_color: rgbInto('fadeColor'),
  fade_colour: rgbInto('fadeColor'),
  media: (parser, interior) => {
    interior.media = [...interior.media, readMedium(parser)];
  },
  dispersion: (parser) => {
    if (parser.float() !== 1) parser.leaveOut('dispersion');
  },
  dispersion_samples: passNumber,
};

/** From the opening brace. It changes `base`, unless it starts with a name. */
export function readInterior(parser: Parser, base: Interior = EMPTY_INTERIOR): Interior {
  parser.open();
  const start = parser.declared('interior') ?? base;
  const interior = parser.word === '}' ? start : parser.items(ITEMS, { ...start });
  parser.close();
  return interior;
}

export function transformInterior(interior: Interior, matrix: Matrix): Interior {
  return { ...interior, media: interior.media.map((medium) => transformMedium(medium, matrix)) };
}
