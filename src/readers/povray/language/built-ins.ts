// The functions and constants that need nothing of the scene.
import { mat4, transformPoint } from '../../../scene/matrix';
import { cross, dot, length, unit, type Vec3 } from '../../../scene/vector';
import { isDefined } from './declarations';
import { floatOf, readExpression } from './expressions';
import { daysOf } from './formatting';
import type { BuiltIns } from './grammar';
import { STEPS } from './limits';
import type { Parser } from './parser';
import { rotationOf } from './transforms';
import { type Numeric, promoted, type ValueArray } from './values';

const DEGREE = Math.PI / 180;

type BuiltIn = BuiltIns[string];

/** A function whose arguments `read` takes from between the brackets. */
export function bracketed(read: BuiltIn): BuiltIn {
  return (parser) => {
    parser.expect('(');
    const result = read(parser);
    parser.expect(')');
    return result;
  };
}

function floatArgument(parser: Parser): number {
  const value = readExpression(parser);
  parser.comma();
  return floatOf(parser, value);
}

export function vectorArgument(parser: Parser): Vec3 {
  const vector = promoted(readExpression(parser), 3);
  parser.comma();
  return vector as Vec3;
}

function stringArgument(parser: Parser): string {
  const text = parser.string();
  parser.comma();
  return text;
}

function arrayArgument(parser: Parser): ValueArray {
  const array = parser.declared('array') ?? parser.expected('an array');
  parser.comma();
  return array;
}

function floatArguments(parser: Parser): number[] {
  const values: number[] = [];
  do values.push(floatArgument(parser));
  while (parser.word !== ')');
  return values;
}

const ofOne = (apply: (a: number, parser: Parser) => number): BuiltIn =>
  bracketed((parser) => {
    const a = floatArgument(parser);
    const result = apply(a, parser);
    return Number.isFinite(result) ? result : parser.fail(`this function has no value for ${a}`);
  });
const ofTwo = (apply: (a: number, b: number) => number): BuiltIn =>
  bracketed((parser) => {
    const result = apply(floatArgument(parser), floatArgument(parser));
    if (Number.isNaN(result)) parser.remarkOnce('this function has no value for these numbers');
    return result;
  });
const ofMany = (apply: (a: number, b: number) => number): BuiltIn =>
  bracketed((parser) => floatArguments(parser).reduce((a, b) => apply(a, b)));
const ofVectors = (apply: (a: Vec3, b: Vec3) => Numeric): BuiltIn =>
  bracketed((parser) => apply(vectorArgument(parser), vectorArgument(parser)));
const constant =
  (value: Numeric): BuiltIn =>
  () =>
    value;
/** POV-Ray goes through an integer, which has no negative zero. */
const truncated = (value: number): number => Math.trunc(value) + 0;
const withinOne = (value: number): number => Math.max(-1, Math.min(1, value));

const CONSTANTS: BuiltIns = {
  pi: constant(Math.PI),
  true: constant(1),
  yes: constant(1),
  on: constant(1),
  false: constant(0),
  no: constant(0),
  off: constant(0),
  x: constant([1, 0, 0]),
  y: constant([0, 1, 0]),
  z: constant([0, 0, 1]),
  t: constant([0, 0, 0, 1]),
  u: constant([1, 0]),
  v: constant([0, 1]),
  version: (parser) => parser.reading.dialect.reportedVersion,
  now: () => daysOf(new Date()),
};

