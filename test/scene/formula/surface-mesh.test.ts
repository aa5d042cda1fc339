import { expect, test } from 'vitest';
import { meshOfSurface } from '../../../src/scene/formula/surface-mesh';

const pointAt = (numbers, index) => numbers.slice(3 * index, 3 * index + 3);

test("a sphere's mesh keeps close to it, and has its normals even at the poles", () => {
  const { positions, normals, indices } = meshOfSurface((u, v) => {
    const [around, down] = [2 * Math.PI * u, Math.PI * v];
    return [Math.cos(around) * Math.sin(down), Math.cos(down), Math.sin(around) * Math.sin(down)];
  });
  const radii = [];
  const alignments = [];
  for (let corner = 0; corner < indices.length; corner += 3) {
    const [a, c] = [pointAt(positions, indices[corner]), pointAt(positions, indices[corner + 2])];
    radii.push(Math.hypot(...a.map((value, axis) => (value + c[axis]) / 2)));
    alignments.push(pointAt(normals, indices[corner]).reduce((sum, value, axis) => sum + value * a[axis], 0));
  }
  expect(Math.min(...radii)).toBeGreaterThan(0.999);
  expect(Math.min(...alignments)).toBeGreaterThan(0.9999);
});

test('only the direction in which a surface bends gets more cells', () => {
  const [uvs] = meshOfSurface((u, v) => [u, Math.sin(40 * u) / 10, v]).uvSets;
  const countOf = (lane) => new Set(uvs.filter((_, i) => i % 2 === lane)).size;
  expect([countOf(0) > 200, countOf(1)]).toEqual([true, 17]);
});

test('where a surface has no value, its mesh has a hole', () => {
  const { positions, indices } = meshOfSurface((u, v) => [u, 0 * Math.sqrt(u - 0.5), v]);
  expect(positions.every(Number.isFinite)).toBe(true);
  expect(Math.min(...indices.map((index) => positions[3 * index]))).toBe(0.5);
});
