import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { near, normalOf, patternOf, pigmentOf } from './probing';

const ORIGINAL = { version: 3.0 };
const coordinate = fc.integer({ min: -50_000, max: 50_000 }).map((n) => n / 997 + 1e-4);
const anyPoint = fc.tuple(coordinate, coordinate, coordinate);

describe('noise', () => {
  test('generator 1 has its known value, and is the default below version 3.5', async () => {
    for (const version of [3.0, 3.1])
      expect((await patternOf('bozo', { version }))([0.3, 0.4, 0.5])).toBeCloseTo(0.419032, 5);
    expect((await patternOf('bozo'))([0.3, 0.4, 0.5])).toBeCloseTo(
      (0.419032 - 0.5 + 1.05242) * 0.48985582,
      5,
    );
  });

  test.each([1, 2, 3])(
    'generator %i stays within 0 and 1, and has no steps at the walls of cells',
    async (generator) => {
      const valueAt = await patternOf(`bozo noise_generator ${generator}`);
      fc.assert(
        fc.property(anyPoint, fc.nat(2), (point, axis) => {
          const [before, after] = [-1e-5, 1e-5].map((side) =>
            valueAt(point.with(axis, Math.round(point[axis]) + side)),
          );
          return before >= 0 && before <= 1 && Math.abs(before - after) < 1e-3;
        }),
      );
    },
  );

  test('it keeps its detail a million units away, and gives a number for any point', async () => {
    const valueAt = await patternOf('granite');
    expect(valueAt([0.3 + 4096 * 256, 0.4, 0.5])).toBeCloseTo(valueAt([0.3, 0.4, 0.5]), 4);
    for (const far of [1e300, -Infinity, Number.NaN]) expect(valueAt([far, far, 0])).not.toBeNaN();
  });
});

test('ripples from sources 100,000 waves away are smooth', async () => {
  const tilt = await normalOf('ripples 1 scale 1e5 frequency 1e5');
  const tilts = Array.from({ length: 200 }, (_, i) => tilt([0, 1, 0], [i / 1000, 0, 0])[0]);
  const bends = tilts.slice(2).map((next, i) => Math.abs(next - 2 * tilts[i + 1] + tilts[i]));
  expect(Math.max(...tilts) - Math.min(...tilts)).toBeGreaterThan(0.01);
  expect(Math.max(...bends)).toBeLessThan(1e-4);
});

describe('crackle', () => {
  test.each([3.0, 3.7])('in version %s, what it remembers changes no value', async (version) => {
    const valueAt = await patternOf('crackle', { version });
    const points = fc.sample(anyPoint, 2000);
    expect(points.toReversed().map(valueAt).toReversed()).toEqual(points.map(valueAt));
  });

  test('the distance to each of the three nearest points changes no faster than the point moves', async () => {
    const distances = await Promise.all(
      ['x', 'y', 'z'].map((axis) => patternOf(`crackle form 0.25 * ${axis}`)),
    );
    fc.assert(
      fc.property(anyPoint, fc.nat(2), (point, axis) => {
        const [before, after] = [-1e-3, 1e-3].map((side) =>
          distances.map((at) => 4 * at(point.with(axis, Math.round(point[axis]) + side))),
        );
        return (
          before[0] <= before[1] &&
          before[1] <= before[2] &&
          before.every((each, i) => Math.abs(each - after[i]) < 2.1e-3)
        );
      }),
    );
  });
});

describe('the two styles', () => {
  test("3.0's gradient is mirrored about 0, and heeds only which terms are 0", async () => {
    expect((await patternOf('gradient 5 * x', ORIGINAL))([-0.25, 0.5, 0])).toBeCloseTo(0.25);
    expect((await patternOf('gradient 5 * x'))([-0.25, 0.5, 0])).toBeCloseTo(0.75);
  });

  test('a checkered floor at y = 0 is not speckled by rounding', async () => {
    for (const version of [3.0, 3.7]) {
      const colorAt = await pigmentOf('checker color red 1 color blue 1', { version });
      expect([-1e-12, 1e-12].map((y) => colorAt([0.5, y, 0.5])[0])).toEqual([1, 1]);
    }
  });

  test('a surface at the very start of a joint is mortar', async () => {
    expect((await pigmentOf('brick red 0, red 1'))([7.5, 1, 1])[0]).toBe(0);
  });

  test("3.0's repeat warp does not flip along its own axis", async () => {
    const body = 'gradient x warp { repeat x flip x }';
    expect((await patternOf(body, ORIGINAL))([1.25, 0, 0])).toBeCloseTo(0.25);
    expect((await patternOf(body))([1.25, 0, 0])).toBeCloseTo(0.75);
  });
});

