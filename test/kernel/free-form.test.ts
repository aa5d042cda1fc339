import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ShapeProbe } from '../../src/render/probe-shapes';
import { boundsOfShape } from '../../src/scene/shape-bounds';
import { add, dot, scale, subtract, unit } from '../../src/scene/vector';
import { FLAT_PATCH, hills, SOLIDS } from '../support/free-forms';
import { seededRandom } from '../support/random';
import { seeds } from './casting';

const probe = new ShapeProbe();

function hitsOn(shapes, origin, direction, gap = 1e-8) {
  const hits = [];
  for (let hit = probe.trace(shapes, origin, direction, 0); hit && hits.length < 200; ) {
    const t = dot(subtract(hit.point, origin), direction);
    hits.push({ ...hit, t });
    hit = probe.trace(shapes, origin, direction, t + gap);
  }
  return hits;
}

/** A ray through the shape's box. Many run along an axis, or all but do. */
function rayThrough(shape, random) {
  const { min, max } = boundsOfShape(shape);
  const target = min.map((low, axis) => low + random() * (max[axis] - low));
  const lean = () => (2 * random() - 1) * [1, 1, 1, 0, 1e-4, 1e-9][Math.floor(6 * random())];
  const way = [lean(), lean(), lean()];
  const direction = unit(way.some(Boolean) ? way : [0, 1, 0]);
  return [add(target, scale(direction, -6)), direction];
}

describe.each(Object.entries(SOLIDS))('%s', (_, shape) => {
  const shapes = [shape];

  test('a ray meets it wherever the ray goes in or out, within its box, and its normal points out', () => {
    const { min, max } = boundsOfShape(shape);
    let met = 0;
    const property = fc.property(seeds, (seed) => {
      const [origin, direction] = rayThrough(shape, seededRandom(seed));
      const hits = hitsOn(shapes, origin, direction);
      const isInsideAt = (t) => probe.contains(shapes, add(origin, scale(direction, t)));
      met += hits.length;
      for (const { point, normal } of hits) {
        expect(probe.contains(shapes, add(point, scale(normal, -1e-8)))).toBe(true);
        expect(probe.contains(shapes, add(point, scale(normal, 1e-8)))).toBe(false);
        expect(point.every((value, axis) => value > min[axis] - 1e-9 && value < max[axis] + 1e-9)).toBe(true);
      }
      const faults = Array.from({ length: 150 }, (_, i) => 3.001 + i * 0.04).filter(
        (t) => isInsideAt(t) !== (hits.filter((hit) => hit.t < t).length % 2 === 1),
      );
      expect(faults).toEqual([]);
    });
    fc.assert(property, { numRuns: 300 });
    expect(met).toBeGreaterThan(50);
  });
});

const distances = (shape, origin, direction) =>
  hitsOn([shape], origin, unit(direction)).map(({ t }) => +t.toFixed(7));

test('no ray passes through the joint between two curves', () => {
  const profile = [
    [
      [1, -1],
      [2, 0],
    ],
    [
      [2, 0],
      [1, 1],
    ],
  ];
  expect(distances({ kind: 'lathe', profile }, [-5, 0, 0], [1, 0, 0])).toEqual([3, 7]);
  expect(distances(SOLIDS['a prism with a hole'], [-2, 0, -2], [1, 0, 1])[0]).toBeCloseTo(Math.SQRT2);
});

test('an open prism has walls but no lids, and keeps its inside', () => {
  const open = { ...SOLIDS['a prism with a hole'], isOpen: true };
  expect(distances(open, [0.9, 5, 0], [0, -1, 0])).toEqual([]);
  expect(distances(open, [0.9, 0, -5], [0, 0, 1])).toEqual([4, 6]);
  expect(probe.contains([open], [0.9, 0, 0])).toBe(true);
});

test('a sphere sweep has no surfaces within it', () => {
  const path = [
    [
      [0, 0, 0, 1],
      [1, 0, 0, 1],
    ],
    [
      [1, 0, 0, 1],
      [3, 0, 0, 0.5],
    ],
  ];
  expect(distances({ kind: 'sphereSweep', path }, [-5, 0, 0], [1, 0, 0])).toEqual([4, 8.5]);
});

