import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unit } from '../../../../src/scene/vector';
import { near, normalOf } from './probing';

const UP = [0, 1, 0];
const coordinate = fc.integer({ min: -5000, max: 5000 }).map((n) => n / 997 + 1e-4);
const anyPoint = fc.tuple(coordinate, coordinate, coordinate);
const PATTERNS = [
  'bumps',
  'dents',
  'ripples',
  'waves',
  'wrinkles',
  'quilted',
  'agate',
  'crackle',
  'granite',
  'wood',
  'checker',
  'facets',
];

/** A height that rises by `rise` in a unit along x: four samples at the corners of a tetrahedron give 4/3 of that. */
const tiltedBy = (rise) => near(unit([(-rise * 0.1 * 4) / 3, 1, 0]));

test.each([3.0, 3.7])('in version %s, a gradient tilts the normal against its rise', async (version) => {
  expect((await normalOf('gradient x 2', { version }))(UP, [0.5, 0, 0])).toEqual(tiltedBy(2));
  expect((await normalOf('gradient x bump_size -1', { version }))(UP, [0.5, 0, 0])).toEqual(tiltedBy(-1));
});

test('a smaller pattern is steeper in 3.0 and with no_bump_scale, and otherwise no steeper', async () => {
  const at = [0.25, 0, 0];
  expect((await normalOf('gradient x 1 scale 0.5', { version: 3.0 }))(UP, at)).toEqual(tiltedBy(2));
  expect((await normalOf('gradient x 1 scale 0.5'))(UP, at)).toEqual(tiltedBy(1));
  expect((await normalOf('gradient x 1 no_bump_scale scale 0.5'))(UP, at)).toEqual(tiltedBy(2));
});

test("a slope map gives the pattern's value a height", async () => {
  const tilt = await normalOf('gradient x 1 slope_map { [0 <0, 3>] [1 <3, 3>] }');
  expect(tilt(UP, [0.5, 0, 0])).toEqual(tiltedBy(3));
});

test('normal maps, lists and averages mix their entries', async () => {
  const [left, right] = ['gradient x 1', 'gradient x, -1'];
  expect((await normalOf(`average normal_map { [${left}] [${right}] }`))(UP, [0.5, 0, 0])).toEqual(near(UP));
  const blocks = await normalOf(`checker normal { ${left} } normal { ${right} }`);
  expect([0.5, 1.5].map((x) => blocks(UP, [x, 0, 0]))).toEqual([tiltedBy(1), tiltedBy(-1)]);
  const blend = await normalOf(`gradient z normal_map { [0.25 ${left}] [0.75 ${right}] }`);
  expect([0.1, 0.5].map((z) => blend(UP, [0.5, 0, z]))).toEqual([tiltedBy(1), near(UP)]);
});

test("a map's entries start from the #default normal", async () => {
  const preamble = '#default { normal { bump_size 3 } }';
  const tilt = await normalOf('onion normal_map { [0 gradient x] }', { preamble });
  expect(tilt(UP, [0.5, 0, 0])).toEqual(tiltedBy(3));
});

test.each(PATTERNS)('%s gives unit normals that turn with the pattern', async (pattern) => {
  const [still, turned] = await Promise.all(
    ['', 'rotate 90 * y'].map((more) => normalOf(`${pattern} 0.7 ${more}`)),
  );
  const turn = ([x, y, z]) => [z, y, -x];
  const normal = unit([1, 2, 3]);
  fc.assert(
    fc.property(anyPoint, (point) => {
      expect(Math.hypot(...still(normal, point))).toBeCloseTo(1);
      expect(turned(turn(normal), turn(point))).toEqual(near(turn(still(normal, point)), 3));
    }),
    { numRuns: 20 },
  );
  expect(fc.sample(anyPoint, 200).some((point) => Math.abs(still(normal, point)[0] - normal[0]) > 0.01)).toBe(
    true,
  );
});

test("3.0's bumps push the same way however the pattern is turned", async () => {
  const [still, turned] = await Promise.all(
    ['', 'rotate 90 * y'].map((more) => normalOf(`bumps 1 ${more}`, { version: 3.0 })),
  );
  expect(turned(UP, [0.3, 0.2, -0.1])).toEqual(near(still(UP, [0.1, 0.2, 0.3])));
});
