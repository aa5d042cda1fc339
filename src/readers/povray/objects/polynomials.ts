// Each reader starts after the opening brace.

import type { Algebraic } from '../../../scene/shapes/algebraic';
import type { Vec3 } from '../../../scene/vector';
import { listedFloat, listedVector } from '../language/lists';
import type { Parser } from '../language/parser';
import { type Figure, Trait } from './figure';
import { finishFigure } from './modifiers';

const MAX_ORDER = 35;

export function readQuadric(parser: Parser): Figure {
  const [squares, products, linear] = [listedVector(parser), listedVector(parser), listedVector(parser)];
  return finishFigure(
    parser,
    [{ kind: 'quadric', squares, products, linear, constant: parser.float() }],
    Trait.Endless,
  );
}

/** The factors run down by their powers of x, then of y, then of z. */
export function readPoly(parser: Parser, order = readOrder(parser)): Figure {
  const terms: Algebraic['terms'][number][] = [];
  parser.expect('<');
  for (let x = order; x >= 0; x--) {
    for (let y = order - x; y >= 0; y--) {
      for (let z = order - x - y; z >= 0; z--) terms.push({ factor: listedFloat(parser), powers: [x, y, z] });
    }
  }
  parser.expect('>');
  return finishTerms(parser, terms);
}

export function readPolynomial(parser: Parser): Figure {
  const order = readOrder(parser);
  const terms = new Map<string, Algebraic['terms'][number]>();
  while (parser.accept('xyz')) {
    parser.expect('(');
    const power = (): number => Math.trunc(listedFloat(parser));
    const powers: Vec3 = [power(), power(), power()];
    if (!(Math.min(...powers) >= 0 && powers[0] + powers[1] + powers[2] <= order))
      parser.fail(`a polynomial of order ${order} has no such term`);
    parser.expect(')');
    parser.expect(':');
    terms.set(`${powers}`, { factor: listedFloat(parser), powers });
  }
  return finishTerms(parser, [...terms.values()]);
}

function readOrder(parser: Parser): number {
  const order = Math.trunc(listedFloat(parser));
  return order >= 2 && order <= MAX_ORDER ? order : parser.fail(`the order must be from 2 to ${MAX_ORDER}`);
}

function finishTerms(parser: Parser, terms: Algebraic['terms']): Figure {
  return finishFigure(
    parser,
    [{ kind: 'algebraic', terms: terms.filter(({ factor }) => factor !== 0) }],
    Trait.Endless,
  );
}
