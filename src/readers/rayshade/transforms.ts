import { type Matrix, mat4 } from '../../scene/matrix';
import { length, unit } from '../../scene/vector';
import type { Input } from './input';
import type { Scanner } from './scanner';
import { isSteady, type Moment, type Quantity } from './timeline';

/** One transform as it is written. */
export interface Step {
  start: number;
  args: Quantity[];
  matrixOf: (values: number[]) => Matrix | null;
}

const TRANSFORMS: Record<string, { what: string; count: number; matrixOf: Step['matrixOf'] }> = {
  translate: {
    what: 'three numbers to translate by',
    count: 3,
    matrixOf: ([x, y, z]) => mat4.fromTranslation(mat4.create(), [x, y, z]),
  },
  scale: {
    what: 'three numbers to scale by',
    count: 3,
    matrixOf: ([x, y, z]) => mat4.fromScaling(mat4.create(), [x, y, z]),
  },
  rotate: {
    what: 'an axis and an angle to rotate by',
    count: 4,
    matrixOf: ([x, y, z, degrees]) =>
      length([x, y, z]) > 0
        ? mat4.fromRotation(mat4.create(), (degrees * Math.PI) / 180, unit([x, y, z]))
        : null,
  },
  transform: {
    what: 'nine or twelve numbers for the matrix',
    count: 9,
    matrixOf: ([a, b, c, d, e, f, g, h, i, x = 0, y = 0, z = 0]) =>
      mat4.fromValues(a, b, c, 0, d, e, f, 0, g, h, i, 0, x, y, z, 1),
  },
};

export function parseTransforms({ scanner, numbers }: Input): Step[] {
  const steps: Step[] = [];
  while (true) {
    const start = scanner.start();
    const transform = scanner.takesFrom(TRANSFORMS);
    if (!transform) return steps;
    const take = (count: number): Quantity[] =>
      Array.from({ length: count }, () => numbers.quantity(transform.what));
    const args = take(transform.count);
    if (transform === TRANSFORMS.transform && scanner.atNumber()) args.push(...take(3));
    steps.push({ start, args, matrixOf: transform.matrixOf });
  }
}

/** The steps as one matrix for each moment, or just one if they do not change. */
export function placementsOf(steps: readonly Step[], moments: readonly Moment[], scanner: Scanner): Matrix[] {
  const isStill = steps.every(({ args }) => args.every(isSteady));
  return (isStill ? moments.slice(0, 1) : moments).map((moment) => {
    const whole = mat4.create();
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
