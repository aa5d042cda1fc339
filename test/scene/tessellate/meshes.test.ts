import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contourMesh } from '../../../src/scene/tessellate/contour';
import { boxMesh, prismMesh, sphereMesh, torusMesh } from '../../../src/scene/tessellate/solids';
import { cross, dot } from '../../../src/scene/vector';

/** By the divergence theorem, so it is right only for a closed mesh whose fronts all face outwards. */
function volumeOf({ positions, indices, facetSizes }) {
  const corners = [...(indices ?? Array(positions.length / 3).keys())];
  const points = corners.map((i) => [
    positions[3 * i] + 3,
    positions[3 * i + 1] - 2,
    positions[3 * i + 2] + 1,
  ]);
  expect([...facetSizes].reduce((sum, size) => sum + size) * 3).toBe(corners.length);
  return points.reduce(
    (sum, a, i) => (i % 3 ? sum : sum + dot(a, cross(points[i + 1], points[i + 2])) / 6),
    0,
  );
}

test('the solids enclose their volumes', () => {
  expect(volumeOf(boxMesh())).toBeCloseTo(8, 9);
  expect(volumeOf(prismMesh(1, 1, 8))).toBeCloseTo(4 * Math.SQRT2, 9);
  expect(volumeOf(prismMesh(1, 0, 4))).toBeCloseTo(4 / 3, 9);
  expect(volumeOf(sphereMesh(200))).toBeCloseTo((4 / 3) * Math.PI, 2);
  expect(volumeOf(torusMesh(1, 0.25, 200))).toBeCloseTo(Math.PI ** 2 / 8, 2);
});

test('a contoured box keeps its sharp corners', () => {
  const half = fc.integer({ min: 20, max: 75 }).map((n) => n / 100 + 0.003);
  fc.assert(
    fc.property(fc.tuple(half, half, half), (halves) => {
      const mesh = contourMesh([9, 10, 11], (start, axis) =>
        start.every((at, other) => other === axis || Math.abs(at) < halves[other])
          ? [-1, 1].map((side) => ({
              at: side * halves[axis],
              normal: [0, 1, 2].map((other) => (other === axis ? side : 0)),
            }))
          : [],
      );
      expect(volumeOf(mesh)).toBeCloseTo(8 * halves[0] * halves[1] * halves[2], 9);
    }),
  );
});
