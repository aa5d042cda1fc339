// Arrays of numbers, and polynomials whose coefficients they are.

import { borrowBytes } from '../memory/scratch';
import { greater, lesser } from './scalar';

const MOST_STEPS = 100;

export function numberAt(array: usize, index: i32): f64 {
  return load<f64>(array + <usize>index * sizeof<f64>());
}

export function setNumberAt(array: usize, index: i32, value: f64): void {
  store<f64>(array + <usize>index * sizeof<f64>(), value);
}

export function borrowNumbers(count: i32): usize {
  return borrowBytes((<usize>count * sizeof<f64>() + 15) & ~15);
}

/** Coefficients run from the constant term up. */
export function evaluate(coefficients: usize, degree: i32, x: f64): f64 {
  let value = numberAt(coefficients, degree);
  for (let power = degree - 1; power >= 0; power--) value = value * x + numberAt(coefficients, power);
  return value;
}

export function borrowDerivative(coefficients: usize, degree: i32): usize {
  const slope = borrowNumbers(degree);
  for (let power = 1; power <= degree; power++)
    setNumberAt(slope, power - 1, power * numberAt(coefficients, power));
  return slope;
}

export function borrowZeros(count: i32): usize {
  const numbers = borrowNumbers(count);
  for (let i = 0; i < count; i++) setNumberAt(numbers, i, 0);
  return numbers;
}

/** Adds `weight · a · b` to `sum`. */
export function addProduct(
  sum: usize,
  weight: f64,
  a: usize,
  degreeOfA: i32,
  b: usize,
  degreeOfB: i32,
): void {
  for (let power = 0; power <= degreeOfA + degreeOfB; power++) {
    let term: f64 = 0;
    const last = lesser(power, degreeOfA);
    for (let i = greater(0, power - degreeOfB); i <= last; i++)
      term += numberAt(a, i) * numberAt(b, power - i);
    setNumberAt(sum, power, numberAt(sum, power) + weight * term);
  }
}

/** Newton's method from `x`, which falls back on halving whenever it would leave the bracket. */
export function closeIn(
  coefficients: usize,
  degree: i32,
  low: f64,
  high: f64,
  rises: bool,
  x: f64,
  tolerance: f64,
): f64 {
  for (let step = 0; step < MOST_STEPS; step++) {
    let value = numberAt(coefficients, degree);
    let slope: f64 = 0;
    for (let power = degree - 1; power >= 0; power--) {
      slope = slope * x + value;
      value = value * x + numberAt(coefficients, power);
    }
    if (rises ? value < 0 : value >= 0) low = x;
    else high = x;
    const guess = x - value / slope;
    const next = guess >= low && guess <= high ? guess : (low + high) / 2;
    if (abs(next - x) <= tolerance) return next;
    x = next;
  }
  return x;
}
