import { expect, test } from 'vitest';
import { digestOf } from '../../../src/readers/module/digest';

test('a digest is the one that stored parts were made with', () => {
  const data = {
    b: [0.1, [1, 2], [1, 2]],
    a2: 'x',
    a: { none: undefined, is: true },
    mesh: Float64Array.of(0.1, 2),
    bytes: Uint8Array.of(1),
  };
  expect(digestOf(data)).toBe('bd5d039ff6f3c7d2b8c8573f90ae4409d6c34092feecb0f0f740f48ccc592c3b');
});

test('what is shared counts as its copies would, however much lies between its uses', () => {
  const many = () => Array.from({ length: 10_000 }, (_, i) => [i]);
  const [large, small] = [many(), { at: [1] }];
  const digest = digestOf([small, large, small, large]);
  expect(digestOf([{ at: [1] }, many(), { at: [1] }, many()])).toBe(digest);
  expect(digestOf([small, large, { at: [2] }, large])).not.toBe(digest);
});

test('data that doubles sixty times is not gone through in full', () => {
  const doubled = (leaf) =>
    Array(60)
      .fill(0)
      .reduce((inner) => [inner, inner], leaf);
  expect(digestOf(doubled(1))).not.toBe(digestOf(doubled(2)));
});
