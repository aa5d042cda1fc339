import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Tracer } from '../../src/render/tracer';
import { mat4, transformPoint } from '../../src/scene/matrix';
import { add, cross, dot, length, scale, subtract, unit } from '../../src/scene/vector';
import { seededRandom } from '../support/random';
import { casterFor, pointMaker, seeds } from './casting';

test('a ray meets each root of a polynomial in turn, also where they lie close together or are few', () => {
  const times = (a, b) =>
    Array.from({ length: a.length + b.length - 1 }, (_, n) =>
      a.reduce((sum, x, i) => sum + x * (b[n - i] ?? 0), 0),
    );
  const property = fc.property(
    seeds,
    fc.integer({ min: 0, max: 4 }),
    fc.integer({ min: 1, max: 6 }),
    fc.constantFrom(1e-3, 1, 1e3),
    (seed, realCount, pairCount, size) => {
      const random = seededRandom(seed);
      let place = -size;
      const known = Array.from({ length: realCount }, () => (place += size * (0.002 + 0.45 * random() ** 3)));
      const complexPairs = Array.from({ length: pairCount }, () => [
        size * size * (0.5 + random()),
        size * random(),
        1,
      ]);
      const factors = [...known.map((root) => [-root, 1]), ...complexPairs].reduce(times, [random() - 0.5]);
      const cast = casterFor([
        { kind: 'algebraic', terms: factors.map((factor, power) => ({ factor, powers: [power, 0, 0] })) },
      ]);
      const starts = [-2 * size, ...known.map((root) => root + size / 1000)];
      expect(starts.map((x) => (x + cast([x, 0, 0], [1, 0, 0])) / size)).toEqual([
        ...known.map((root) => expect.closeTo(root / size, 6)),
        Infinity,
      ]);
    },
  );
  fc.assert(property, { numRuns: 200 });
});

/** Each maker gives the shapes of a random solid, and the test of whether a point is in it. */
const SOLIDS = [
  (random, point) => {
    const [center, radius] = [point(0.6), 0.4 + random()];
    return [[{ kind: 'sphere', center, radius }], (p) => length(subtract(p, center)) < radius];
  },
  (_, point) => {
    const [min, max] = [point(0.5, [-0.7, -0.7, -0.7]), point(0.5, [0.7, 0.7, 0.7])];
    return [[{ kind: 'box', min, max }], (p) => p.every((x, axis) => x > min[axis] && x < max[axis])];
  },
  (random, point) => {
    const [center, axis, ringRadius, tubeRadius] = [
      point(0.4),
      unit(point(1)),
      0.7 + random() / 2,
      0.1 + random() / 2,
    ];
    const isInside = (p) =>
      Math.hypot(length(cross(subtract(p, center), axis)) - ringRadius, dot(subtract(p, center), axis)) <
      tubeRadius;
    return [[{ kind: 'torus', center, axis, ringRadius, tubeRadius }], isInside];
  },
  (random, point) => {
    const balls = [1, 1, 1, -0.5].map((strength) => ({
      center: point(0.7),
      radius: 0.7 + random(),
      strength,
    }));
    const field = (p) =>
      balls.reduce(
        (sum, ball) =>
          sum + ball.strength * Math.max(0, 1 - (length(subtract(p, ball.center)) / ball.radius) ** 2) ** 2,
        0,
      );
    return [[{ kind: 'blob', threshold: 0.4, balls }], (p) => field(p) > 0.4];
  },
  // A can, made of three open surfaces.
  () => {
    const lid = (z) => ({
      kind: 'ring',
      center: [0, 0, z],
      u: [z, 0, 0],
      v: [0, 1, 0],
      innerRadius: 0,
      outerRadius: 0.7,
    });
    const wall = { kind: 'cone', base: [0, 0, -1], baseRadius: 0.7, apex: [0, 0, 1], apexRadius: 0.7 };
    return [[wall, lid(1), lid(-1)], ([x, y, z]) => Math.hypot(x, y) < 0.7 && Math.abs(z) < 1];
  },
];

const MEMBERSHIP = {
  union: (insides) => insides.some(Boolean),
  intersection: (insides) => insides.every(Boolean),
  difference: ([first, ...rest]) => first && !rest.some(Boolean),
};

