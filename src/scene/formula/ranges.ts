// Interval arithmetic: limits on a formula's value over a box. It is never wrong, but often wide.

import { plainColorOf } from '../layered/pigment';
import type { Machine, Value } from './evaluate';
import type { Source } from './formula';
import { OPERATORS, type Operator } from './operators';

export type Range = readonly [least: number, most: number];

const ANYTHING: Range = [-Infinity, Infinity];

function rangeOf(value: Value<Range>): Range {
  return typeof value === 'number' ? [value, value] : value;
}

function spanning(...values: number[]): Range {
  const least = Math.min(...values);
  return Number.isNaN(least) ? ANYTHING : [least, Math.max(...values)];
}

/** For an operator whose extremes lie at the ends of its operands' ranges. */
function byEnds(operator: Operator, a: Range, b: Range): Range {
  const compute: (a: number, b: number) => number = OPERATORS[operator];
  return spanning(compute(a[0], b[0]), compute(a[0], b[1]), compute(a[1], b[0]), compute(a[1], b[1]));
}

function hasZero([least, most]: Range): boolean {
  return least <= 0 && most >= 0;
}

function magnitude(a: Range): Range {
  return hasZero(a) ? [0, Math.max(-a[0], a[1])] : spanning(Math.abs(a[0]), Math.abs(a[1]));
}

function cosine([least, most]: Range): Range {
  const passes = (angle: number): boolean =>
    !(Math.ceil((least - angle) / (2 * Math.PI)) * 2 * Math.PI + angle > most);
  const ends = spanning(Math.cos(least), Math.cos(most));
  return [passes(Math.PI) ? -1 : ends[0], passes(0) ? 1 : ends[1]];
}

function power(base: Range, exponent: Range): Range {
  const isWhole = exponent[0] === exponent[1] && Number.isInteger(exponent[0]) && exponent[0] > 0;
  if (isWhole) return byEnds('pow', exponent[0] % 2 === 0 ? magnitude(base) : base, exponent);
  return base[0] >= 0 ? byEnds('pow', base, exponent) : ANYTHING;
}

/** The operators that `byEnds` does not serve. */
const RULES: Partial<Record<Operator, (a: Range, b: Range) => Range>> = {
  // One object is one value, so this is a square.
  multiply: (a, b) => (a === b && a !== ANYTHING ? power(a, [2, 2]) : byEnds('multiply', a, b)),
  divide: (a, b) => (hasZero(b) ? ANYTHING : byEnds('divide', a, b)),
  remainder: (a, b) => [a[0] < 0 ? -magnitude(b)[1] : 0, a[1] > 0 ? magnitude(b)[1] : 0],
  equal: () => [0, 1],
  unequal: () => [0, 1],
  pow: power,
  atan2: () => [-Math.PI, Math.PI],
  abs: magnitude,
  sin: ([least, most]) => cosine([least - Math.PI / 2, most - Math.PI / 2]),
  cos: cosine,
  tan: () => ANYTHING,
  cosh: (a) => byEnds('cosh', magnitude(a), a),
};

export const RANGE_MACHINE: Machine<Range> = {
  operate(operator, operands) {
    const a = rangeOf(operands[0]);
    const b = operands.length > 1 ? rangeOf(operands[1]) : a;
    return RULES[operator]?.(a, b) ?? byEnds(operator, a, b);
  },
  choose([least, most], ifNegative, otherwise) {
    if (least >= 0) return otherwise();
    return most < 0 ? ifNegative() : spanning(...rangeOf(ifNegative()), ...rangeOf(otherwise()));
  },
  repeat: () => ANYTHING,
  sample: rangeOfSource,
};

function rangeOfSource(source: Source): Range {
  if (source.kind === 'noise') return [0, 1];
  if (source.kind === 'field') {
    // A pattern wraps a little past 1.
    const { frequency, shape } = source.field.wave;
    return frequency !== 0 && shape !== 'poly' ? [0, 1.001] : ANYTHING;
  }
  const { pattern, map } = source.pigment;
  if (map.length === 0 || pattern.type === 'image' || pattern.type === 'average') return ANYTHING;
  return spanning(...map.map(({ entry }) => plainColorOf(entry)?.[source.channel] ?? Number.NaN));
}
