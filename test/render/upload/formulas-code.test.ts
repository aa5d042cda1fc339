import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FormulaProbe } from '../../../src/render/probe-formulas';
import { compileFormula } from '../../../src/render/upload/formulas-code';
import { operation, variable } from '../../../src/scene/formula/formula';
import { OPERATORS } from '../../../src/scene/formula/operators';
import { formulaOf, interpreted, TERMS } from '../../support/formulas';

const probe = new FormulaProbe();
const compiled = (body) => probe.compiled({ parameterCount: 3, body });

test('compiled code gives what the interpreter does, for any formula', () => {
  const point = [0.7319, -1.2713, 2.1937];
  fc.assert(
    fc.property(TERMS, (body) => {
      const { value, isTame } = interpreted(body, point);
      fc.pre(isTame);
      expect(compiled(body)(...point)).toBeCloseTo(value, 5);
    }),
    { numRuns: 400 },
  );
});

test.each(Object.entries(OPERATORS))('the compiled %s is right to ten digits', (name, compute) => {
  const run = compiled(operation(name, ...[variable(0), variable(1)].slice(0, compute.length)));
  for (const a of [-100.3, -7, -0.6, 0, 0.25, 1.4, 3, 22.2, Number.NaN]) {
    const [ours, wanted] = [run(a, 3, 0), compute(a, 3)];
    if (Number.isFinite(wanted)) expect(Math.abs(ours - wanted)).toBeLessThan(1e-10 * (1 + Math.abs(wanted)));
    else expect(ours).toBe(wanted);
  }
});

test('loops whose length is not known until they run may lie within each other', async () => {
  const run = probe.compiled(await formulaOf('sum(i, 1, x, i + prod(j, 1, i, select(j - 2, 1, y))) + x*y'));
  expect([run(0, 2, 0), run(3, 2, 0)]).toEqual([0, 6 + 7 + 6]);
});

test('constants are folded, and a repeated term is worked out once', async () => {
  const stepsOf = async (body) => compileFormula(await formulaOf(body)).steps;
  expect(await stepsOf('sin(x)*sin(x)*pow(cos(0), sum(i, 1, 9, i))')).toBe((await stepsOf('sin(x)')) + 1);
});

test('an endless loop ends in an error', async () => {
  const run = new FormulaProbe().compiled(await formulaOf('sum(i, 1, 1/x, y)'));
  expect(() => run(0, 1, 0)).toThrow(/past the limit of \d+ steps/);
});

test('a formula that is too large to compile is refused', () => {
  const terms = Array.from({ length: 30_000 }, (_, i) => operation('multiply', variable(0), i));
  expect(() => compiled(operation('add', ...terms))).toThrow(/too large/);
});

test("a probe's calls share one limit", async () => {
  const run = new FormulaProbe(1e5).compiled(await formulaOf('sum(i, 1, x, y)'));
  expect(run(1000, 2, 0)).toBe(2000);
  expect(() => Array.from({ length: 10 }, () => run(1000, 2, 0))).toThrow(/limit of 100000 steps/);
});

test('calls that would pass the limit on steps are refused long before they do', async () => {
  const formula = await formulaOf('sum(i, 1, 10, y)');
  const callsMade = (calls, announced) => {
    const run = new FormulaProbe(1e7).compiled(formula, announced);
    let made = 0;
    try {
      for (; made < calls; made++) run(0, 1, 0);
    } catch (error) {
      expect(error.message).toContain('limit of 10000000 steps');
    }
    return made;
  };
  const most = callsMade(1e7);
  expect(most).toBeGreaterThan(20_000);
  expect(callsMade(most - 1, most - 1)).toBe(most - 1);
  expect(callsMade(2 * most, 2 * most)).toBeLessThan(1000);
});
