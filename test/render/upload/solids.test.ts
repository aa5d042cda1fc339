import { expect, test } from 'vitest';
import { LimitError } from '../../../src/runtime/errors';
import { casterFor } from '../../kernel/casting';

const blobOf = (count, ballAt) => [
  { kind: 'blob', threshold: 0.25, balls: Array.from({ length: count }, (_, i) => ballAt(i)) },
];
const shareOf = (count) => ({ center: [0, 0, 0], radius: 1, strength: 1 / count });

test('each of 20,000 balls in one place adds to the field of a blob', () => {
  const cast = casterFor(blobOf(20_000, () => shareOf(20_000)));
  expect(cast([0, 0, -2], [0, 0, 1])).toBeCloseTo(2 - Math.SQRT1_2, 8);
});

test('a blob with more balls or rods in one place than a ray can hold is refused', () => {
  expect(() => casterFor(blobOf(20_001, () => shareOf(20_001)))).toThrow(LimitError);
  expect(() => casterFor(blobOf(7000, () => ({ ...shareOf(7000), end: [1, 0, 0] })))).toThrow(/overlap/);
});

test('a blob may have more balls than that if they are spread out', () => {
  const cast = casterFor(blobOf(30_000, (i) => ({ center: [3 * i, 0, 0], radius: 1, strength: 1 })));
  expect(cast([300, 0, -2], [0, 0, 1])).toBeCloseTo(2 - Math.SQRT1_2, 8);
});
