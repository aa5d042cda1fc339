// Roots between 0 and 1. In Bernstein form a polynomial has no more roots there than its coefficients have changes of
// sign, so most are dismissed unsolved, and the rest are halved until each root stands alone (Lane and Riesenfeld,
// "Bounds on a Polynomial", 1981).

import { markScratch, releaseScratch } from '../memory/scratch';
import { borrowNumbers, closeIn, numberAt, setNumberAt } from './polynomial';
import { greater, lesser } from './scalar';

/** The last step of Newton's method, which leaves an error near its square. */
export const UNIT_TOLERANCE = 1e-8;
/** Two roots that are closer than this count as none. */
const NARROWEST = 1e-10;

/** Writes the places where the sign changes, in rising order, and returns their number. */
export function findUnitRoots(coefficients: usize, degree: i32, roots: usize): i32 {
  if (degree <= 2) {
    const square: f64 = degree === 2 ? numberAt(coefficients, 2) : 0;
    return findQuadraticRoots(numberAt(coefficients, 0), numberAt(coefficients, 1), square, roots);
  }
  const mark = markScratch();
  const count = isolate(coefficients, degree, borrowHull(coefficients, degree), 0, 1, roots, 0);
  releaseScratch(mark);
  return count;
}

/** The coefficients in Bernstein form. From 0 to 1 the polynomial lies between the least and the greatest. */
export function borrowHull(coefficients: usize, degree: i32): usize {
  const hull = borrowNumbers(degree + 1);
  let weight: f64 = 1;
  for (let power = 0; power <= degree; power++) {
    setNumberAt(hull, power, weight * numberAt(coefficients, power));
    weight *= <f64>(power + 1) / <f64>(degree - power);
  }
  for (let pass = 1; pass <= degree; pass++) {
    for (let i = degree; i >= pass; i--) setNumberAt(hull, i, numberAt(hull, i) + numberAt(hull, i - 1));
  }
  return hull;
}

function findQuadraticRoots(constant: f64, linear: f64, square: f64, roots: usize): i32 {
  const discriminant = linear * linear - 4 * square * constant;
  if (!(discriminant > 0)) return 0;
  const q = -0.5 * (linear + copysign(sqrt(discriminant), linear));
  const first = constant / q;
  const second = q / square;
  const count = keepIfInUnit(roots, 0, lesser(first, second));
  return keepIfInUnit(roots, count, greater(first, second));
}

function keepIfInUnit(roots: usize, count: i32, root: f64): i32 {
  if (!(root >= 0 && root <= 1)) return count;
  setNumberAt(roots, count, root);
  return count + 1;
}

/** `hull` is the Bernstein form between `low` and `high`, and is used up. */
function isolate(
  coefficients: usize,
  degree: i32,
  hull: usize,
  low: f64,
  high: f64,
  roots: usize,
  count: i32,
): i32 {
  let changes = 0;
  let lastChange = 0;
  for (let i = 0; i < degree; i++) {
    const isChange = i32(numberAt(hull, i) < 0) ^ i32(numberAt(hull, i + 1) < 0);
    changes += isChange;
    lastChange = select(i, lastChange, isChange);
  }
  if (changes === 0 || count === degree) return count;

  if (changes === 1 || high - low < NARROWEST) {
    if ((changes & 1) === 0) return count;
    const before = numberAt(hull, lastChange);
    const share = (lastChange + before / (before - numberAt(hull, lastChange + 1))) / degree;
    const guess = low + (high - low) * share;
    setNumberAt(
      roots,
      count,
      closeIn(coefficients, degree, low, high, before < 0, guess, UNIT_TOLERANCE * (high - low)),
    );
    return count + 1;
  }

  const lowerHull = borrowNumbers(degree + 1);
  for (let pass = 0; pass <= degree; pass++) {
    setNumberAt(lowerHull, pass, numberAt(hull, 0));
    for (let i = 0; i < degree - pass; i++)
      setNumberAt(hull, i, 0.5 * (numberAt(hull, i) + numberAt(hull, i + 1)));
  }
  const middle = 0.5 * (low + high);
  count = isolate(coefficients, degree, lowerHull, low, middle, roots, count);
  return isolate(coefficients, degree, hull, middle, high, roots, count);
}
