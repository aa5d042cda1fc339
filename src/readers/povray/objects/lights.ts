import type { Parser } from '../language/parser';
import { type Figure, figureOf, groupBody } from './figure';
import { readModifiers } from './modifiers';
import { readFigures } from './read-figure';

/** Starts after the opening brace. */
export function readLightSource(parser: Parser): Figure {
  return parser.unsupported('light_source');
}

/** Starts after the keyword. */
export function readLightGroup(parser: Parser): Figure {
  parser.open();
  const body = groupBody('union', readFigures(parser));
  body.ownLights = 'only';
  return readModifiers(parser, figureOf(body), () => {
    if (!parser.accept('global_lights')) return false;
    body.ownLights = parser.flag() ? 'too' : 'only';
    return true;
  });
}