describe('maps and names', () => {
  test('a value between two stops mixes all five terms, and one beyond them takes the end', async () => {
    const colorAt = await pigmentOf(
      'gradient x color_map { [0.2 rgbft <1, 0, 0, 1, 0>] [0.6 rgbft <0, 1, 0, 0, 1>] }',
    );
    expect(colorAt([0.3, 0, 0])).toEqual(near([0.75, 0.25, 0, 0.75, 0.25]));
    expect(colorAt([0.1, 0, 0])).toEqual([1, 0, 0, 1, 0]);
    expect(colorAt([0.9, 0, 0])).toEqual([0, 1, 0, 0, 1]);
  });

  test('a value of just 1 does not wrap to 0', async () => {
    expect((await patternOf('spherical'))([0, 0, 0])).toBe(1);
  });

  test('a named pigment keeps its map and transforms under another pattern, and is not itself changed', async () => {
    const preamble = `#declare M = colour_map { [0 red 0] [1 red 2] }
      #declare P = pigment { gradient x color_map { M } scale 2 } #declare Q = pigment { P gradient y scale 2 }`;
    expect((await pigmentOf('P', { preamble }))([1, 1, 0])[0]).toBeCloseTo(1);
    expect((await pigmentOf('Q', { preamble }))([0, 1, 0])[0]).toBeCloseTo(0.5);
  });

  test("a pigment with no map of its own takes its new pattern's colours", async () => {
    const preamble = '#declare P = pigment { bozo }';
    expect((await pigmentOf('P marble', { preamble }))([0, 0, 0])).toEqual(near([0.9, 0.8, 0.8, 0, 0]));
  });

  test('an average weighs its entries', async () => {
    const colorAt = await pigmentOf('average pigment_map { [3 red 1] [blue 1] }');
    expect(colorAt([0, 0, 0])).toEqual([0.75, 0, 0.25, 0, 0]);
  });

  test('a transform of a pattern moves its colours with it, turbulence and all', async () => {
    const [still, moved] = await Promise.all(
      ['', 'scale 2 translate y'].map((more) => patternOf(`wood ${more} turbulence 0.3`)),
    );
    fc.assert(
      fc.property(
        anyPoint,
        ([x, y, z]) => Math.abs(still([x, y, z]) - moved([2 * x, 2 * y + 1, 2 * z])) < 1e-3,
      ),
    );
  });

  test.each([
    ['average pigment_map { [P] [P] }', 'more patterns than the limit'],
    ['checker pigment { P } pigment { P }', 'nested past the limit'],
    ['P warp { turbulence 1 }', 'limit of 500 warps'],
  ])('a loop that wraps a pigment in %s is stopped', async (body, problem) => {
    const preamble = `#declare P = pigment { bozo } #for (I, 1, 1e5) #declare P = pigment { ${body} } #end`;
    await expect(pigmentOf('P', { preamble })).rejects.toThrow(problem);
  });

  test.each([
    ['average', "expected 'pigment_map'"],
    ['bozo color_map { }', "expected '['"],
    [`bozo color_map { ${'[0 red 1]'.repeat(257)} }`, 'limit of 256 entries'],
    ['checker pigment_map { [0 red 1] }', 'takes a list'],
    ['bozo agate_turb 1', "found 'agate_turb'"],
    ['gradient 0', 'no length'],
    ['bozo noise_generator 4', 'from 0 to 3'],
    ['mandel 1e9', 'iterations must be from 0 to'],
    ['crackle metric 0', 'above 0'],
    ['bozo warp { repeat x + y }', 'just one axis'],
    ['bozo warp { spiral }', 'a kind of warp'],
    ['pavement', 'the pavement pattern is not supported'],
  ])('bad pigment %# is refused', async (body, problem) => {
    await expect(pigmentOf(body)).rejects.toThrow(problem);
  });
});

test.each([25, 26, 27])(
  'tiling %i is the same after a fifth of a turn, and has a value however far out',
  async (number) => {
    const valueAt = await patternOf(`tiling ${number}`);
    const at = (distance, turns) =>
      valueAt([distance * Math.cos(2 * Math.PI * turns), 0, distance * Math.sin(2 * Math.PI * turns)]);
    const values = [0.4, 3.3, 71.7, 1234.5].map((distance) => {
      expect(at(distance, 0.237)).toBeCloseTo(at(distance, 0.037), 4);
      return at(distance, 0.037).toFixed(2);
    });
    expect(new Set(values).size).toBeGreaterThan(2);
    expect(at(1e300, 0.1)).toBeGreaterThanOrEqual(0);
  },
);
