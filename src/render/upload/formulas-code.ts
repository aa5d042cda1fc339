// Compiles a formula of x, y and z to the body of a WebAssembly function, in which each value has a local of its own.

import { LimitError } from '../../runtime/errors';
import { FORMULA_HELPERS, type FormulaHelper } from '../../runtime/formula-linker';
import { F64, unsigned, vector } from '../../runtime/wasm-encoding';
import { Evaluator, type Machine, type Value } from '../../scene/formula/evaluate';
import type { Formula, Source } from '../../scene/formula/formula';
import type { Operator } from '../../scene/formula/operators';

/** Both are under what V8 takes in one function. */
const MAX_LOCALS = 45_000;
const MAX_CODE_BYTES = 4_000_000;
const MAX_WHOLE_POWER = 64;
/** What a call into the kernel counts for, against the limit on work. */
const HELPER_STEPS = 20;
const SAMPLE_STEPS = 50;

const [BLOCK, LOOP, IF, ELSE, END, BRANCH, BRANCH_IF, CALL] = [
  0x02, 0x03, 0x04, 0x05, 0x0b, 0x0c, 0x0d, 0x10,
];
const [DROP, GET, SET, NO_RESULT, IS_ZERO, CONSTANT] = [0x1a, 0x20, 0x21, 0x40, 0x45, 0x44];
const [EQUAL, UNEQUAL, LESS, LESS_OR_EQUAL, FROM_TRUTH] = [0x61, 0x62, 0x63, 0x65, 0xb8];
const SPLAT = [0xfd, 0x14];
const FIRST_LANE = [0xfd, 0x21, 0];

/** Only the vector forms of these have no branch. */
const LANE_INSTRUCTIONS = { min: [0xfd, 0xf6, 0x01], max: [0xfd, 0xf7, 0x01] };

const INSTRUCTIONS = {
  abs: [0x99],
  negate: [0x9a],
  ceil: [0x9b],
  floor: [0x9c],
  trunc: [0x9d],
  sqrt: [0x9f],
  add: [0xa0],
  subtract: [0xa1],
  multiply: [0xa2],
  divide: [0xa3],
  equal: [EQUAL, FROM_TRUTH],
  unequal: [UNEQUAL, FROM_TRUTH],
  less: [LESS, FROM_TRUTH],
  lessOrEqual: [LESS_OR_EQUAL, FROM_TRUTH],
} satisfies Record<Exclude<Operator, FormulaHelper | keyof typeof LANE_INSTRUCTIONS>, number[]>;

const HELPER_NAMES = Object.keys(FORMULA_HELPERS);

interface Local {
  index: number;
}

type Operand = Value<Local>;

/** The kernel's function for a source, and what it takes before the point. */
export interface Sampler {
  helper: 'sampleNoise' | 'sampleField' | 'samplePigment';
  settings: number[];
}

export interface FormulaCode {
  body: number[];
  /** The work of one call, outside its loops. */
  steps: number;
}

export function compileFormula(formula: Formula, samplerOf: (source: Source) => Sampler): FormulaCode {
  return new CodeWriter(samplerOf).compile(formula);
}

class CodeWriter implements Machine<Local> {
  private readonly code: number[] = [];
  /** The local that holds the result of each run of instructions, so that none is written twice. */
  private readonly known = new Map<string, Local>();
  private readonly knownInOrder: string[] = [];
  private liveLocals = 0;
  private localCount = 0;
  private steps = 0;

  constructor(private readonly samplerOf: (source: Source) => Sampler) {}

  compile(formula: Formula): FormulaCode {
    const point = [this.newLocal(), this.newLocal(), this.newLocal()];
    this.write(read(new Evaluator<Local>(this).valueOf(formula, point)), END);
    const locals = vector([[...unsigned(this.localCount - point.length), F64]]);
    return { body: locals.concat(this.code), steps: this.steps + 1 };
  }

  operate(operator: Operator, operands: readonly Operand[]): Operand {
    const simpler = this.simplify(operator, operands[0], operands[1]);
    if (simpler !== undefined) return simpler;
    if (operator === 'min' || operator === 'max') {
      // Each gives its first operand if either is NaN.
      const ordered = operator === 'max' ? operands : operands.toReversed();
      const lanes = ordered.flatMap((operand) => [...read(operand), ...SPLAT]);
      return this.compute([...lanes, ...LANE_INSTRUCTIONS[operator], ...FIRST_LANE], 1);
    }
    if (operator in FORMULA_HELPERS) return this.callHelper(operator as FormulaHelper, operands);
    return this.compute(
      [...operands.flatMap(read), ...INSTRUCTIONS[operator as keyof typeof INSTRUCTIONS]],
      1,
    );
  }

