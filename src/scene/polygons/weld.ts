import type { Attribute } from './polygon-mesh';

/** Makes corners at exactly the same point share one position. */
export function weld({ values, indices }: Attribute): Attribute {
  const count = values.length / 3;
  const mask = 2 ** Math.ceil(Math.log2(count * 1.3 + 2)) - 1;
  const table = new Int32Array(mask + 1).fill(-1);
  const point = new Float64Array(3);
  const words = new Int32Array(point.buffer);

  const firstAlike = new Int32Array(count);
  for (let vertex = 0; vertex < count; vertex++) {
    // Adding 0 turns −0 into 0.
    for (let axis = 0; axis < 3; axis++) point[axis] = values[vertex * 3 + axis] + 0;
    let slot = hash(words) & mask;
    while (table[slot] >= 0 && !isAt(values, table[slot] * 3, point)) slot = (slot + 1) & mask;
    if (table[slot] < 0) table[slot] = vertex;
    firstAlike[vertex] = table[slot];
  }
  const welded = new Int32Array(indices.length);
  for (let corner = 0; corner < indices.length; corner++) welded[corner] = firstAlike[indices[corner]];
  return { values, indices: welded };
}

function hash(words: Int32Array): number {
  let mixed = 0;
  for (let i = 0; i < words.length; i++) {
    mixed = Math.imul(mixed ^ words[i], 0x9e3779b1);
    mixed ^= mixed >>> 15;
  }
  return mixed;
}

function isAt(values: Float64Array, at: number, point: Float64Array): boolean {
  return values[at] === point[0] && values[at + 1] === point[1] && values[at + 2] === point[2];
}
