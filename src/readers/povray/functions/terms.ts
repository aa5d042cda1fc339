// The grammar within a function's braces. It is not that of other expressions: all values are numbers, comparisons
// are exact and need no brackets, and x, y and z are parameters.
import {
  choice,
  type Loop,
  type Operation,
  operation,
  type Term,
  variable,
} from '../../../scene/formula/formula';
import type { Operator } from '../../../scene/formula/operators';
import type { Parser } from '../language/parser';

export type Tokens = Pick<
  Parser,
  'word' | 'identifier' | 'advance' | 'accept' | 'expect' | 'expected' | 'fail'
>;

type Join = (a: Term, b: Term) => Term;

const by =
  (operator: Operator) =>
  (...operands: Term[]): Term =>
    operation(operator, ...operands);
const truthOf = (term: Term): Term => operation('unequal', term, 0);

/** From the loosest to the tightest. NaN compares as greater than anything. */
const LEVELS: readonly Record<string, Join>[] = [
  { '|': (a, b) => operation('max', truthOf(a), truthOf(b)) },
  { '&': (a, b) => operation('min', truthOf(a), truthOf(b)) },
  {
    '=': by('equal'),
    '!=': by('unequal'),
    '<': by('less'),
    '<=': by('lessOrEqual'),
    '>': (a, b) => operation('subtract', 1, operation('lessOrEqual', a, b)),
    '>=': (a, b) => operation('subtract', 1, operation('less', a, b)),
  },
  { '+': by('add'), '-': by('subtract') },
  { '*': by('multiply'), '/': by('divide') },
];

interface BuiltIn {
  least: number;
  most: number;
  build: (...operands: Term[]) => Term;
}

const taking = (least: number, most: number, build: BuiltIn['build']): BuiltIn => ({ least, most, build });

const OF_ONE: readonly Operator[] = [
  'abs',
  'sqrt',
  'floor',
  'ceil',
  'exp',
  'ln',
  'sin',
  'cos',
  'tan',
  'asin',
  'acos',
  'atan',
  'sinh',
  'cosh',
  'tanh',
  'asinh',
  'acosh',
  'atanh',
];

const BUILT_INS = new Map<string, BuiltIn>([
  ...OF_ONE.map((operator) => [operator, taking(1, 1, by(operator))] as const),
  ['int', taking(1, 1, by('trunc'))],
  ['log', taking(1, 1, by('log10'))],
  ['sqr', taking(1, 1, (a) => operation('pow', a, 2))],
  ['radians', taking(1, 1, (a) => operation('multiply', a, Math.PI / 180))],
  ['degrees', taking(1, 1, (a) => operation('multiply', a, 180 / Math.PI))],
  ['pow', taking(2, 2, by('pow'))],
  ['atan2', taking(2, 2, by('atan2'))],
  ['mod', taking(2, 2, by('remainder'))],
  ['div', taking(2, 2, (a, b) => operation('trunc', operation('divide', a, b)))],
  ['min', taking(2, Infinity, by('min'))],
  ['max', taking(2, Infinity, by('max'))],
  [
    'select',
    taking(3, 4, (test, below, atZero, above?: Term) =>
      choice(
        test,
        below,
        above === undefined ? atZero : choice(operation('negate', truthOf(test)), above, atZero),
      ),
    ),
  ],
]);

export abstract class TermReader<Source extends Tokens> {
  /** The name of each slot that is in use. */
  protected readonly slots: string[];

  constructor(
    protected readonly tokens: Source,
    parameters: readonly string[],
  ) {
    this.slots = [...parameters];
  }

  term(level = 0): Term {
    if (level === LEVELS.length) return this.signed();
    const joins = LEVELS[level];
    let term = this.term(level + 1);
    let run: Term[] | undefined;
    for (let join = joins[this.tokens.word]; join; join = joins[this.tokens.word]) {
      this.tokens.advance();
      const joined = join(term, this.term(level + 1));
      const next = nextInRun(joined);
      if (!next) term = joined;
      else if (next.run.operands === run) run.push(next.operand);
      else {
        run = [...next.run.operands, next.operand];
        term = { ...next.run, operands: run };
      }
    }
    return term;
  }

  /** A number, a name, or a call of something that is not built in. */
  protected abstract leaf(): Term;

  protected operands(name: string, least: number, most = least): Term[] {
    this.tokens.expect('(');
    const operands = [this.term()];
    while (this.tokens.accept(',')) operands.push(this.term());
    if (operands.length < least || operands.length > most) {
      const count = most === least ? least : most === Infinity ? `${least} or more` : `${least} or ${most}`;
      this.tokens.fail(`${name} takes ${count} number${most > 1 ? 's' : ''}, but has ${operands.length}`);
    }
    this.tokens.expect(')');
    return operands;
  }

  /** Takes the next token if it names a parameter or a counter. */
  protected slot(name: string | undefined): Term | undefined {
    const slot = name === undefined ? -1 : this.slots.lastIndexOf(name);
    if (slot < 0) return undefined;
    this.tokens.advance();
    return variable(slot);
  }

  protected newName(): string {
    const name = this.tokens.identifier ?? this.tokens.expected('a name');
    this.tokens.advance();
    return name;
  }

  /** Reads `(counter, first, last,` and, after whatever `readRest` takes, the closing bracket. */
  protected loop(readRest: (slot: number) => Pick<Loop, 'starts' | 'steps'>): Loop {
    const { tokens, slots } = this;
    const slot = slots.length;
    tokens.expect('(');
    const counter = this.newName();
    const [first, last] = [this.afterComma(), this.afterComma()];
    slots.push(counter);
    const rest = readRest(slot);
    tokens.expect(')');
    slots.length = slot;
    return { kind: 'loop', slot, first, last, ...rest };
  }

  protected afterComma(): Term {
    this.tokens.expect(',');
    return this.term();
  }

  private signed(): Term {
    if (this.tokens.accept('-')) return operation('negate', this.signed());
    this.tokens.accept('+');
    return this.operand();
  }

  private operand(): Term {
    const { tokens } = this;
    const { word } = tokens;
    if (word === '(') return this.operands('a bracket', 1)[0];
    if (tokens.accept('pi')) return Math.PI;
    if (tokens.accept('sum')) return this.series('add', 0);
    if (tokens.accept('prod')) return this.series('multiply', 1);
    const builtIn = BUILT_INS.get(word);
    if (!builtIn) return this.leaf();
    tokens.advance();
    return builtIn.build(...this.operands(word, builtIn.least, builtIn.most));
  }

  private series(operator: Operator, start: number): Term {
    return this.loop((slot) => {
      this.slots.push('');
      return { starts: [start], steps: [operation(operator, variable(slot + 1), this.afterComma())] };
    });
  }
}

/**
 * If a term only carries on its left side's operation, that and the further operand. It keeps a long sum or product,
 * such as a `#while` writes, from nesting as deep as it is long.
 */
function nextInRun(term: Term): { run: Operation; operand: Term } | undefined {
  if (typeof term === 'number' || term.kind !== 'operation') return undefined;
  const [left, right] = term.operands;
  if (typeof left === 'number' || left.kind !== 'operation') return undefined;
  const isSum = left.operator === 'add' && term.operator === 'subtract';
  if (left.operator !== term.operator && !isSum) return undefined;
  return { run: left, operand: isSum ? operation('negate', right) : right };
}
