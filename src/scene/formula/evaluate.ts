// The one evaluator of formulas. It works out all that it can from plain numbers, and hands the rest to a machine.
// Given only numbers it is an interpreter; given a machine that writes code, it is a compiler that inlines and folds.

import { LimitError } from '../../runtime/errors';
import type { Formula, Loop, Operation, Source, Term } from './formula';
import { OPERATORS, type Operator } from './operators';

const MAX_STEPS = 20_000_000;
const MAX_DEPTH = 1500;
/** A longer loop over unknown values is left to the machine. */
const MAX_UNROLLED = 32;

export type Value<Unknown> = number | Unknown;

/** Does what cannot be done until the unknown values are known. */
export interface Machine<Unknown> {
  operate(operator: Operator, operands: readonly Value<Unknown>[]): Value<Unknown>;
  sample(source: Source, point: readonly Value<Unknown>[]): Value<Unknown>;
  choose(test: Unknown, ifNegative: () => Value<Unknown>, otherwise: () => Value<Unknown>): Value<Unknown>;
  repeat(
    range: readonly [first: Value<Unknown>, last: Value<Unknown>],
    starts: readonly Value<Unknown>[],
    step: (count: Value<Unknown>, running: readonly Value<Unknown>[]) => Value<Unknown>[],
  ): Value<Unknown>;
}

export class Evaluator<Unknown> {
  /** Over all its calls. */
  totalSteps = 0;
  private steps = 0;
  private depth = 0;

  /** Unknown values come only from a whole machine, so one that never gives any need only sample. */
  constructor(private readonly machine: Machine<Unknown> | Pick<Machine<never>, 'sample'>) {}

  valueOf(formula: Formula, parameters: readonly Value<Unknown>[]): Value<Unknown> {
    this.steps = 0;
    this.depth = 0;
    const value = this.value(formula.body, [...parameters]);
    this.totalSteps += this.steps;
    return value;
  }

  private value(term: Term, slots: Value<Unknown>[]): Value<Unknown> {
    if (++this.steps > MAX_STEPS) throw new LimitError(`a function is past the limit of ${MAX_STEPS} steps`);
    if (typeof term === 'number') return term;
    if (term.kind === 'variable') return slots[term.slot];
    if (++this.depth > MAX_DEPTH)
      throw new LimitError(`a function is nested past the limit of ${MAX_DEPTH} levels`);

    let result: Value<Unknown>;
    if (term.kind === 'operation') result = this.operation(term, slots);
    else if (term.kind === 'loop') result = this.loop(term, slots);
    else if (term.kind === 'call') result = this.value(term.formula.body, this.values(term.operands, slots));
    else if (term.kind === 'sample')
      result = (this.machine as Machine<Unknown>).sample(term.source, this.values(term.operands, slots));
    else {
      const test = this.value(term.test, slots);
      result =
        typeof test === 'number'
          ? this.value(test < 0 ? term.ifNegative : term.otherwise, slots)
          : (this.machine as Machine<Unknown>).choose(
              test,
              () => this.value(term.ifNegative, slots),
              () => this.value(term.otherwise, slots),
            );
    }
    this.depth--;
    return result;
  }

  private values(terms: readonly Term[], slots: Value<Unknown>[]): Value<Unknown>[] {
    const values: Value<Unknown>[] = [];
    for (const term of terms) values.push(this.value(term, slots));
    return values;
  }

  private operation({ operator, operands }: Operation, slots: Value<Unknown>[]): Value<Unknown> {
    const compute: (a: number, b: number) => number = OPERATORS[operator];
    const machine = this.machine as Machine<Unknown>;
    let a = this.value(operands[0], slots);
    if (operands.length === 1) return typeof a === 'number' ? compute(a, 0) : machine.operate(operator, [a]);
    for (let index = 1; index < operands.length; index++) {
      const b = this.value(operands[index], slots);
      a = typeof a === 'number' && typeof b === 'number' ? compute(a, b) : machine.operate(operator, [a, b]);
    }
    return a;
  }

  private loop(loop: Loop, slots: Value<Unknown>[]): Value<Unknown> {
    const step = (count: Value<Unknown>, running: readonly Value<Unknown>[]): Value<Unknown>[] => {
      slots[loop.slot] = count;
      for (let index = 0; index < running.length; index++) slots[loop.slot + 1 + index] = running[index];
      return this.values(loop.steps, slots);
    };
    const first = this.value(loop.first, slots);
    const last = this.value(loop.last, slots);
    let running = this.values(loop.starts, slots);
    if (
      'repeat' in this.machine &&
      !(typeof first === 'number' && typeof last === 'number' && last - first < MAX_UNROLLED)
    )
      return this.machine.repeat([first, last], running, step);
    for (let count = first as number; count <= (last as number); count++) running = step(count, running);
    return running[0];
  }
}
