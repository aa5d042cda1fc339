import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_MATERIAL as material } from '../../src/scene/material';
import { add, cross, dot, length, scale, subtract, unit } from '../../src/scene/vector';
import { seededRandom } from '../support/random';
import { casterFor, cone, pointMaker, polygon, seeds, sphere } from './casting';

// Brute force, by textbook formulas that share nothing with the kernel's.
const nearest = (distances) => Math.min(...distances.filter((t) => t > 0));

function roots(a, b, c) {
  const root = Math.sqrt(b * b - 4 * a * c);
  return [(-b - root) / (2 * a), (-b + root) / (2 * a)];
}

function onPlane(corner, u, v, origin, direction, contains) {
  const [p, s] = [cross(direction, v), subtract(origin, corner)];
  const [q, determinant] = [cross(s, u), dot(u, p)];
  return contains(dot(s, p) / determinant, dot(direction, q) / determinant) ? [dot(v, q) / determinant] : [];
}

function distancesTo(shape, origin, direction) {
  if (shape.kind === 'sphere') {
    const offset = subtract(origin, shape.center);
    return roots(1, 2 * dot(offset, direction), dot(offset, offset) - shape.radius ** 2);
  }
  if (shape.kind === 'ring') {
    const contains = (a, b) => Math.hypot(a, b) >= shape.innerRadius && Math.hypot(a, b) <= shape.outerRadius;
    return onPlane(shape.center, shape.u, shape.v, origin, direction, contains);
  }
  if (shape.kind === 'polygon') {
    const [a, b, c] = [0, 3, shape.positions.length - 3].map((i) => shape.positions.slice(i, i + 3));
    const contains = (u, v) =>
      u >= 0 && v >= 0 && (shape.positions.length === 9 ? u + v : Math.max(u, v)) <= 1;
    return onPlane(a, subtract(b, a), subtract(c, a), origin, direction, contains);
  }
  const height = length(subtract(shape.apex, shape.base));
  const axis = unit(subtract(shape.apex, shape.base));
  const taper = (shape.apexRadius - shape.baseRadius) / height;
  const offset = subtract(origin, shape.base);
  const [across, drift] = [cross(offset, axis), cross(direction, axis)];
  const [radius, growth] = [shape.baseRadius + taper * dot(offset, axis), taper * dot(direction, axis)];
  return roots(
    dot(drift, drift) - growth ** 2,
    2 * (dot(across, drift) - radius * growth),
    dot(across, across) - radius ** 2,
  ).filter((t) => Math.abs(dot(add(offset, scale(direction, t)), axis) - height / 2) <= height / 2);
}

function randomShape(random, point, size, middle) {
  const center = point(size, middle);
  const reach = size * 0.5 * random() ** 3 + size * 0.01;
  const [u, v] = [point(reach), point(reach)];
  return [
    () => sphere(center, reach),
    () => cone(center, reach * random(), add(center, u), reach * random()),
    () => polygon([center, add(center, u), add(center, v)]),
    () => polygon([center, add(center, u), add(add(center, u), v), add(center, v)]),
    () => ({ kind: 'ring', material, center, u, v, innerRadius: random() / 2, outerRadius: 1 }),
  ][Math.floor(random() * 5)]();
}

test('the tree finds the same hit as brute force, at any scale and distance from the origin', () => {
  let hits = 0;
  const scenes = [
    seeds,
    fc.integer({ min: 0, max: 300 }),
    fc.constantFrom(1e-4, 1, 1e5),
    fc.constantFrom(0, 1e3, 1e6),
  ];
  const property = fc.property(...scenes, (seed, count, size, remoteness) => {
    const random = seededRandom(seed);
    const point = pointMaker(random);
    const middle = point(size * remoteness);
    const shapes = Array.from({ length: count }, () => randomShape(random, point, size, middle));
    const cast = casterFor(shapes);
    for (let i = 0; i < 100; i++) {
      const origin = point(size * (i % 2 ? 1 : 5), middle);
      const aim = subtract(point(size, middle), origin);
      // Rays along an axis meet boxes edge on.
      const direction = unit(i % 5 ? aim : [0, 1, 2].map((axis) => (axis === i % 3 ? aim[axis] : 0)));
      const expected = nearest(shapes.flatMap((shape) => distancesTo(shape, origin, direction)));
      expect(cast(origin, direction) / size).toBeCloseTo(expected / size, 4);
      if (expected < Infinity) hits++;
    }
  });
  fc.assert(property, { numRuns: 40 });
  expect(hits).toBeGreaterThan(1000);
});

