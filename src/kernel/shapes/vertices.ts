import { vec3At } from '../math/vec3';
import { allocate, create } from '../memory/arena';
import { markScratch, releaseScratch } from '../memory/scratch';

/** What a mesh's vertices have besides a position. Each attribute is an array of one v128 a vertex. */
@unmanaged
export class Vertices {
  normals: usize = 0;
}

/** `normals` is an array of vectors of any length. */
export function createVertices(count: i32, normals: usize): usize {
  const vertices = create<Vertices>();
  vertices.normals = allocate(<usize>count * sizeof<v128>());
  const mark = markScratch();
  for (let i = 0; i < count; i++) {
    const normal = vec3At(normals, i);
    if (normal.length() > 0)
      v128.store(vertices.normals + <usize>i * sizeof<v128>(), normal.unit().toFloats());
    releaseScratch(mark);
  }
  return changetype<usize>(vertices);
}
