import { PNG } from 'pngjs';
import { expect } from 'vitest';
import { RetrorayError } from '../../src/runtime/errors';
import { transformPoint } from '../../src/scene/matrix';
import { cross, length, subtract } from '../../src/scene/vector';

/** Reads a model, and gathers what was said of it. */
export async function readWith(reader, contents, options = {}) {
  const notes = [];
  const model = await reader(Buffer.from(contents), {
    fileName: 'model',
    notify: (note) => notes.push(note),
    ...options,
  });
  return { ...model, notes };
}

/** Each triangle's three corners, in the world. */
export function trianglesOf({ shapes }) {
  return shapes.flatMap((shape) => {
    if (shape.kind === 'instance')
      return trianglesOf(shape).map((corners) =>
        corners.map((corner) => transformPoint(shape.worldFromObject, corner)),
      );
    return chunks(cornerValues(shape, shape.positions, 3), 3);
  });
}

/** An attribute's value at each corner in turn. */
export function cornerValues(mesh, values, size) {
  return [...mesh.indices].map((vertex) => [...values.slice(vertex * size, (vertex + 1) * size)]);
}

export function chunks(items, size) {
  return Array.from({ length: items.length / size }, (_, i) => items.slice(i * size, (i + 1) * size));
}

export function areaVector([a, b, c]) {
  return cross(subtract(b, a), subtract(c, a)).map((part) => part / 2 + 0);
}

export function areaOf(model) {
  return trianglesOf(model).reduce((sum, corners) => sum + length(areaVector(corners)), 0);
}

/** Matches numbers, in lists of any depth, to four places. */
export function near(expected) {
  return Array.isArray(expected) ? expected.map(near) : expect.closeTo(expected, 4);
}

/** One row of pixels, each of four bytes. */
export function pngOf(...pixels) {
  return PNG.sync.write({ width: pixels.length, height: 1, data: Buffer.from(pixels.flat()) });
}

/** No number is NaN, no coordinate is infinite, and every index has a vertex. */
export function expectSound({ shapes, lights, cameras }) {
  expect(shapes.length).toBeGreaterThan(0);
  expect(hasNaN([lights, cameras, shapes.map((shape) => [shape.material, shape.worldFromObject])])).toBe(
    false,
  );
  for (const mesh of new Set(shapes.flatMap((shape) => shape.shapes ?? shape))) {
    const count = mesh.positions.length / 3;
    expect(mesh.indices.every((vertex) => vertex < count)).toBe(true);
    const attributes = [
      [mesh.positions, 3],
      [mesh.normals, 3],
      [mesh.colors, 4],
      ...(mesh.uvSets ?? []).map((uvs) => [uvs, 2]),
    ];
    for (const [values, size] of attributes.filter(([values]) => values)) {
      expect(values.length).toBe(count * size);
      expect(values.every(Number.isFinite)).toBe(true);
    }
  }
}

function hasNaN(value) {
  if (value instanceof Uint8Array) return false;
  return value && typeof value === 'object' ? Object.values(value).some(hasNaN) : Number.isNaN(value);
}

/** Whatever the bytes, a reader gives a sound model or an error that names the file. */
export async function expectSoundOrRefused(reader, contents) {
  const result = await readWith(reader, contents).catch((fault) => fault);
  if (!(result instanceof Error)) return expectSound(result);
  expect(result).toBeInstanceOf(RetrorayError);
  expect(result.message).toMatch(/^model:/);
}
