import type { Parser } from '../language/parser';
import { translationOf } from '../language/transforms';
import { readLight } from '../lighting/light';
import { type Figure, figureOf, groupBody, Trait } from './figure';
import { readModifiers, transformFigure } from './modifiers';
import { readFigure, readFigures } from './read-figure';

/** Starts after the opening brace. */
export function readLightSource(parser: Parser): Figure {
  let looksLike: Figure | undefined;
  let aperture: Figure | undefined;
  const lamp = readLight(parser, {
    readItem: ({ position }) => {
      if (parser.accept('looks_like')) {
        looksLike = openObject(parser);
        transformFigure(looksLike, translationOf(position));
        readModifiers(parser, looksLike);
      } else if (parser.accept('projected_through')) aperture = readModifiers(parser, openObject(parser));
      else return false;
      return true;
    },
    transform: (matrix) => {
      for (const figure of [looksLike, aperture]) if (figure) transformFigure(figure, matrix);
    },
  });
  const traits = Trait.Light | (looksLike?.body.traits ?? Trait.None);
  return figureOf({
    kind: 'light',
    lamp,
    looksLike,
    aperture,
    size: looksLike?.body.size ?? 0,
    traits,
    copies: 0,
  });
}

function openObject(parser: Parser): Figure {
  parser.open();
  return readFigure(parser) ?? parser.expected('an object');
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
