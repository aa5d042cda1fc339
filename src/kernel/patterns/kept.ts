// Lasting copies of what the host has staged.

import { Transform } from '../math/transform';
import { Vec3, vec3At } from '../math/vec3';
import { allocate, create, keep } from '../memory/arena';

export function keepVector(vectors: usize, index: i32): Vec3 {
  return create<Vec3>().copy(vec3At(vectors, index));
}

export function keepTransform(numbers: usize): usize {
  return keep(numbers, offsetof<Transform>());
}

/** Points or directions, as f32 lanes. */
export function keepAsFloats(vectors: usize, count: i32): usize {
  const kept = allocate(<usize>count * sizeof<v128>());
  for (let i = 0; i < count; i++) v128.store(kept + <usize>i * sizeof<v128>(), vec3At(vectors, i).toFloats());
  return kept;
}
