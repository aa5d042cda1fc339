// Rays that branch without fading would multiply for ever, so each eye ray may have only so many descendants.

import { count } from '../counters';
import { Counter } from '../shared/kinds';

const RAYS_PER_EYE_RAY = 32767;

let raysLeft = 0;

export function renewAllowance(): void {
  raysLeft = RAYS_PER_EYE_RAY;
}

/** Takes one ray from the allowance, if there is one. */
export function maySpawn(): bool {
  if (raysLeft === 0) return false;
  if (--raysLeft === 0) count(Counter.CappedRays);
  return true;
}

export function isAllowanceSpent(): bool {
  return raysLeft === 0;
}

export function allowanceLeft(): i32 {
  return raysLeft;
}

export function restoreAllowance(left: i32): void {
  raysLeft = left;
}
