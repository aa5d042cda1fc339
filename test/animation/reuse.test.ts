import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reusing } from '../../src/animation/reuse';

test('the result always equals the new data, and is the old where the two are equal', () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.jsonValue(), (a, b) => {
      expect(reusing({ a, b }, { a: b, b: a })).toEqual({ a: b, b: a });
      const old = { a, b: [a, b] };
      expect(reusing(old, structuredClone(old))).toBe(old);
    }),
  );
});

test('a list that has not changed is kept within one that has', () => {
  const scene = (x) => [{ at: [x, 0, 0], shapes: [{ positions: Float64Array.of(1, 2, 3) }] }];
  const old = scene(1);
  const [{ at, shapes }] = reusing(old, scene(2));
  expect(at).toEqual([2, 0, 0]);
  expect(shapes).toBe(old[0].shapes);
});

test('two equal objects stay two, and one that is used 2⁴⁰ times is looked at once', () => {
  const glass = { index: 1.5 };
  const [first, second] = reusing([glass, glass], [{ ...glass }, { ...glass }]);
  expect(first).not.toBe(second);
  const nested = (levels) => (levels === 0 ? [{}] : Array(2).fill(nested(levels - 1)));
  const old = nested(40);
  expect(reusing(old, nested(40)) === old).toBe(true);
});
