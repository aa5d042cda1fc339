// Objects hold textures, which hold objects. This file reaches the readers through the draft, so that all may import it.

import type { Shape } from '../../../scene/shape';
import type { Parser } from '../language/parser';
import type { Figure } from './figure';

/** Reads an object of any kind, if one comes next. The result is the caller's own. */
export function readFigure(parser: Parser): Figure | undefined {
  parser.peek();
  const read = parser.draft.objects.readers.get(parser.word);
  if (!read) return copyOfNamed(parser);
  parser.advance();
  return read(parser);
}

export function copyOfNamed(parser: Parser): Figure | undefined {
  const figure = parser.declared('object');
  if (!figure) return undefined;
  figure.body.copies++;
  return { ...figure };
}

export function readFigures(parser: Parser): Figure[] {
  const figures: Figure[] = [];
  for (let figure = readFigure(parser); figure; figure = readFigure(parser)) figures.push(figure);
  return figures;
}

/** An object's shapes with no materials. The same figure gives the same list. */
export function regionOf(parser: Parser, figure: Figure): readonly Shape[] {
  return parser.draft.objects.assembly.regionOf(figure);
}