describe('a height field', () => {
  test.each([
    [2, 2],
    [3, 70],
    [33, 17],
    [130, 129],
  ])('of %i×%i heights is met just where its triangles are', (columns, rows) => {
    const field = hills(columns, rows);
    const corner = (x, z) => [
      x / (columns - 1),
      field.heights[(rows - 1 - z) * columns + x] / 65536,
      z / (rows - 1),
    ];
    const positions = Array.from({ length: (columns - 1) * (rows - 1) }, (_, i) => {
      const [x, z] = [i % (columns - 1), Math.floor(i / (columns - 1))];
      return [
        corner(x, z),
        corner(x, z + 1),
        corner(x + 1, z),
        corner(x + 1, z),
        corner(x, z + 1),
        corner(x + 1, z + 1),
      ];
    }).flat(2);
    const [shapes, mesh] = [[field], [{ kind: 'mesh', positions }]];
    const property = fc.property(seeds, (seed) => {
      const ray = rayThrough(field, seededRandom(seed));
      const [ours, theirs] = [shapes, mesh].map((list) =>
        hitsOn(list, ...ray).flatMap(({ t, normal }) => [t, ...normal]),
      );
      expect(ours).toEqual(theirs.map((value) => expect.closeTo(value, 6)));
    });
    fc.assert(property, { numRuns: 200 });
  });

  test('loses what is under water, and has all that is below it for its inside', () => {
    const ramp = {
      kind: 'heightField',
      heights: Uint16Array.of(0, 32768, 0, 32768),
      columns: 2,
      waterLevel: 0.25,
    };
    expect(distances(ramp, [0.4, 1, 0.5], [0, -1, 0])).toEqual([]);
    expect(distances(ramp, [0.6, 1, 0.5], [0, -1, 0])).toEqual([0.7]);
    const shapes = [ramp, { kind: 'sphere', center: [9, 9, 9], radius: 1 }];
    const points = [
      [0.8, 0.39, 0.5],
      [0.8, 0.41, 0.5],
      [0.8, -50, 0.5],
      [1.1, -50, 0.5],
    ];
    expect(points.map((point) => probe.contains(shapes, point))).toEqual([true, false, true, false]);
  });
});

describe('a patch', () => {
  const dome = { ...FLAT_PATCH, points: FLAT_PATCH.points.map(([x, y]) => [x, y, x % 3 && y % 3 ? 1 : 0]) };

  test('has no cracks between its facets', () => {
    const shapes = [dome];
    for (let i = 1; i < 32; i++) {
      for (let j = 1; j < 32; j++) {
        const [x, y] = [i / 32, j / 32];
        const height = probe.trace(shapes, [3 * x, 3 * y, 5], [0, 0, -1], 0).point[2];
        expect(height).toBeCloseTo(9 * x * (1 - x) * y * (1 - y), 1);
      }
    }
  });

  test('is halved as often as it says, unless it is flat enough', () => {
    const heightOf = (changes) => 5 - distances({ ...dome, ...changes }, [1.5, 1.5, 5], [0, 0, -1])[0];
    expect(heightOf({})).toBeCloseTo(9 / 16);
    expect(heightOf({ halvings: [4, 0] })).toBe(0);
    expect(heightOf({ flatness: 1.1 })).toBe(0);
    expect(heightOf({ flatness: 0.9, halvings: [30, 30] })).toBeCloseTo(9 / 16);
  });
});

describe('a Julia set', () => {
  const julia = { kind: 'julia', constant: [0, 0, 0, 0], iterations: 12, step: 0.02, slice: [0, 0, 0, 0] };

  test.each([
    { algebra: 'quaternion', power: 2 },
    { algebra: 'quaternion', power: 3 },
    { algebra: 'hypercomplex', function: 'square', exponent: [0, 0] },
    { algebra: 'hypercomplex', function: 'power', exponent: [2, 0] },
  ])('of %j with no constant meets the plane z = 0 in the unit circle', (formula) => {
    const hits = hitsOn([{ ...julia, formula }], [3, 4, 0], [-0.6, -0.8, 0]);
    expect(hits.map(({ t }) => t)).toEqual([expect.closeTo(4, 2), expect.closeTo(6, 2)]);
    const { normal } = probe.trace([{ ...julia, formula, iterations: 5 }], [3, 4, 0], [-0.6, -0.8, 0], 0);
    expect(normal).toEqual([0.6, 0.8, 0].map((value) => expect.closeTo(value, 2)));
  });

  test('is cut by its slice, and faces outwards', () => {
    const shape = { ...julia, formula: { algebra: 'quaternion', power: 2 }, slice: [0, 0, 0, 0.6] };
    const { point, normal } = probe.trace([shape], [0, 0, -5], [0, 0, 1], 0);
    expect([point[2], normal[2]]).toEqual([expect.closeTo(-0.8, 3), expect.closeTo(-1, 3)]);
  });
});