const FLOAT_FUNCTIONS: BuiltIns = {
  abs: ofOne(Math.abs),
  acos: ofOne((a) => Math.acos(withinOne(a))),
  acosh: ofOne(Math.acosh),
  asin: ofOne((a) => Math.asin(withinOne(a))),
  asinh: ofOne(Math.asinh),
  atan: ofOne(Math.atan),
  atan2: ofTwo(Math.atan2),
  atanh: ofOne(Math.atanh),
  bitwise_and: ofMany((a, b) => a & b),
  bitwise_or: ofMany((a, b) => a | b),
  bitwise_xor: ofMany((a, b) => a ^ b),
  ceil: ofOne(Math.ceil),
  cos: ofOne(Math.cos),
  cosh: ofOne(Math.cosh),
  degrees: ofOne((a) => a / DEGREE),
  div: ofTwo((a, b) => truncated(a / b)),
  exp: ofOne(Math.exp),
  floor: ofOne(Math.floor),
  int: ofOne(truncated),
  ln: ofOne(Math.log),
  log: ofOne((a, { rules }) => (rules.logIsNatural ? Math.log(a) : Math.log10(a))),
  max: ofMany(Math.max),
  min: ofMany(Math.min),
  mod: ofTwo((a, b) => a % b),
  pow: ofTwo((a, b) => a ** b),
  radians: ofOne((a) => a * DEGREE),
  select: bracketed((parser) => {
    const [test, below, atZero, above = atZero] = floatArguments(parser);
    if (atZero === undefined) parser.fail('select takes three or four numbers');
    return test < 0 ? below : test === 0 ? atZero : above;
  }),
  sin: ofOne(Math.sin),
  sinh: ofOne(Math.sinh),
  sqr: ofOne((a) => a * a),
  sqrt: ofOne(Math.sqrt),
  tan: ofOne(Math.tan),
  tanh: ofOne(Math.tanh),
};

const RANDOM_FUNCTIONS: BuiltIns = {
  seed: ofOne((seed, { randomStreams }) => randomStreams.push(seed >>> 0) - 1),
  rand: ofOne((number, parser) => {
    const stream = Math.trunc(number);
    const state = parser.randomStreams[stream] ?? parser.fail('rand takes a value that seed has given');
    parser.randomStreams[stream] = (Math.imul(state, 1812433253) + 12345) >>> 0;
    return parser.randomStreams[stream] / (2 ** 32 - 1);
  }),
};

const VECTOR_FUNCTIONS: BuiltIns = {
  vaxis_rotate: bracketed((parser) => {
    const [point, axis, angle] = [vectorArgument(parser), vectorArgument(parser), floatArgument(parser)];
    parser.countSteps(STEPS.transform);
    const rotation = length(axis) > 0 && mat4.fromRotation([], angle * DEGREE, unit(axis));
    return rotation ? transformPoint(rotation, point) : point;
  }),
  vcross: ofVectors(cross),
  vdot: ofVectors(dot),
  vlength: bracketed((parser) => length(vectorArgument(parser))),
  vnormalize: bracketed((parser) => {
    const vector = vectorArgument(parser);
    return length(vector) > 0 ? unit(vector) : [0, 0, 0];
  }),
  vrotate: bracketed((parser) => {
    const point = vectorArgument(parser);
    parser.countSteps(STEPS.transform);
    return transformPoint(rotationOf(vectorArgument(parser)), point);
  }),
};

const OTHER_FUNCTIONS: BuiltIns = {
  asc: bracketed((parser) => parser.string().charCodeAt(0) || 0),
  defined: (parser) => Number(isDefined(parser)),
  dimensions: bracketed((parser) => arrayArgument(parser).sizes.length),
  dimension_size: bracketed((parser) => arrayArgument(parser).sizes[parser.integer() - 1] ?? 0),
  file_exists: bracketed((parser) => Number(parser.findFile(parser.fileName()) !== undefined)),
  strcmp: bracketed((parser) => {
    const [a, b] = [stringArgument(parser), stringArgument(parser)];
    let same = 0;
    while (same < a.length && a[same] === b[same]) same++;
    parser.countSteps(same >> 3);
    return (a.charCodeAt(same) || 0) - (b.charCodeAt(same) || 0);
  }),
  strlen: bracketed((parser) => parser.string().length),
  val: bracketed((parser) => Number.parseFloat(parser.string()) || 0),
};

export const BUILT_INS: BuiltIns = {
  ...CONSTANTS,
  ...FLOAT_FUNCTIONS,
  ...RANDOM_FUNCTIONS,
  ...VECTOR_FUNCTIONS,
  ...OTHER_FUNCTIONS,
};
