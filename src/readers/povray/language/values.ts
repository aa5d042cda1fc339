import type { SceneError } from '../../../runtime/errors';
import type { Matrix } from '../../../scene/matrix';
import type { Lexer } from './lexer';
import type { Name } from './names';
import type { Parser } from './parser';

/** A float, or a vector of two to five. Five make a colour. */
export type Numeric = number | readonly number[];

/** A function or a spline. */
export interface Callable {
  /** Reads the arguments, from their opening bracket. */
  call(parser: Parser): Numeric;
}

export interface Macro {
  parameters: readonly Name[];
  file: Lexer;
  bodyOffset: number;
  endOffset: number;
}

export interface ValueArray {
  sizes: readonly number[];
  /** The last subscript runs fastest. A cell is made when it is first named. */
  cells: (Cell | undefined)[];
}

/** A file that `#fopen` has opened. */
export interface DataFile {
  lexer: Lexer;
}

/** What each kind of name stands for. Each part of the grammar adds its own kinds. */
export interface Declarables {
  transform: Matrix;
  macro: Macro;
  array: ValueArray;
  file: DataFile;
  /** A declaration that needs something that we lack. */
  failure: SceneError;
}

export type Kind = keyof Declarables;

export type Declared = { [K in Kind]: { kind: K; value: Declarables[K] } }[Kind];

export type Value = Numeric | string | Declared;

/** A macro's parameter shares the cell of the name that was passed. */
export interface Cell {
  value: Value | undefined;
  /** The effects that were left out of the value. */
  omissions?: readonly string[];
}

export function isNumeric(value: Value | undefined): value is Numeric {
  return typeof value === 'number' || Array.isArray(value);
}

export function isDeclared(value: Value | undefined): value is Declared {
  return typeof value === 'object' && !Array.isArray(value);
}

export function valueOfKind<K extends Kind>(value: Value | undefined, kind: K): Declarables[K] | undefined {
  return isDeclared(value) && value.kind === kind ? (value.value as Declarables[K]) : undefined;
}

/** Any declared value that has a `call` method can stand in an expression. */
export function callableOf(value: Value | undefined): Callable | undefined {
  const held: unknown = isDeclared(value) ? value.value : undefined;
  return typeof (held as Partial<Callable> | undefined)?.call === 'function' ? (held as Callable) : undefined;
}

/** A float fills every term; a shorter vector is padded with zeros. */
export function termOf(value: Numeric, index: number): number {
  return typeof value === 'number' ? value : index < value.length ? value[index] : 0;
}

/** With at least so many terms. */
export function promoted(value: Numeric, terms: number): readonly number[] {
  if (typeof value !== 'number' && value.length >= terms) return value;
  // One that is pushed to takes room for 17.
  const vector = new Array<number>(terms);
  for (let i = 0; i < terms; i++) vector[i] = termOf(value, i);
  return vector;
}

/** Comparisons and truth allow this much error. */
export const TOLERANCE = 1e-10;

export function isTrue(value: number): boolean {
  return Math.abs(value) > TOLERANCE;
}
