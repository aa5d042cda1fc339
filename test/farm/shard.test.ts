import fc from 'fast-check';
import { expect, test } from 'vitest';
import { framesOfShard, linesOfShard } from '../../src/farm/shard';

const upTo = (end) => Array.from({ length: end }, (_, i) => i);
const linesOf = (end, shard) =>
  linesOfShard({ first: 0, end }, shard).flatMap(({ first, end }) => upTo(end - first).map((y) => first + y));

test.each([framesOfShard, linesOf])(
  'the shards hold everything once, and differ by at most one (%#)',
  (shareOf) => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 700 }), fc.integer({ min: 1, max: 120 }), (total, count) => {
        const shares = upTo(count).map((i) => shareOf(total, { index: i + 1, count }));
        expect(shares.flat().sort((a, b) => a - b)).toEqual(upTo(total));
        const sizes = shares.map(({ length }) => length);
        expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
      }),
    );
  },
);

test('a shard has lines from all over the picture', () => {
  const quarters = new Set(linesOf(400, { index: 2, count: 4 }).map((y) => Math.floor(y / 100)));
  expect(quarters.size).toBe(4);
});
