// What may follow any object's own description.

import { inverseOf, type Matrix } from '../../../scene/matrix';
import { HiddenFrom, type Shape } from '../../../scene/shape';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';
import { compose, readTransform } from '../language/transforms';
import { readCoatItem, transformCoat } from '../materials/coat';
import { isIntersection } from './combine';
import { cutawayBody } from './cutaway';
import { remarkOnFlaw } from './degenerate';
import { type Figure, figureOf, shapesBody, Trait } from './figure';
import { readFigures } from './read-figure';

/** Reads one of a shape's own items, and tells whether there was one. */
type ExtraItem = (parser: Parser) => boolean;

const hiding =
  (kind: HiddenFrom): ItemTable<Figure>[string] =>
  (parser, figure) => {
    figure.hiddenFrom = parser.flag() ? figure.hiddenFrom | kind : figure.hiddenFrom & ~kind;
  };

/** These choose among POV-Ray's own methods, and do not change the picture. */
const passSwitch = (parser: Parser): void => void parser.flag();

const MODIFIERS: ItemTable<Figure> = {
  inverse: (_, figure) => {
    figure.isInverse = !figure.isInverse;
  },
  no_shadow: (_, figure) => {
    figure.hiddenFrom |= HiddenFrom.Shadows;
  },
  no_image: hiding(HiddenFrom.Image),
  no_reflection: hiding(HiddenFrom.Reflections),
  no_radiosity: hiding(HiddenFrom.Bounces),
  cutaway_textures: (parser: Parser, figure) => {
    const { body } = figure;
    if (body.kind !== 'group' || !isIntersection(body))
      parser.fail('cutaway_textures is for intersections and differences');
    figure.body = cutawayBody(parser, body);
  },
  clipped_by: (parser, figure) => {
    figure.clips = readLimits(parser, figure, figure.clips, 'bounded_by', figure.bounds);
  },
  bounded_by: (parser, figure) => {
    figure.bounds = readLimits(parser, figure, figure.bounds, 'clipped_by', figure.clips);
  },
  sturm: passSwitch,
  hierarchy: passSwitch,
  split_union: passSwitch,
  radiosity: (parser) => parser.skipBlock(),
  debug_tag: (parser) => void parser.string(),
  photons: (parser) => {
    parser.leaveOut('photons');
    parser.skipBlock();
  },
};

/** Reads the modifiers and the closing brace of an object that is made of these shapes. */
export function finishFigure(
  parser: Parser,
  shapes: readonly Shape[],
  traits = Trait.None,
  extra?: ExtraItem,
): Figure {
  if (shapes.length === 1) remarkOnFlaw(parser, shapes[0]);
  return readModifiers(parser, figureOf(shapesBody(shapes, traits)), extra);
}

/** Changes the figure, which must be the caller's own, and takes the closing brace. */
export function readModifiers(parser: Parser, figure: Figure, extra?: ExtraItem): Figure {
  while (!parser.accept('}')) {
    if (extra?.(parser)) continue;
    const coat = readCoatItem(parser, figure.coat);
    if (coat) figure.coat = coat;
    else if (!readPlacement(parser, figure) && !parser.item(MODIFIERS, figure)) {
      // POV-Ray 1.0's colour for quick previews.
      if (parser.atColor) parser.color();
      else parser.expected("an object modifier or '}'");
    }
  }
  return figure;
}

/** Reads a transform, if one comes next. */
function readPlacement(parser: Parser, figure: Figure): boolean {
  const matrix = readTransform(parser);
  if (matrix) transformFigure(figure, matrix);
  return matrix !== undefined;
}

export function transformFigure(figure: Figure, matrix: Matrix): void {
  figure.matrix = compose(figure.matrix, matrix);
  figure.coat = transformCoat(figure.coat, matrix);
}

/** The block of `clipped_by` or `bounded_by`, which may just name the other. */
function readLimits(
  parser: Parser,
  { matrix }: Figure,
  earlier: readonly Figure[] | undefined,
  otherWord: string,
  others: readonly Figure[] | undefined,
): readonly Figure[] | undefined {
  parser.open();
  if (parser.accept(otherWord)) {
    parser.close();
    return others;
  }
  const limits = readFigures(parser);
  if (limits.length === 0) parser.expected('an object');
  for (let step = readTransform(parser); step; step = readTransform(parser))
    for (const limit of limits) transformFigure(limit, step);
  parser.close();
  const inverse = matrix && inverseOf(matrix);
  if (inverse) for (const limit of limits) transformFigure(limit, inverse);
  return [...(earlier ?? []), ...limits];
}
