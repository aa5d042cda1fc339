// A formula comes from a scene file, so the work that it may do for one ray or one pattern value has a limit.

import { refuseWork } from './host';

/** About a tenth of a second's work. */
const MAX_STEPS: f64 = 100_000_000;

let stepsLeft: f64 = 0;
/** A formula may sample a pigment that has formulas of its own. They all share one allowance. */
let nesting: i32 = 0;

export function beginWork(): void {
  if (nesting++ === 0) stepsLeft = MAX_STEPS;
}

export function endWork(): void {
  nesting--;
}

/** By the latest piece of work. */
export function stepsSpent(): f64 {
  return MAX_STEPS - stepsLeft;
}

export function spendSteps(steps: f64): f64 {
  stepsLeft -= steps;
  if (stepsLeft < 0) refuseWork(MAX_STEPS);
  return stepsLeft;
}
