import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALGEBRAIC_FUNCTIONS } from '../../../../src/readers/povray/functions/algebraic-functions';
import { internalFunction } from '../../../../src/readers/povray/functions/internal-functions';
import { FormulaProbe } from '../../../../src/render/probe-formulas';
import { formulaOf, povrayValuesOf, valuesOf } from '../../../support/formulas';
import { needPrograms } from '../../../support/requirements';

const NUMBERS = Array.from({ length: 79 }, (_, number) => number).filter((number) => number !== 77);
const TUBES = [25, 26, 64];
const RIDGED_FRACTAL = 59;

/** Whole numbers among the parameters reach the special cases, such as a round section or no sweep. */
function callsOf(number) {
  const count = (internalFunction(number)?.parameterCount ?? 3) - 3;
  const tenths = (min, max) => fc.integer({ min, max }).map((n) => n / 10 + 0.013);
  const parameter = fc.oneof(tenths(1, 35), fc.constantFrom(1, 2, 3));
  const tuple = fc.tuple(
    fc.array(tenths(-15, 15), { minLength: 3, maxLength: 3 }),
    fc.array(parameter, { minLength: count, maxLength: count }),
  );
  return fc.sample(tuple, { numRuns: 8, seed: number }).map(([point, parameters], run) => {
    // A weak field keeps a polynomial within its limits.
    if (number in ALGEBRAIC_FUNCTIONS && run % 2 === 0) parameters[0] /= 500;
    if (number in ALGEBRAIC_FUNCTIONS && count >= 5 && run === 7) parameters[count - 3] = 0;
    if (TUBES.includes(number) && run >= 6) parameters[5] = run - 6;
    return { point, parameters };
  });
}

// POV-Ray keeps the first call's weights in each declaration of the ridged fractal, so each call has its own.
const nameOf = (number, run) => (number === RIDGED_FRACTAL ? `F${number}_${run}` : `F${number}`);
const CALLS = NUMBERS.flatMap((number) =>
  callsOf(number).map((call, run) => ({ ...call, number, name: nameOf(number, run) })),
);
const DECLARATIONS = [
  ...new Set(CALLS.map(({ name, number }) => `#declare ${name} = function { internal(${number}) }`)),
].join('\n');
const EXPRESSIONS = CALLS.map(({ name, point, parameters }) => `${name}(${[...point, ...parameters]})`);

function differing(ours, theirs, tolerance) {
  return EXPRESSIONS.flatMap((text, i) =>
    Math.abs(ours[i] - theirs[i]) <= tolerance * (1 + Math.abs(theirs[i]))
      ? []
      : [`${text}: ${ours[i]}, not ${theirs[i]}`],
  );
}

test("every internal function gives POV-Ray's values", async (context) => {
  needPrograms(context, 'povray');
  const theirs = povrayValuesOf(DECLARATIONS, EXPRESSIONS);
  expect(differing(await valuesOf(DECLARATIONS, EXPRESSIONS), theirs, 1e-4)).toEqual([]);
});

test('every internal function gives the same values compiled, even when its parameters are not constant', async () => {
  const probe = new FormulaProbe();
  const compiled = [];
  for (const [index, { number, point, parameters }] of CALLS.entries()) {
    const operands = parameters.map((value) => (index % 2 ? `,${value}` : `,${value} + (x - x)`)).join('');
    const formula = await formulaOf(
      `F(x, y, z ${operands})`,
      `#declare F = function { internal(${number}) }`,
    );
    compiled.push(probe.compiled(formula)(...point));
  }
  expect(differing(compiled, await valuesOf(DECLARATIONS, EXPRESSIONS), 1e-6)).toEqual([]);
});

test('the sphere, the torus and the rounded box give the distance to their surfaces', async () => {
  const declarations = [61, 70, 60].map((number) => `#declare F${number} = function { internal(${number}) }`);
  const values = await valuesOf(declarations.join('\n'), [
    'F61(2,3,6, 5)',
    'F70(3,4,4, 2,1)',
    'F60(4,5,0, 1, 2,2,2)',
  ]);
  expect(values).toEqual([2, 4, expect.closeTo(4, 5)]);
});
