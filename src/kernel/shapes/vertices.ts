import { allocate, create } from '../memory/arena';
import { Surface } from '../shading/surface';

/** What a mesh's vertices have besides a position. Each attribute is 0, or an array of one v128 a vertex. */
@unmanaged
export class Vertices {
  normals: usize = 0;
  /** Two sets of u and v. */
  uvs: usize = 0;
  colors: usize = 0;
  /** 0, or an array of one address a vertex: that of a surface in place of the mesh's, or 0. */
  surfaces: usize = 0;

  @inline surfaceAt(vertex: u32): Surface | null {
    return load<Surface | null>(this.surfaces + vertex * sizeof<usize>());
  }
}

export function createVertices(normals: usize, uvs: usize, colors: usize, surfaces: usize): usize {
  const vertices = create<Vertices>();
  vertices.normals = normals;
  vertices.uvs = uvs;
  vertices.colors = colors;
  vertices.surfaces = surfaces;
  return changetype<usize>(vertices);
}

export function allocateAttribute(vertexCount: i32): usize {
  return allocate(<usize>vertexCount * sizeof<v128>());
}

/** Copies staged numbers, so many for each vertex, into an attribute's lanes from `firstLane` on. */
export function fillAttribute(
  attribute: usize,
  vertexCount: i32,
  numbers: usize,
  firstLane: i32,
  lanes: i32,
): void {
  for (let vertex = 0; vertex < vertexCount; vertex++) {
    for (let lane = 0; lane < lanes; lane++) {
      const value = load<f64>(numbers + <usize>(vertex * lanes + lane) * sizeof<f64>());
      store<f32>(attribute + <usize>(vertex * 4 + firstLane + lane) * sizeof<f32>(), <f32>value);
    }
  }
}

/** Directions of unequal length would not blend evenly. */
export function normalizeAttribute(attribute: usize, vertexCount: i32): void {
  for (let address = attribute; vertexCount-- > 0; address += sizeof<v128>()) {
    const vector = v128.load(address);
    const squares = f32x4.mul(vector, vector);
    const length = sqrt(
      f32x4.extract_lane(squares, 0) + f32x4.extract_lane(squares, 1) + f32x4.extract_lane(squares, 2),
    );
    if (length > 0) v128.store(address, f32x4.div(vector, f32x4.splat(length)));
  }
}
