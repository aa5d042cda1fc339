import { type Matrix, mat4 } from '../../scene/matrix';
import { length, radians, unit } from '../../scene/vector';
import type { Input } from './input';
import type { Scanner } from './scanner';
import { isSteady, type Moment, type Quantity } from './timeline';

/** A plain array is far quicker to make than a typed one of this size. */
export const IDENTITY: readonly number[] = [...mat4.create()];

/** One transform as it is written. */
export interface Step {
  start: number;
  args: Quantity[];
  /** Its result is good until the next call. */
  matrixOf: (values: number[]) => Matrix | null;
}

const scratch = mat4.create();

export const TRANSFORMS: Record<string, { what: string; count: number; matrixOf: Step['matrixOf'] }> = {
  translate: {
    what: 'three numbers to translate by',
    count: 3,
    matrixOf: ([x, y, z]) => mat4.fromTranslation(scratch, [x, y, z]),
  },
  scale: {
    what: 'three numbers to scale by',
    count: 3,
    matrixOf: ([x, y, z]) => mat4.fromScaling(scratch, [x, y, z]),
  },
  rotate: {
    what: 'an axis and an angle to rotate by',
    count: 4,
    matrixOf: ([x, y, z, degrees]) =>
      length([x, y, z]) > 0 ? mat4.fromRotation(scratch, radians(degrees), unit([x, y, z])) : null,
  },
  transform: {
    what: 'nine or twelve numbers for the matrix',
    count: 9,
    matrixOf: ([a, b, c, d, e, f, g, h, i, x = 0, y = 0, z = 0]) =>
      mat4.set(scratch, a, b, c, 0, d, e, f, 0, g, h, i, 0, x, y, z, 1),
  },
};

export function parseTransforms({ scanner, numbers }: Input): Step[] {
  const steps: Step[] = [];
  while (true) {
    const start = scanner.start();
    const transform = scanner.takesFrom(TRANSFORMS);
    if (!transform) return steps;
    const args: Quantity[] = [];
    while (args.length < transform.count) args.push(numbers.quantity(transform.what));
    if (transform === TRANSFORMS.transform && scanner.atNumber())
      while (args.length < 12) args.push(numbers.quantity(transform.what));
    steps.push({ start, args, matrixOf: transform.matrixOf });
  }
}

/** The steps as one matrix for each moment, or just one if they do not change. */
export function placementsOf(steps: readonly Step[], moments: readonly Moment[], scanner: Scanner): Matrix[] {
  const isStill = steps.every(({ args }) => args.every(isSteady));
  return (isStill ? moments.slice(0, 1) : moments).map((moment) => {
    const whole = IDENTITY.slice() as mat4;
    for (const { start, args, matrixOf } of steps) {
      const matrix =
        matrixOf(args.map(moment)) ?? scanner.fail('the axis of this rotation has no length', start);
      mat4.multiply(whole, matrix, whole);
      const determinant = mat4.determinant(whole);
      if (!Number.isFinite(determinant + whole[12] + whole[13] + whole[14])) {
        scanner.fail('this transform does not give usable numbers', start);
      }
      if (determinant === 0 && isStill)
        scanner.fail('this transform flattens space, so it cannot be undone', start);
    }
    return whole;
  });
}
