// Copies of copies double at each level, so a small file can put more shapes in one ray's way than can ever be tested.

import { refuseVisits } from '../functions/host';

const MAX_VISITS = 5_000_000;

let visits = 0;
let nesting = 0;

/** Call round the search of a shape that holds others. All those within the outermost share one allowance. */
export function beginVisit(cost: i32 = 1): void {
  visits = nesting++ === 0 ? 0 : visits + cost;
  if (visits > MAX_VISITS) refuseVisits(MAX_VISITS / cost);
}

export function endVisit(): void {
  nesting--;
}

/** A refusal leaves its visits open. */
export function forgetVisits(): void {
  nesting = 0;
}