  sample(source: Source, point: readonly Operand[]): Operand {
    const { helper, settings } = this.samplerOf(source);
    return this.compute(helperCall(helper, [...settings, ...point]), SAMPLE_STEPS);
  }

  choose(test: Local, ifNegative: () => Operand, otherwise: () => Operand): Operand {
    this.write(read(test), read(0), LESS, IF, F64);
    const stepsIfNegative = this.block(() => this.write(read(ifNegative()), ELSE));
    const stepsOtherwise = this.block(() => this.write(read(otherwise()), END));
    this.steps += 1 + Math.max(stepsIfNegative, stepsOtherwise);
    return this.keep([]);
  }

  repeat(
    [first, last]: readonly [Operand, Operand],
    starts: readonly Operand[],
    step: (count: Operand, running: readonly Operand[]) => Operand[],
  ): Operand {
    const [count, ...running] = [first, ...starts].map((start) => this.keep(read(start)));
    this.write(BLOCK, NO_RESULT, LOOP, NO_RESULT);
    this.write(read(count), read(last), LESS_OR_EQUAL, IS_ZERO, BRANCH_IF, 1);
    const steps = this.block(() => {
      // All go on the stack before any is replaced.
      this.write([this.operate('add', [count, 1]), ...step(count, running)].flatMap(read));
      for (const local of [count, ...running].reverse()) this.write(SET, unsigned(local.index));
    });
    this.write(helperCall('spendSteps', [steps + HELPER_STEPS]), DROP, BRANCH, 0, END, END);
    return running[0];
  }

  private simplify(operator: Operator, a: Operand, b: Operand): Operand | undefined {
    if (operator === 'add' && a === 0) return b;
    if ((operator === 'add' || operator === 'subtract') && b === 0) return a;
    if (operator === 'multiply' && (a === 0 || b === 0)) return 0;
    if (operator === 'multiply' && a === 1) return b;
    if ((operator === 'multiply' || operator === 'divide') && b === 1) return a;
    const isPlainPower = typeof b === 'number' && Number.isInteger(2 * b) && Math.abs(b) <= MAX_WHOLE_POWER;
    return operator === 'pow' && isPlainPower ? this.power(a, b) : undefined;
  }

  /** The exponent is a whole number, or half of one. */
  private power(base: Operand, exponent: number): Operand {
    if (exponent === 0) return 1;
    if (exponent < 0) return this.operate('divide', [1, this.power(base, -exponent)]);
    if (exponent % 1 !== 0)
      return this.operate('multiply', [this.power(base, exponent - 0.5), this.operate('sqrt', [base])]);
    if (exponent % 2 !== 0) return this.operate('multiply', [this.power(base, exponent - 1), base]);
    const root = this.power(base, exponent / 2);
    return this.operate('multiply', [root, root]);
  }

  private callHelper(helper: FormulaHelper, operands: readonly Operand[]): Local {
    return this.compute(helperCall(helper, operands), HELPER_STEPS);
  }

  private compute(instructions: number[], steps: number): Local {
    const key = String.fromCharCode(...instructions);
    let local = this.known.get(key);
    if (!local) {
      local = this.keep(instructions);
      this.known.set(key, local);
      this.knownInOrder.push(key);
      this.steps += steps;
    }
    return local;
  }

  /** Writes code that may not run, so that its values are forgotten afterwards. Returns its steps. */
  private block(writeInside: () => void): number {
    const { liveLocals, steps } = this;
    const knownCount = this.knownInOrder.length;
    writeInside();
    for (const key of this.knownInOrder.splice(knownCount)) this.known.delete(key);
    const stepsInside = this.steps - steps;
    this.liveLocals = liveLocals;
    this.steps = steps;
    return stepsInside;
  }

  /** Runs the instructions, and moves the top of the stack to a new local. */
  private keep(instructions: number[]): Local {
    const local = this.newLocal();
    this.write(instructions, SET, unsigned(local.index));
    return local;
  }

  private newLocal(): Local {
    if (this.liveLocals === MAX_LOCALS || this.code.length > MAX_CODE_BYTES)
      throw new LimitError(`a function is too large: the limit is about ${MAX_LOCALS} operations`);
    this.localCount = Math.max(this.localCount, this.liveLocals + 1);
    return { index: this.liveLocals++ };
  }

  private write(...parts: (number | number[])[]): void {
    this.code.push(...parts.flat());
  }
}

function read(operand: Operand): number[] {
  if (typeof operand !== 'number') return [GET, ...unsigned(operand.index)];
  const bytes = Buffer.allocUnsafe(8);
  bytes.writeDoubleLE(operand);
  return [CONSTANT, ...bytes];
}

function helperCall(helper: FormulaHelper, operands: readonly Operand[]): number[] {
  return [...operands.flatMap(read), CALL, HELPER_NAMES.indexOf(helper)];
}
