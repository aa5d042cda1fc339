import { Vec3, vec3 } from '../math/vec3';
import { create } from '../memory/arena';
import { markScratch, releaseScratch } from '../memory/scratch';
import { linkQueue, queueFormula } from './host';
import { beginWork, endWork, spendSteps } from './work';

/** What a call counts for, beside the formula's own steps. */
const CALL_STEPS: f64 = 20;

/** How many of the scene's formulas this thread's table has. */
let linkedCount: i32 = 0;
let lastLinked: Formula | null = null;
let firstTableIndex: i32 = 0;

/** Only the thread that builds the scene has this. */
let latest: Formula | null = null;

/** A function of x, y and z that the host has compiled to WebAssembly. */
@unmanaged
export class Formula {
  /** A scene's formulas are a list in the order of their slots. */
  next: Formula | null = null;
  first!: Formula;
  slot: i32 = 0;
  code: usize = 0;
  codeBytes: i32 = 0;
  steps: f64 = 0;

  valueAt(point: Vec3): f64 {
    this.begin();
    const value = this.at(point.x, point.y, point.z);
    endWork();
    return value;
  }

  /** Comes before a run of calls to `at`, and `endWork` after it. */
  @inline begin(): void {
    if (this.slot >= linkedCount) linkFormulas(this.first);
    beginWork();
  }

  @inline at(x: f64, y: f64, z: f64): f64 {
    const steps = this.steps;
    inline.always(spendSteps(steps));
    return call_indirect<f64>(firstTableIndex + this.slot, x, y, z);
  }
}

/** One module for all the formulas that this thread lacks costs far less than one for each. */
function linkFormulas(first: Formula): void {
  let formula: Formula | null = lastLinked === null ? first : changetype<Formula>(lastLinked).next;
  while (formula !== null) {
    queueFormula(formula.code, formula.codeBytes);
    linkedCount++;
    lastLinked = formula;
    formula = formula.next;
  }
  firstTableIndex = linkQueue() - linkedCount;
}

export function createFormula(code: usize, codeBytes: i32, steps: f64): usize {
  const formula = create<Formula>();
  const previous = latest;
  formula.first = previous === null ? formula : previous.first;
  if (previous !== null) {
    previous.next = formula;
    formula.slot = previous.slot + 1;
  }
  formula.code = code;
  formula.codeBytes = codeBytes;
  formula.steps = steps + CALL_STEPS;
  latest = formula;
  return changetype<usize>(formula);
}

export function formulaValueAt(formula: usize, x: f64, y: f64, z: f64): f64 {
  const mark = markScratch();
  const value = changetype<Formula>(formula).valueAt(vec3(x, y, z));
  releaseScratch(mark);
  return value;
}