test('no ray slips between triangles that share an edge or a corner', () => {
  const property = fc.property(
    seeds,
    fc.constantFrom(1e-3, 1, 1e4),
    fc.constantFrom(0, 0.2),
    (seed, size, jitter) => {
      const random = seededRandom(seed);
      const point = pointMaker(random);
      const side = 8;
      const grid = Array.from({ length: side * side }, (_, i) =>
        scale(point(jitter, [i % side, Math.floor(i / side), 3]), size),
      );
      const cells = grid.flatMap((_, i) => (i % side < side - 1 && i < side * (side - 1) ? [i] : []));
      const cast = casterFor(
        cells.flatMap((i) => [
          polygon([grid[i], grid[i + 1], grid[i + side + 1]]),
          polygon([grid[i], grid[i + side + 1], grid[i + side]]),
        ]),
      );
      for (const i of cells.filter((cell) => cell > side && cell % side > 0)) {
        for (const neighbour of [i, i + 1, i + side, i + side + 1]) {
          const target = add(grid[i], scale(subtract(grid[neighbour], grid[i]), random()));
          for (const origin of [point(size * 3, [0, 0, 30 * size]), add(target, [0, 0, -size * 5])]) {
            const toTarget = subtract(target, origin);
            expect(cast(origin, toTarget) / length(toTarget)).toBeCloseTo(1, 9);
          }
        }
      }
    },
  );
  fc.assert(property, { numRuns: 30 });
});

test('a concave polygon of any number of corners is hit exactly where its fan of triangles is', () => {
  const property = fc.property(
    seeds,
    fc.integer({ min: 4, max: 200 }),
    fc.boolean(),
    (seed, count, isSmooth) => {
      const random = seededRandom(seed);
      const point = pointMaker(random);
      const [u, v] = [point(1), point(1)];
      const place = (a, b) => add(scale(u, a), scale(v, b));
      const corners = Array.from({ length: count }, (_, i) => {
        const [angle, radius] = [(2 * Math.PI * i) / count, 0.2 + random()];
        return place(radius * Math.cos(angle), radius * Math.sin(angle));
      });
      const normals = isSmooth ? corners.flatMap(() => cross(u, v)) : undefined;
      const cast = casterFor([{ ...polygon(corners, 'front'), normals }]);
      const fan = corners.map((corner, i) => polygon([[0, 0, 0], corner, corners[(i + 1) % count]]));
      const front = unit(cross(u, v));
      for (let i = 0; i < 50; i++) {
        const target = place(2.4 * random() - 1.2, 2.4 * random() - 1.2);
        const expected = nearest(
          fan.flatMap((shape) => distancesTo(shape, add(target, front), scale(front, -1))),
        );
        expect(cast(add(target, front), scale(front, -1))).toBeCloseTo(expected, 6);
        expect(cast(subtract(target, front), front)).toBe(Infinity);
      }
    },
  );
  fc.assert(property, { numRuns: 30 });
});

test('a polygon that is not flat still passes through its corners', () => {
  const cast = casterFor([
    polygon([
      [0, 0, 0],
      [1, 0, 0],
      [1, 1, 0.5],
      [0, 1, 0],
    ]),
  ]);
  expect(cast([0.9999, 0.9999, 2], [0, 0, -1])).toBeCloseTo(1.5, 3);
  expect(cast([0.9999, 0.0001, 2], [0, 0, -1])).toBeCloseTo(2, 3);
});

test.each([
  ['front', 4, Infinity],
  ['back', 6, 1],
  ['both', 4, 1],
])(
  'a sphere or cylinder that shows side %s is met at %d from outside and %d from within',
  (sides, outside, within) => {
    for (const shape of [sphere([0, 0, 0], 1, sides), cone([0, 0, -1], 1, [0, 0, 1], 1, sides)]) {
      const cast = casterFor([shape]);
      expect([cast([5, 0, 0], [-1, 0, 0]), cast([0, 0, 0], [-1, 0, 0])]).toEqual([outside, within]);
    }
  },
);

test("a ray parallel to a cone's wall or axis meets it where it should", () => {
  const cast = casterFor([cone([0, 0, 0], 1, [0, 0, 1], 0)]);
  expect(cast([0, 0, 0], [1, 0, 1])).toBeCloseTo(Math.SQRT1_2, 12);
  expect(cast([0.25, 0, 2], [0, 0, -1])).toBeCloseTo(1.25, 12);
});

test('shapes that coincide, or whose sizes span many powers of ten, make a tree that works', () => {
  expect(casterFor(Array.from({ length: 5000 }, () => sphere([0, 0, 0], 1)))([0, 0, 3], [0, 0, -1])).toBe(2);
  const nested = Array.from({ length: 600 }, (_, i) =>
    sphere([1.1 ** (i - 300), 0, 0], 0.01 * 1.1 ** (i - 300)),
  );
  expect(casterFor(nested)([1, 0, 3], [0, 0, -1])).toBeCloseTo(2.99, 12);
});
