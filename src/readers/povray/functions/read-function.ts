import { type Formula, operation, sampling, variable } from '../../../scene/formula/formula';
import type { Matrix } from '../../../scene/matrix';
import { listedFloat } from '../language/lists';
import type { Parser } from '../language/parser';
import { readTransformBody } from '../language/transforms';
import type { Callable, Numeric } from '../language/values';
import { patternStyleOf, readField, readPigment } from '../patterns';
import { calculate } from './calculate';
import { internalFunction } from './internal-functions';
import { readSpline } from './read-spline';
import { readFormulaBody, readParameters } from './scene-terms';

declare module '../language/values' {
  interface Declarables {
    function: UserFunction;
  }
}

const SCENE_NOISE = 76;
const CHANNELS = [0, 1, 2, 3, 4];

export class UserFunction implements Callable {
  /** One formula for a number, and more for a vector or a colour. */
  constructor(readonly components: readonly Formula[]) {}

  call(parser: Parser): Numeric {
    const { components } = this;
    parser.expect('(');
    const operands: number[] = [];
    while (operands.length < components[0].parameterCount) operands.push(listedFloat(parser));
    parser.expect(')');
    return components.length === 1
      ? calculate(parser, components[0], operands)
      : components.map((formula) => calculate(parser, formula, operands));
  }
}

/** Functions that bring their own parameters. Each reader starts after its keyword. */
const SPECIAL_FUNCTIONS: Partial<Record<string, (parser: Parser) => Formula[]>> = {
  internal: (parser) => [readInternal(parser)],
  transform: (parser) => transformFormulas(readTransformBody(parser)),
  spline: (parser) => readSpline(parser).components(parser),
  pattern: (parser) => [sampling({ kind: 'field', field: readField(parser) })],
  pigment: (parser) => {
    const pigment = readPigment(parser);
    return CHANNELS.map((channel) => sampling({ kind: 'pigment', pigment, channel }));
  },
};

/** Any function, from after its keyword. */
export function readFunction(parser: Parser): UserFunction {
  parser.peek();
  const parameters = readParameters(parser);
  parser.open();
  const { word } = parser;
  const readSpecial = SPECIAL_FUNCTIONS[word];
  if (readSpecial && parameters && word !== 'internal') parser.fail(`a ${word} function takes no parameters`);
  if (readSpecial) parser.advance();
  const components = readSpecial ? readSpecial(parser) : [readFormulaBody(parser, parameters)];
  parser.close();
  return new UserFunction(components);
}

/** A number as a function of x, y and z, from the opening brace. */
export function readFormula(parser: Parser): Formula {
  const { components } = readFunction(parser);
  if (components.length > 1 || components[0].parameterCount !== 3)
    parser.fail('this function must give one number for x, y and z');
  return components[0];
}

function readInternal(parser: Parser): Formula {
  parser.expect('(');
  const number = parser.integer();
  const formula =
    number === SCENE_NOISE
      ? sampling({ kind: 'noise', style: patternStyleOf(parser) })
      : internalFunction(number);
  if (!formula) parser.unsupported(`internal(${number})`);
  parser.expect(')');
  return formula;
}

function transformFormulas(matrix: Matrix): Formula[] {
  return [0, 1, 2].map((row) => {
    const products = [0, 1, 2].map((axis) => operation('multiply', variable(axis), matrix[4 * axis + row]));
    return { parameterCount: 3, body: operation('add', ...products, matrix[12 + row]) };
  });
}
