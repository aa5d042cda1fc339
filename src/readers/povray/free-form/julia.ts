import { boundsAboutY } from '../../../scene/bounds';
import type { Point } from '../../../scene/free-form/curve';
import type { ComplexFunction, Julia, JuliaFormula, Vec4 } from '../../../scene/shapes/julia';
import { escapeRadiusOf } from '../../../scene/shapes/julia';
import type { ItemTable } from '../language/grammar';
import { listedFloat } from '../language/lists';
import type { Parser } from '../language/parser';
import type { Figure } from '../objects/figure';
import { finishFigure } from '../objects/modifiers';

const MAX_ITERATIONS = 10_000;
const MAX_PRECISION = 100_000;

interface Settings extends Pick<Julia, 'iterations' | 'step' | 'slice'> {
  algebra: JuliaFormula['algebra'];
  function: ComplexFunction | 'cube';
  exponent: Point;
}

const SAME_NAMES = [
  'exp',
  'log',
  'sin',
  'asin',
  'cos',
  'acos',
  'tan',
  'atan',
  'sinh',
  'asinh',
  'cosh',
  'acosh',
  'tanh',
  'atanh',
  'reciprocal',
  'cube',
] as const;

function setting(changes: (parser: Parser) => Partial<Settings>): ItemTable<Settings>[string] {
  return (parser, settings) => Object.assign(settings, changes(parser));
}

function readUpTo(parser: Parser, limit: number, name: string): number {
  const value = parser.float();
  return value <= limit ? Math.max(1, value) : parser.fail(`${name} is past the limit of ${limit}`);
}

function readSlice(parser: Parser): Vec4 {
  const [x, y, z, w] = parser.numbers(4);
  parser.comma();
  const distance = parser.float();
  if (w === 0) parser.fail('the last term of a slice cannot be 0');
  return [-x / w, -y / w, -z / w, (distance * Math.hypot(x, y, z, w)) / w];
}

function readExponent(parser: Parser): Point {
  parser.expect('(');
  const real = listedFloat(parser);
  const imaginary = parser.float();
  parser.expect(')');
  return [real, imaginary];
}

const ITEMS: ItemTable<Settings> = {
  ...Object.fromEntries(SAME_NAMES.map((name) => [name, setting(() => ({ function: name }))])),
  ln: setting(() => ({ function: 'log' })),
  sqr: setting(() => ({ function: 'square' })),
  pwr: setting((parser) => ({ function: 'power', exponent: readExponent(parser) })),
  quaternion: setting(() => ({ algebra: 'quaternion' })),
  hypercomplex: setting(() => ({ algebra: 'hypercomplex' })),
  max_iteration: setting((parser) => ({
    iterations: Math.floor(readUpTo(parser, MAX_ITERATIONS, 'max_iteration')),
  })),
  precision: setting((parser) => ({ step: 1 / readUpTo(parser, MAX_PRECISION, 'precision') })),
  slice: setting((parser) => ({ slice: readSlice(parser) })),
};

function formulaOf(parser: Parser, { algebra, function: name, exponent }: Settings): JuliaFormula {
  const isPolynomial = name === 'square' || name === 'cube';
  if (algebra === 'quaternion') {
    if (!isPolynomial) parser.fail("a quaternion fractal takes only 'sqr' or 'cube'");
    return { algebra, power: name === 'cube' ? 3 : 2 };
  }
  // POV-Ray draws the hypercomplex cube as the square.
  const insideTakesZFromY = !isPolynomial && name !== 'reciprocal';
  return { algebra, function: isPolynomial ? 'square' : name, exponent, insideTakesZFromY };
}

export function readJulia(parser: Parser): Figure {
  const constant = parser.numbers(4) as Vec4;
  const settings = parser.items<Settings>(ITEMS, {
    algebra: 'quaternion',
    function: 'square',
    exponent: [0, 0],
    iterations: 20,
    step: 1 / 20,
    slice: [0, 0, 0, 0],
  });
  const { iterations, step, slice } = settings;
  const julia: Julia = {
    kind: 'julia',
    formula: formulaOf(parser, settings),
    constant,
    iterations,
    step,
    slice,
  };
  return finishFigure(parser, [{ ...julia, statedBounds: boundsAboutY(escapeRadiusOf(julia)) }]);
}
