import type { Interior } from '../../../scene/layered/interior';
import type { Matrix } from '../../../scene/matrix';
import { readMedium, transformMedium } from '../air/index';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';
import { readRgb } from './finish';

const CAUSTIC_SCALE = 45;

export const EMPTY_INTERIOR: Interior = { media: [] };

const setting =
  (term: 'refractiveIndex' | 'clarity' | 'causticPower' | 'fadeDistance' | 'fadePower', scale = 1) =>
  (parser: Parser, interior: Interior): void => {
    interior[term] = parser.float() * scale;
  };

function readFadeColor(parser: Parser, interior: Interior): void {
  interior.fadeColor = readRgb(parser);
}

const ITEMS: ItemTable<Interior> = {
  ior: setting('refractiveIndex'),
  refraction: setting('clarity'),
  caustics: setting('causticPower', CAUSTIC_SCALE),
  fade_distance: setting('fadeDistance'),
  fade_power: setting('fadePower'),
  fade_color: readFadeColor,
  fade_colour: readFadeColor,
  media: (parser, interior) => {
    interior.media = [...interior.media, readMedium(parser)];
  },
  dispersion: (parser) => {
    if (parser.float() !== 1) parser.leaveOut('dispersion');
  },
  dispersion_samples: (parser) => void parser.float(),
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
