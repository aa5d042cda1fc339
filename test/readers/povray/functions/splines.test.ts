import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SPLINE_KINDS } from '../../../../src/readers/povray/functions/splines';
import { povrayValuesOf, valuesOf } from '../../../support/formulas';
import { needPrograms } from '../../../support/requirements';

const POINTS = [
  '0.5, <1, 2, 3>',
  '-1, <0, 5, 1>',
  '3, <2, -4, 0>',
  '1, <7, 1, 1>',
  '4.5, <-3, 0, 2>',
  '2, 4*x',
];

test("splines of every kind and length give POV-Ray's values, in their span and outside it", async (context) => {
  needPrograms(context, 'povray');
  const splines = SPLINE_KINDS.flatMap((kind) =>
    POINTS.map((_, i) => `spline { ${kind} ${POINTS.slice(0, i + 1)} }`),
  );
  const scene = splines.map((spline, i) => `#declare S${i} = ${spline}`).join('\n');
  const times = [-2, -1, -0.3, 0.5, 0.8, 1.7, 2.2, 3, 4, 4.5, 9];
  const calls = splines.flatMap((_, i) => times.flatMap((time) => [`S${i}(${time}).x`, `S${i}(${time}).y`]));
  expect(await valuesOf(scene, calls)).toEqual(
    povrayValuesOf(scene, calls).map((value) => expect.closeTo(value, 8)),
  );
});

test('a spline passes through its inner points, in whatever order they are given', async () => {
  const points = fc.uniqueArray(
    fc.tuple(fc.integer({ min: -50, max: 50 }), fc.integer({ min: -9, max: 9 })),
    {
      minLength: 4,
      selector: ([time]) => time,
    },
  );
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...SPLINE_KINDS), points, async (kind, given) => {
      const inner = given.toSorted(([a], [b]) => a - b).slice(1, -1);
      const values = await valuesOf(
        `#declare S = spline { ${kind} ${given} }`,
        inner.map(([time]) => `S(${time}).x`),
      );
      expect(values).toEqual(inner.map(([, value]) => expect.closeTo(value, 9)));
    }),
    { numRuns: 30 },
  );
});

test('a call may name another kind, and a copy may add and replace points', async () => {
  const scene = `#declare S = spline { 0, 0*x, 1, x, 2, 4*x } #declare T = spline { S 1, 2*x, 3, 0*x }`;
  const calls = ['S(1.5).x', 'S(1.5, quadratic_spline).x', 'T(1.5).x', 'T(2.5).x', 'S(2.5).x'];
  expect(await valuesOf(scene, calls)).toEqual([2.5, 2.25, 3, 2, 4]);
});

test('a spline with no points is refused', async () => {
  await expect(valuesOf('#declare S = spline { natural_spline }', ['1'])).rejects.toThrow(
    "expected a spline's time",
  );
});
