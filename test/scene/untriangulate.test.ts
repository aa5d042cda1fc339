import fc from 'fast-check';
import { expect, test } from 'vitest';
import { triangulate } from '../../src/scene/triangulate';
import { untriangulate } from '../../src/scene/untriangulate';
import { casterFor, seeds } from '../kernel/casting';
import { seededRandom } from '../support/random';

function star(random, corners, height) {
  const outline = Array.from({ length: corners }, (_, i) => {
    const [angle, radius] = [(2 * Math.PI * i) / corners, 0.3 + random()];
    return [radius * Math.cos(angle), radius * Math.sin(angle), height];
  });
  return triangulate(outline.flat()).map((triangle) => triangle.flatMap((corner) => outline[corner]));
}

test('rays meet the restored polygons and the other triangles just where they met all the triangles', () => {
  let restored = 0;
  const property = fc.property(
    seeds,
    fc.integer({ min: 4, max: 40 }),
    fc.constantFrom(0, 0.1),
    (seed, corners, loss) => {
      const random = seededRandom(seed);
      const triangles = [0, 1, 1, 2]
        .flatMap((height) => star(random, corners, height))
        .filter(() => random() >= loss)
        .flat();
      const { outlines, rest } = untriangulate(triangles);
      restored += outlines.length;
      const before = casterFor([{ kind: 'mesh', positions: triangles }]);
      const after = casterFor([
        { kind: 'mesh', positions: rest },
        ...outlines.map((positions) => ({ kind: 'polygon', positions, fillsOverlaps: true })),
      ]);
      for (let ray = 0; ray < 200; ray++) {
        const origin = [3 * random() - 1.5, 3 * random() - 1.5, 3 * random()];
        expect(after(origin, [0, 0, -1])).toBeCloseTo(before(origin, [0, 0, -1]), 9);
      }
    },
  );
  fc.assert(property, { numRuns: 40 });
  expect(restored).toBeGreaterThan(10);
});
