import { Vec3 } from '../math/vec3';
import { create } from '../memory/arena';
import { linkQueue, queueFormula } from './host';
import { beginWork, endWork, spendSteps } from './work';

/** What a call counts for, beside the formula's own steps. */
const CALL_STEPS: f64 = 20;

/** This thread's table has every formula up to this one. */
let linkedSerial: i32 = 0;
let firstTableIndex: i32 = 0;

/** A function of x, y and z that the host has compiled to WebAssembly. */
@unmanaged
export class Formula {
  /** A scene's formulas are a list in the order of their serial numbers. */
  previous: Formula | null = null;
  next: Formula | null = null;
  serial: i32 = 0;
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
    if (this.serial > linkedSerial) this.link();
    beginWork();
  }

  @inline at(x: f64, y: f64, z: f64): f64 {
    spendSteps(this.steps);
    return call_indirect<f64>(firstTableIndex + this.slot, x, y, z);
  }

  /** One module for all the formulas that this thread lacks costs far less than one for each. */
  private link(): void {
    let latest: Formula = this;
    while (latest.next !== null) latest = changetype<Formula>(latest.next);
    let formula: Formula | null = latest;
    while (formula !== null && formula.serial > linkedSerial) {
      queueFormula(formula.slot, formula.code, formula.codeBytes);
      formula = formula.previous;
    }
    firstTableIndex = linkQueue();
    linkedSerial = latest.serial;
  }
}

/** `previous` is the scene's latest formula, or 0. */
export function createFormula(previous: usize, serial: i32, code: usize, codeBytes: i32, steps: f64): usize {
  const formula = create<Formula>();
  if (previous !== 0) {
    const before = changetype<Formula>(previous);
    before.next = formula;
    formula.previous = before;
    formula.slot = before.slot + 1;
  }
  formula.serial = serial;
  formula.code = code;
  formula.codeBytes = codeBytes;
  formula.steps = steps + CALL_STEPS;
  return changetype<usize>(formula);
}
