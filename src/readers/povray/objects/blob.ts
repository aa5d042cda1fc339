import type { Ball } from '../../../scene/shapes/blob';
import { listedFloat, listedVector } from '../language/lists';
import type { Parser } from '../language/parser';
import { BARE_COAT, type Coat } from '../materials/coat';
import { transformBall } from './bake';
import { remarkOnUnseen } from './degenerate';
import { type Figure, figureOf, shapesBody, Trait } from './figure';
import { readModifiers } from './modifiers';

/** Starts after the opening brace. */
export function readBlob(parser: Parser): Figure {
  const balls: Ball[] = [];
  const coats: Coat[] = [];
  let threshold = 1;
  while (true) {
    if (parser.accept('threshold')) threshold = parser.float();
    else if (parser.accept('component')) {
      balls.push({
        strength: listedFloat(parser),
        radius: Math.abs(listedFloat(parser)),
        center: parser.vector(),
      });
      coats.push(BARE_COAT);
    } else if (parser.word === 'sphere' || parser.word === 'cylinder') {
      const ball = readComponent(parser);
      const { matrix, coat } = readModifiers(parser, figureOf(shapesBody([])));
      balls.push(matrix ? transformBall(ball, matrix) : ball);
      coats.push(coat);
    } else break;
  }
  if (balls.length === 0) parser.expected('a component of the blob');
  if (!balls.some(({ radius, strength }) => radius > 0 && strength !== 0))
    remarkOnUnseen(parser, 'blob', 'has no component with a radius and a strength');
  const isCoated = coats.some((coat) => coat !== BARE_COAT);
  const traits = isCoated ? Trait.Coated | Trait.HalfCoated : Trait.None;
  return readModifiers(
    parser,
    figureOf({ kind: 'blob', threshold, balls, coats, size: balls.length, traits, copies: 0 }),
  );
}

function readComponent(parser: Parser): Ball {
  const isRod = parser.word === 'cylinder';
  parser.advance();
  parser.open();
  const center = listedVector(parser);
  const end = isRod ? listedVector(parser) : undefined;
  const radius = Math.abs(listedFloat(parser));
  parser.accept('strength');
  return { center, end, radius, strength: parser.float() };
}
