import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Evaluator } from '../../../src/scene/formula/evaluate';
import { RANGE_MACHINE } from '../../../src/scene/formula/ranges';
import { Shrinker } from '../../../src/scene/formula/shrink';
import { formulaOf, interpreted, TERMS } from '../../support/formulas';

test("a formula's value at a point lies within its range over any box round the point", () => {
  const hundredths = (min, max) => fc.integer({ min, max }).map((n) => n / 100);
  const axis = fc.tuple(hundredths(-400, 400), hundredths(0, 300), hundredths(0, 300));
  fc.assert(
    fc.property(TERMS, fc.tuple(axis, axis, axis), (body, axes) => {
      const { value, isTame } = interpreted(
        body,
        axes.map(([at]) => at),
      );
      fc.pre(isTame);
      const box = axes.map(([at, below, above]) => [at - below, at + above]);
      const [least, most = least] = [
        new Evaluator(RANGE_MACHINE).valueOf({ parameterCount: 3, body }, box),
      ].flat();
      expect(value).toBeGreaterThanOrEqual(least - 1e-9);
      expect(value).toBeLessThanOrEqual(most + 1e-9);
    }),
    { numRuns: 3000 },
  );
});

const shrunk = async (body, steps = 1e6) =>
  new Shrinker(steps).shrink(await formulaOf(body), [-4, -4, -4], [4, 4, 4]);

test('a box shrinks to just hold its solid', async () => {
  const { min, max } = await shrunk('sqrt(pow(x - 2, 2) + y*y + z*z) - 1');
  const spare = [1 - min[0], -1 - min[1], -1 - min[2], max[0] - 3, max[1] - 1, max[2] - 1];
  expect(Math.min(...spare)).toBeGreaterThan(0);
  expect(Math.max(...spare)).toBeLessThan(0.3);
});

test('a box with no solid shrinks to nothing, unless the allowance is spent', async () => {
  expect(await shrunk('x*x + 1')).toBeUndefined();
  expect((await shrunk('x*x + 1', 0)).max[0]).toBe(4);
});