function randomSolid(random, point, depth) {
  const choice = depth === 0 ? 0 : random();
  if (choice < 0.15) return SOLIDS[Math.floor(random() * SOLIDS.length)](random, point);
  if (choice < 0.4) {
    const [shapes, isInside] = randomSolid(random, point, depth - 1);
    const worldFromObject = mat4.fromTranslation(mat4.create(), point(0.3));
    mat4.rotate(worldFromObject, worldFromObject, 6 * random(), point(1));
    mat4.scale(worldFromObject, worldFromObject, point(0.3, [random() < 0.5 ? -1 : 1, 1, 0.8]));
    const inverse = mat4.invert(mat4.create(), worldFromObject);
    return [[{ kind: 'instance', shapes, worldFromObject }], (p) => isInside(transformPoint(inverse, p))];
  }
  const operation = Object.keys(MEMBERSHIP)[Math.floor(random() * 3)];
  const parts = Array.from({ length: random() < 0.7 ? 2 : 3 }, () => randomSolid(random, point, depth - 1));
  const combination = { kind: 'combination', operation, operands: parts.map(([shapes]) => shapes) };
  return [[combination], (p) => MEMBERSHIP[operation](parts.map(([, isInside]) => isInside(p)))];
}

test('a ray meets a solid, transformed and combined in any way, just where point membership first changes', () => {
  let hits = 0;
  const property = fc.property(seeds, fc.integer({ min: 0, max: 3 }), (seed, depth) => {
    const random = seededRandom(seed);
    const point = pointMaker(random);
    const [shapes, isInside] = randomSolid(random, point, depth);
    const cast = casterFor(shapes);
    for (let i = 0; i < 30; i++) {
      const origin = point(i % 2 ? 1 : 4);
      const direction = unit(subtract(point(1), origin));
      const t = cast(origin, direction);
      const isInsideAt = (distance) => isInside(add(origin, scale(direction, distance)));
      const before = Array.from({ length: 41 }, (_, step) =>
        isInsideAt(((Math.min(t, 12) - 1e-7) * step) / 40),
      );
      expect(new Set(before).size).toBe(1);
      if (t === Infinity) continue;
      expect(isInsideAt(t + 1e-7)).toBe(!before[0]);
      hits++;
    }
  });
  fc.assert(property, { numRuns: 120 });
  expect(hits).toBeGreaterThan(1000);
});

test('a cut that is flush with a face leaves no skin, and boxes that touch join with no wall', () => {
  const box = (bottom, top) => [{ kind: 'box', min: [-1, -1, bottom], max: [1, 1, top] }];
  const cast = (operation, ...operands) => casterFor([{ kind: 'combination', operation, operands }]);
  expect(cast('difference', box(-1, 1), box(0, 1))([0, 0, 5], [0, 0, -1])).toBe(5);
  expect(cast('union', box(-1, 0), box(0, 1))([0, 0, 0.5], [0, 0, -1])).toBe(1.5);
});

test('a plane cuts a solid', () => {
  const ball = { kind: 'sphere', center: [0, 0, 0], radius: 1 };
  const cut = {
    kind: 'combination',
    operation: 'intersection',
    operands: [[ball], [{ kind: 'plane', point: [0, 0, 0.5], normal: [0, 0, 2] }]],
  };
  expect([casterFor([cut])([0, 0, 5], [0, 0, -1]), casterFor([cut])([0, 0, -5], [0, 0, 1])]).toEqual([
    expect.closeTo(4.5, 12),
    4,
  ]);
});

test('the middle of a five-pointed star is filled only if overlaps are', () => {
  const positions = [0, 2, 4, 1, 3].flatMap((i) => [
    Math.cos(i * 0.4 * Math.PI),
    Math.sin(i * 0.4 * Math.PI),
    0,
  ]);
  const middle = (fillsOverlaps) =>
    casterFor([{ kind: 'polygon', positions, fillsOverlaps }])([0, 0, 1], [0, 0, -1]);
  expect([middle(false), middle(true)]).toEqual([Infinity, 1]);
});

test('ten thousand instances of a mesh cost about the memory of one', () => {
  const random = seededRandom(1);
  const shapes = [{ kind: 'mesh', positions: Float64Array.from({ length: 9 * 100_000 }, random) }];
  const memoryFor = (length) => {
    const tracer = new Tracer();
    const place = (_, i) => ({
      kind: 'instance',
      shapes,
      worldFromObject: mat4.fromTranslation(mat4.create(), [2 * i, 0, 0]),
    });
    const cast = casterFor(Array.from({ length }, place), tracer);
    expect(cast([2 * length - 1.5, 0.5, 2], [0, 0, -1])).toBeLessThan(2);
    return tracer.api.allocate(0);
  };
  expect(memoryFor(10_000) / memoryFor(1)).toBeLessThan(1.15);
});

test('instances nested past the limit are refused', () => {
  const nested = (depth) =>
    depth === 0
      ? [{ kind: 'sphere', center: [0, 0, 0], radius: 1 }]
      : [{ kind: 'instance', shapes: nested(depth - 1), worldFromObject: mat4.create() }];
  expect(casterFor(nested(40))([0, 0, 3], [0, 0, -1])).toBe(2);
  expect(() => casterFor(nested(101))).toThrow('limit of 100 levels');
});
