// The integer expressions of #if and #elif.

import type { Expander } from './expander';
import { quoteToken } from './source-file';
import { type Fail, isName, type Token } from './tokens';

const MAX_NESTING = 200;
const INTEGER = /^(0[xX][\da-fA-F]+|0[0-7]*|[1-9]\d*)[uUlL]*$/;

/** Undefined stands for a division by zero, which counts only if its value is used. */
type Value = bigint | undefined;
type Operator = (a: bigint, b: bigint) => Value | boolean;

/** Loosest first. */
const LEVELS: Record<string, Operator>[] = [
  { '||': (a, b) => a !== 0n || b !== 0n },
  { '&&': (a, b) => a !== 0n && b !== 0n },
  { '|': (a, b) => a | b },
  { '^': (a, b) => a ^ b },
  { '&': (a, b) => a & b },
  { '==': (a, b) => a === b, '!=': (a, b) => a !== b },
  { '<': (a, b) => a < b, '>': (a, b) => a > b, '<=': (a, b) => a <= b, '>=': (a, b) => a >= b },
  { '<<': (a, b) => a << (b & 63n), '>>': (a, b) => a >> (b & 63n) },
  { '+': (a, b) => a + b, '-': (a, b) => a - b },
  { '*': (a, b) => a * b, '/': (a, b) => (b ? a / b : undefined), '%': (a, b) => (b ? a % b : undefined) },
];
const BINARY = new Map(
  LEVELS.flatMap((operators, level) =>
    Object.entries(operators).map(([text, apply]) => [text, { level, apply }] as const),
  ),
);
const UNARY = new Map<string, (a: bigint) => bigint>([
  ['+', (a) => a],
  ['-', (a) => -a],
  ['~', (a) => ~a],
  ['!', (a) => BigInt(a === 0n)],
]);

export function holds(tokens: Token[], expander: Expander, fail: Fail): boolean {
  const expanded = expander.expand(withDefinedAnswered(tokens, expander, fail));
  const value = new Condition(
    expanded.map(({ text }) => text),
    fail,
  ).whole();
  return (value ?? fail('the condition divides by zero')) !== 0n;
}

function withDefinedAnswered(tokens: Token[], { macros }: Expander, fail: Fail): Token[] {
  const answered: Token[] = [];
  for (let i = 0; i < tokens.length; i++) {
    if (tokens[i].text !== 'defined') {
      answered.push(tokens[i]);
      continue;
    }
    const isEnclosed = tokens[++i]?.text === '(';
    const name = tokens[isEnclosed ? ++i : i]?.text;
    if (!isName(name) || (isEnclosed && tokens[++i]?.text !== ')')) fail("expected one name after 'defined'");
    answered.push({ text: macros.has(name) ? '1' : '0', followsSpace: true });
  }
  return answered;
}

class Condition {
  private next = 0;

  constructor(
    private readonly words: string[],
    private readonly fail: Fail,
  ) {}

  whole(): Value {
    const value = this.choice(0);
    return this.next < this.words.length ? this.expected('an operator') : value;
  }

  private choice(depth: number): Value {
    const test = this.binary(0, depth);
    if (!this.takes('?')) return test;
    const ifTrue = this.choice(depth + 1);
    if (!this.takes(':')) this.expected("':'");
    const ifFalse = this.choice(depth + 1);
    return test === undefined ? test : test ? ifTrue : ifFalse;
  }

  private binary(loosest: number, depth: number): Value {
    let left = this.operand(depth);
    while (true) {
      const text = this.words[this.next];
      const operator = BINARY.get(text);
      if (!operator || operator.level < loosest) return left;
      this.next++;
      const isSettled = text === '&&' ? left === 0n : text === '||' && Boolean(left);
      const right = this.binary(operator.level + 1, depth + 1) ?? (isSettled ? 0n : undefined);
      const result = left === undefined || right === undefined ? undefined : operator.apply(left, right);
      left = result === undefined ? result : BigInt.asIntN(64, BigInt(result));
    }
  }

  private operand(depth: number): Value {
    if (depth > MAX_NESTING) this.fail(`the condition is nested past the limit of ${MAX_NESTING} levels`);
    if (this.takes('(')) {
      const value = this.choice(depth + 1);
      return this.takes(')') ? value : this.expected("')'");
    }
    const text = this.words[this.next] ?? '';
    const unary = UNARY.get(text);
    const digits = INTEGER.exec(text)?.[1];
    if (!unary && !digits && !isName(text)) this.expected('a whole number');
    this.next++;
    if (!unary) return BigInt(digits?.replace(/^0(?=\d)/, '0o') ?? 0);
    const value = this.operand(depth + 1);
    return value === undefined ? value : unary(value);
  }

  private takes(text: string): boolean {
    const isThere = this.words[this.next] === text;
    if (isThere) this.next++;
    return isThere;
  }

  private expected(what: string): never {
    const found = this.next < this.words.length ? quoteToken(this.words[this.next]) : 'the end of the line';
    return this.fail(`expected ${what} in the condition, but found ${found}`);
  }
}
