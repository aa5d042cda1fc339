// Float and vector expressions. Comparisons are read only within brackets, where `<` cannot start a vector.
import type { Parser } from './parser';
import { atString, readString } from './strings';
import { Token } from './token-stream';
import { callableOf, isNumeric, isTrue, type Numeric, promoted, termOf } from './values';

type Operator = (a: number, b: number) => number;

const plus: Operator = (a, b) => a + b;
const minus: Operator = (a, b) => a - b;
const times: Operator = (a, b) => a * b;
/** POV-Ray's quotient by zero is this large number, whatever the signs. */
const HUGE = 1e17;
const over: Operator = (a, b) => (b === 0 ? HUGE : a / b);

const COMPARISONS: ReadonlyMap<string, Operator> = new Map<string, Operator>([
  ['<', (a, b) => Number(a < b)],
  ['>', (a, b) => Number(a > b)],
  ['<=', (a, b) => Number(a <= b || !isTrue(a - b))],
  ['>=', (a, b) => Number(a >= b || !isTrue(a - b))],
  ['=', (a, b) => Number(!isTrue(a - b))],
  ['!=', (a, b) => Number(isTrue(a - b))],
]);
const both: Operator = (a, b) => Number(isTrue(a) && isTrue(b));
const either: Operator = (a, b) => Number(isTrue(a) || isTrue(b));

export const MEMBERS: Readonly<Record<string, number>> = {
  x: 0,
  y: 1,
  z: 2,
  t: 3,
  u: 0,
  v: 1,
  red: 0,
  green: 1,
  blue: 2,
  filter: 3,
  transmit: 4,
};
export const GRAY_WEIGHTS = [0.297, 0.589, 0.114] as const;

const OPENERS = new Set(['(', '<', '-', '+', '!']);

export function startsExpression(parser: Parser): boolean {
  const token = parser.peek();
  if (token === Token.Word) return OPENERS.has(parser.word) || parser.grammar.builtIns.has(parser.word);
  return token === Token.Number || isNumeric(parser.value) || callableOf(parser.value) !== undefined;
}

/** An expression with comparisons, logic and `?:`. */
export function readExpression(parser: Parser): Numeric {
  let value = readComparison(parser);
  for (let word = parser.word; word === '&' || word === '|'; word = parser.word) {
    parser.advance();
    value = combine(word === '&' ? both : either, value, readComparison(parser));
  }
  if (!parser.accept('?')) return value;
  if (typeof value !== 'number') parser.fail("the condition before '?' must be a number, not a vector");
  const ifTrue = readExpression(parser);
  parser.expect(':');
  const ifFalse = readExpression(parser);
  return isTrue(value) ? ifTrue : ifFalse;
}

export function floatOf(parser: Parser, value: Numeric): number {
  return typeof value === 'number' ? value : parser.fail('expected a number, but found a vector or a colour');
}

/** A number in brackets, as a directive has. */
export function readCondition(parser: Parser): number {
  parser.expect('(');
  const value = readExpression(parser);
  parser.expect(')');
  return typeof value === 'number' ? value : value[0];
}

function readComparison(parser: Parser): Numeric {
  if (atString(parser)) return compareStrings(parser);
  let value = readSum(parser);
  for (let test = COMPARISONS.get(parser.word); test; test = COMPARISONS.get(parser.word)) {
    parser.advance();
    value = combine(test, value, readSum(parser));
  }
  return value;
}

function compareStrings(parser: Parser): number {
  const left = readString(parser, false);
  const test = COMPARISONS.get(parser.word) ?? parser.expected('a comparison of two strings');
  parser.advance();
  const right = readString(parser, false);
  return test(Number(left > right), Number(left < right));
}

/** Version 1.0 had no operators, so that `<1 -2 3>` has three terms. */
export function readArithmetic(parser: Parser): Numeric {
  const factor = readFactor(parser);
  const { word } = parser;
  const isAlone = word !== '*' && word !== '/' && word !== '+' && word !== '-';
  return isAlone || !parser.rules.hasOperators ? factor : readSum(parser, factor);
}

function readSum(parser: Parser, first = readFactor(parser)): Numeric {
  let value = readProduct(parser, first);
  for (let word = parser.word; word === '+' || word === '-'; word = parser.word) {
    parser.advance();
    value = combine(word === '+' ? plus : minus, value, readProduct(parser));
  }
  return value;
}

function readProduct(parser: Parser, first = readFactor(parser)): Numeric {
  let value = first;
  for (let word = parser.word; word === '*' || word === '/'; word = parser.word) {
    parser.advance();
    value = combine(word === '*' ? times : over, value, readFactor(parser));
  }
  return value;
}

function combine(operator: Operator, a: Numeric, b: Numeric): Numeric {
  if (typeof a === 'number' && typeof b === 'number') return operator(a, b);
  const terms = Math.max(typeof a === 'number' ? 1 : a.length, typeof b === 'number' ? 1 : b.length);
  const result = new Array<number>(terms);
  for (let i = 0; i < terms; i++) result[i] = operator(termOf(a, i), termOf(b, i));
  return result;
}

function readFactor(parser: Parser): Numeric {
  if (parser.peek() === Token.Number) {
    const { value } = parser.lexer;
    parser.advance();
    return value;
  }
  const { word } = parser;
  if (word === '-' || word === '+' || word === '!') {
    parser.advance();
    const operand = readFactor(parser);
    if (word === '!') return combine((term) => Number(!isTrue(term)), operand, 0);
    return word === '+' ? operand : typeof operand === 'number' ? -operand : operand.map((term) => -term);
  }
  const value = word === '<' ? readVector(parser) : readOperand(parser);
  return parser.word === '.' ? readMember(parser, value) : value;
}

function readOperand(parser: Parser): Numeric {
  const { value, word } = parser;
  if (isNumeric(value)) {
    parser.advance();
    return value;
  }
  if (parser.accept('(')) {
    const inner = readExpression(parser);
    parser.expect(')');
    return inner;
  }
  const source =
    parser.grammar.builtIns.get(word) ?? callableOf(value) ?? parser.expected('a number or a vector');
  parser.advance();
  return typeof source === 'function' ? source(parser) : source.call(parser);
}

function readVector(parser: Parser): number[] {
  parser.advance();
  const plain = parser.lexer.plainTerms();
  if (!plain) return readTerms(parser);
  parser.countSteps(2 * plain.length);
  return plain;
}

function readTerms(parser: Parser): number[] {
  parser.nest(1);
  const terms: number[] = [];
  let hasComma = false;
  do {
    terms.push(parser.float());
    if (parser.comma()) hasComma = true;
  } while (terms.length < 2 || (terms.length < 5 && parser.word !== '>' && parser.atNumber));
  parser.expect('>');
  parser.nest(-1);
  // Such as <0 1 -2>.
  if (!hasComma && terms.length === 2 && parser.rules.hasOperators)
    parser.reading.dialect.hasDoubtfulVector = true;
  return terms;
}

function readMember(parser: Parser, value: Numeric): number {
  parser.advance();
  parser.peek();
  const member = parser.name?.text ?? '';
  if (member === 'gray') {
    parser.advance();
    const color = promoted(value, 3);
    return GRAY_WEIGHTS.reduce((sum, weight, i) => sum + weight * color[i], 0);
  }
  const index = MEMBERS[parser.word] ?? parser.expected("x, y, z, u, v, t or a colour's channel");
  parser.advance();
  if (typeof value === 'number') return index < 3 ? value : parser.fail(`a number has no .${member}`);
  return index < value.length
    ? value[index]
    : parser.fail(`a vector of ${value.length} terms has no .${member}`);
}
