// The algebra of a ray among the balls along one piece of a sphere sweep.

import { addProduct, borrowDerivative, borrowZeros, numberAt, setNumberAt } from '../../math/polynomial';
import { borrowHull, findUnitRoots } from '../../math/unit-roots';
import { Cubic } from './cubic';

export function addSquare(sum: usize, weight: f64, p: Cubic): void {
  addTerm(sum, 0, weight * p.constant * p.constant);
  addTerm(sum, 1, weight * 2 * p.constant * p.linear);
  addTerm(sum, 2, weight * (2 * p.constant * p.square + p.linear * p.linear));
  addTerm(sum, 3, weight * 2 * (p.constant * p.cube + p.linear * p.square));
  addTerm(sum, 4, weight * (2 * p.linear * p.cube + p.square * p.square));
  addTerm(sum, 5, weight * 2 * p.square * p.cube);
  addTerm(sum, 6, weight * p.cube * p.cube);
}

function addTerm(sum: usize, power: i32, term: f64): void {
  setNumberAt(sum, power, numberAt(sum, power) + term);
}

export function mayBePositive(polynomial: usize, degree: i32): bool {
  const hull = borrowHull(polynomial, degree);
  for (let i = 0; i <= degree; i++) {
    if (numberAt(hull, i) > 0) return true;
  }
  return false;
}

/**
 * Writes, in order, the places where a chord can start, end or break: the piece's ends, the turns of `room`, and the
 * turns of `along ± √room`, where `4 · along′² · room = room′²`.
 */
export function findPlaces(along: Cubic, room: usize, degree: i32, places: usize): i32 {
  const speed = borrowDerivative(along.coefficients, degree);
  const roomSlope = borrowDerivative(room, 2 * degree);
  const speedSquared = borrowZeros(2 * degree - 1);
  addProduct(speedSquared, 1, speed, degree - 1, speed, degree - 1);
  const equation = borrowZeros(4 * degree - 1);
  addProduct(equation, 4, speedSquared, 2 * degree - 2, room, 2 * degree);
  addProduct(equation, -1, roomSlope, 2 * degree - 1, roomSlope, 2 * degree - 1);

  setNumberAt(places, 0, 0);
  let count = 1;
  count += findUnitRoots(roomSlope, 2 * degree - 1, places + <usize>count * sizeof<f64>());
  count += findUnitRoots(equation, 4 * degree - 2, places + <usize>count * sizeof<f64>());
  for (let sorted = 2; sorted < count; sorted++) {
    const place = numberAt(places, sorted);
    let i = sorted;
    for (; i > 1 && numberAt(places, i - 1) > place; i--) setNumberAt(places, i, numberAt(places, i - 1));
    setNumberAt(places, i, place);
  }
  setNumberAt(places, count, 1);
  return count + 1;
}
