// Numbers, expressions and variables.

import { grey, type Rgb, type Vec3 } from '../../scene/vector';
import { quoteToken } from './preprocessor/source-file';
import type { Scanner } from './scanner';
import { FRAME, isSteady, type Quantity, TIME, Timeline } from './timeline';

const MAX_NESTING = 200;

type Operation = (...args: number[]) => number;

const SUMS: Record<string, Operation> = { '+': (a, b) => a + b, '-': (a, b) => a - b };
const PRODUCTS: Record<string, Operation> = {
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => Math.trunc(a) % Math.trunc(b),
};

const { sin, cos, tan, asin, acos, atan, sqrt, hypot } = Math;
const FUNCTIONS: Record<string, Operation> = { sin, cos, tan, asin, acos, atan, sqrt, hypot, linear };
const ARGUMENT_COUNTS: Record<string, number> = { hypot: 2, linear: 4 };

/** Rayshade's constants have only these digits. */
const CONSTANTS = {
  pi: Math.trunc(Math.PI * 1e6) / 1e6,
  dtor: 0.017453,
  rtod: 57.29578,
  time: TIME,
  frame: FRAME,
};

function linear(startTime: number, from: number, endTime: number, to: number, time: number): number {
  if (time < startTime) return from;
  return time >= endTime ? to : from + ((to - from) * (time - startTime)) / (endTime - startTime);
}

export class Numbers {
  readonly timeline = new Timeline();
  private readonly variables = new Map<string, Quantity>(Object.entries(CONSTANTS));
  private depth = 0;

  constructor(private readonly scanner: Scanner) {}

  /** `what` names the number in an error. */
  number(what: string): number {
    const start = this.scanner.start();
    const literal = this.scanner.literal();
    if (Number.isFinite(literal)) return literal;
    this.scanner.offset = start;
    const value = this.quantity(what);
    if (!isSteady(value))
      this.scanner.fail(`only transforms and variables may change with time, not ${what}`, start);
    return value;
  }

  /** A number that passes a test; `demand` says what the test asks. */
  checked(what: string, demand: string, isAllowed: (value: number) => boolean): number {
    const start = this.scanner.start();
    const value = this.number(what);
    return isAllowed(value)
      ? value
      : this.scanner.fail(`expected ${what} to be ${demand}, but it is ${value}`, start);
  }

  positive(what: string): number {
    return this.checked(what, 'above 0', (value) => value > 0);
  }

  /** Any fraction is cut off. */
  integer(what: string, least: number, most: number): number {
    const isAllowed = (value: number): boolean => Math.trunc(value) >= least && Math.trunc(value) <= most;
    return Math.trunc(this.checked(what, `from ${least} to ${most}`, isAllowed));
  }

  vector(what: string): Vec3 {
    return [this.number(what), this.number(what), this.number(what)];
  }

  /** One number for grey, or three. */
  intensity(what: string): Rgb {
    const red = this.number(what);
    return this.scanner.atNumber() ? [red, this.number(what), this.number(what)] : grey(red);
  }

  /** A literal or an expression in parentheses, with any signs before it. */
  quantity(what: string): Quantity {
    const { scanner } = this;
    const start = scanner.start();
    const literal = scanner.literal();
    const value = Number.isNaN(literal) ? this.signedOperand(what) : literal;
    if (isSteady(value) && !Number.isFinite(value))
      scanner.fail(`expected a usable number for ${what}, but it is ${value}`, start);
    return value;
  }

  define(name: string, start: number): void {
    if (this.variables.has(name) || Object.hasOwn(FUNCTIONS, name))
      this.scanner.fail(`${quoteToken(name)} is already defined`, start);
    this.variables.set(name, this.quantity("the variable's value"));
  }

  private signedOperand(what: string): Quantity {
    return this.signed(() => this.literalOr(() => this.enclosed(what)));
  }

  private literalOr(other: () => Quantity): Quantity {
    const literal = this.scanner.literal();
    return Number.isNaN(literal) ? other() : literal;
  }

  private enclosed(what: string): Quantity {
    const { scanner } = this;
    if (!scanner.takesMark('(')) {
      scanner.expected(this.variables.has(scanner.peek()) ? `${what} (a variable needs parentheses)` : what);
    }
    const value = this.sum();
    return scanner.takesMark(')') ? value : scanner.expected("an operator or ')'");
  }

  private sum(): Quantity {
    return this.chain(SUMS, () => this.chain(PRODUCTS, () => this.power()));
  }

  private chain(operators: Record<string, Operation>, operand: () => Quantity): Quantity {
    const { scanner } = this;
    let value = operand();
    while (Object.hasOwn(operators, scanner.text[scanner.start()])) {
      const operation = operators[scanner.text[scanner.offset++]];
      value = this.timeline.calculate(operation, value, operand());
    }
    return value;
  }

  /** A sign binds less tightly than `^`. */
  private power(): Quantity {
    if (++this.depth > MAX_NESTING)
      this.scanner.fail(`the expression is nested past the limit of ${MAX_NESTING} levels`);
    const value = this.signed(() => {
      const base = this.literalOr(() => this.term());
      return this.scanner.takesMark('^') ? this.timeline.calculate(Math.pow, base, this.power()) : base;
    });
    this.depth--;
    return value;
  }

  private signed(unsigned: () => Quantity): Quantity {
    let isNegative = false;
    while (true) {
      if (this.scanner.takesMark('-')) isNegative = !isNegative;
      else if (!this.scanner.takesMark('+')) break;
    }
    return isNegative ? this.timeline.calculate((value) => -value, unsigned()) : unsigned();
  }

  private term(): Quantity {
    const { scanner } = this;
    const start = scanner.start();
    const name = scanner.word();
    if (name === '') return this.enclosed('a number');
    if (Object.hasOwn(FUNCTIONS, name)) return this.call(name);
    const hint = name.includes('-') ? "; to subtract, put a space before the '-'" : '';
    return this.variables.get(name) ?? scanner.fail(`there is no variable ${quoteToken(name)}${hint}`, start);
  }

  private call(name: string): Quantity {
    const { scanner } = this;
    const args = Array.from({ length: ARGUMENT_COUNTS[name] ?? 1 }, (_, index) => {
      const mark = index === 0 ? '(' : ',';
      return scanner.takesMark(mark) ? this.sum() : scanner.expected(`'${mark}' and an argument of ${name}`);
    });
    if (!scanner.takesMark(')')) scanner.expected(`')' after the arguments of ${name}`);
    return this.timeline.calculate(FUNCTIONS[name], ...args, ...(name === 'linear' ? [TIME] : []));
  }
}
