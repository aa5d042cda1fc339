import type { Field, PatternStyle } from '../layered/patterned';
import type { Pigment } from '../layered/pigment';
import type { Operator } from './operators';

/** A function of some numbers. In a shape or a pattern, they are x, y and z. */
export interface Formula {
  parameterCount: number;
  body: Term;
}

export type Term = number | Variable | Operation | Choice | Call | Loop | Sample;

/** A formula's parameters fill the first slots, and its loops use later ones. */
export interface Variable {
  kind: 'variable';
  slot: number;
}

/** An operator of two numbers may be given more, and works through them from the left. */
export interface Operation {
  kind: 'operation';
  operator: Operator;
  operands: readonly Term[];
}

/** Only the chosen term is worked out. */
export interface Choice {
  kind: 'choice';
  test: Term;
  ifNegative: Term;
  otherwise: Term;
}

export interface Call {
  kind: 'call';
  formula: Formula;
  operands: readonly Term[];
}

/**
 * Counts in `slot` by ones, from `first` for as long as `last` is not passed. The slots after it hold running values,
 * which begin as `starts` and are all replaced by `steps` at each count. The first of them is the result.
 */
export interface Loop {
  kind: 'loop';
  slot: number;
  first: Term;
  last: Term;
  starts: readonly Term[];
  steps: readonly Term[];
}

/** What the kernel's textures give at a point. */
export interface Sample {
  kind: 'sample';
  source: Source;
  operands: readonly Term[];
}

export type Source =
  /** From 0 to 1. */
  | { kind: 'noise'; style: Pick<PatternStyle, 'generator'> }
  | { kind: 'field'; field: Field }
  /** Channels 0 to 4 are red, green, blue, filter and transmit. */
  | { kind: 'pigment'; pigment: Pigment; channel: number };

/** The source as a function of x, y and z. */
export function sampling(source: Source): Formula {
  return { parameterCount: 3, body: { kind: 'sample', source, operands: [0, 1, 2].map(variable) } };
}

export function variable(slot: number): Variable {
  return { kind: 'variable', slot };
}

export function operation(operator: Operator, ...operands: Term[]): Operation {
  return { kind: 'operation', operator, operands };
}

export function choice(test: Term, ifNegative: Term, otherwise: Term): Choice {
  return { kind: 'choice', test, ifNegative, otherwise };
}

export function call(formula: Formula, operands: readonly Term[]): Call {
  return { kind: 'call', formula, operands };
}
