import { inverseOf, type Matrix, mat4, productOf } from '../../../scene/matrix';
import { radians, type Vec3 } from '../../../scene/vector';
import { STEPS } from './limits';
import { listedFloat } from './lists';
import type { Parser } from './parser';

export const IDENTITY: Matrix = affine(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0);

/** The images of x, y and z, and then the translation. A plain array is much quicker to make than a typed one. */
function affine(...m: number[]): Matrix {
  return [m[0], m[1], m[2], 0, m[3], m[4], m[5], 0, m[6], m[7], m[8], 0, m[9], m[10], m[11], 1];
}

/** `first`, and after it `then`. */
export function compose(first: Matrix | undefined, then: Matrix): Matrix {
  if (first === undefined || first === IDENTITY) return then;
  return productOf(then, first);
}

export function translationOf([x, y, z]: Vec3): Matrix {
  return affine(1, 0, 0, 0, 1, 0, 0, 0, 1, x, y, z);
}

function scalingOf([x, y, z]: Vec3): Matrix {
  return affine(x, 0, 0, 0, y, 0, 0, 0, z, 0, 0, 0);
}

/** Degrees round x, then round y, then round z. */
export function rotationOf(degrees: Vec3): Matrix {
  const [x, y, z] = degrees.map(radians);
  const matrix = mat4.fromZRotation([], z);
  return mat4.rotateX(matrix, mat4.rotateY(matrix, matrix, y), x);
}

const READERS: Readonly<Record<string, (parser: Parser) => Matrix>> = {
  translate: (parser) => translationOf(finite(parser, parser.vector())),
  rotate: (parser) => rotationOf(finite(parser, parser.vector())),
  scale: (parser) => scalingOf(readScale(parser)),
  matrix: readMatrix,
  transform: readTransformBody,
};

/** Takes one translate, rotate, scale, matrix or transform item, if one comes next. */
export function readTransform(parser: Parser): Matrix | undefined {
  const read = READERS[parser.word];
  if (read === undefined) return undefined;
  parser.advance();
  parser.countSteps(STEPS.transform);
  return read(parser);
}

/** What follows the word `transform`: a name or a block. */
export function readTransformBody(parser: Parser): Matrix {
  const named = parser.declared('transform');
  if (named) return named;
  parser.open();
  let matrix = IDENTITY;
  let isInverse = false;
  while (!parser.accept('}')) {
    if (parser.accept('inverse')) isInverse = true;
    else
      matrix = compose(
        matrix,
        parser.declared('transform') ?? readTransform(parser) ?? parser.expected("a transform or '}'"),
      );
  }
  return isInverse ? checkedInverseOf(parser, matrix) : matrix;
}

/** A factor of 0 means 1, so that `scale 2*x` stretches along x alone. */
function readScale(parser: Parser): Vec3 {
  const [x, y, z] = finite(parser, parser.vector());
  if (x === 0 || y === 0 || z === 0) parser.remarkOnEach('a scale of 0 is taken as 1');
  return [x || 1, y || 1, z || 1];
}

function readMatrix(parser: Parser): Matrix {
  parser.expect('<');
  parser.nest(1);
  const numbers = Array.from({ length: 12 }, () => listedFloat(parser));
  parser.expect('>');
  parser.nest(-1);
  const matrix = affine(...finite(parser, numbers));
  checkedInverseOf(parser, matrix);
  return matrix;
}

function checkedInverseOf(parser: Parser, matrix: Matrix): Matrix {
  return inverseOf(matrix) ?? parser.fail('this matrix flattens space, so it has no inverse');
}

function finite<T extends readonly number[]>(parser: Parser, numbers: T): T {
  return numbers.every(Number.isFinite) ? numbers : parser.fail('a term of this transform is not a number');
}
