// glTF-Transform trusts its input: it takes a wrong index for "none", and reads past the end of a buffer view.
import { Accessor, type GLTF } from '@gltf-transform/core';
import { FormatError, LimitError } from '../../runtime/errors';
import { needHeap } from '../../runtime/heap';

const MAX_DATA_BYTES = 2 ** 31;

/** What each item takes once it is read, as measured. */
const HEAP_BYTES: Record<string, number> = {
  'nodes.[]': 400,
  'materials.[]': 9000,
  'meshes.[]': 2000,
  'meshes.[].primitives.[]': 3000,
  'meshes.[].primitives.[].targets.[]': 2000,
  'accessors.[]': 2000,
  'images.[]': 2000,
  'cameras.[]': 2000,
};

/** Each place that holds an index, and the list that it counts in. `[]` is every item, and `{}` every member. */
const REFERENCES: Record<string, string> = {
  scene: 'scenes',
  'scenes.[].nodes.[]': 'nodes',
  'nodes.[].children.[]': 'nodes',
  'nodes.[].mesh': 'meshes',
  'nodes.[].camera': 'cameras',
  'nodes.[].skin': 'skins',
  'nodes.[].extensions.EXT_mesh_gpu_instancing.attributes.{}': 'accessors',
  'nodes.[].extensions.KHR_lights_punctual.light': 'extensions.KHR_lights_punctual.lights',
  'meshes.[].primitives.[].attributes.{}': 'accessors',
  'meshes.[].primitives.[].targets.[].{}': 'accessors',
  'meshes.[].primitives.[].indices': 'accessors',
  'meshes.[].primitives.[].material': 'materials',
  'materials.[].pbrMetallicRoughness.baseColorTexture.index': 'textures',
  'materials.[].pbrMetallicRoughness.metallicRoughnessTexture.index': 'textures',
  'materials.[].normalTexture.index': 'textures',
  'materials.[].occlusionTexture.index': 'textures',
  'materials.[].emissiveTexture.index': 'textures',
  'textures.[].source': 'images',
  'textures.[].sampler': 'samplers',
  'images.[].bufferView': 'bufferViews',
  'skins.[].joints.[]': 'nodes',
  'skins.[].inverseBindMatrices': 'accessors',
  'animations.[].samplers.[].input': 'accessors',
  'animations.[].samplers.[].output': 'accessors',
  'animations.[].channels.[].target.node': 'nodes',
  'accessors.[].bufferView': 'bufferViews',
  'accessors.[].sparse.indices.bufferView': 'bufferViews',
  'accessors.[].sparse.values.bufferView': 'bufferViews',
  'bufferViews.[].buffer': 'buffers',
};

export function checkReferences(json: GLTF.IGLTF): void {
  for (const [path, listPath] of Object.entries(REFERENCES)) {
    const count = countOf(json, `${listPath}.[]`);
    visit(json, path, (index, place) => {
      if (!isSize(index) || index >= count)
        throw new FormatError(`${place()} must be the index of one of the file's ${count} ${listPath}`);
    });
  }
}

export function checkHeap(json: GLTF.IGLTF): void {
  const parts = Object.entries(HEAP_BYTES).map(([path, bytes]) => bytes * countOf(json, path));
  needHeap(
    'the model',
    parts.reduce((sum, bytes) => sum + bytes),
  );
}

function countOf(json: GLTF.IGLTF, path: string): number {
  let count = 0;
  visit(json, path, () => count++);
  return count;
}

/** Sees each value that lies at a path. Its place is spelt out only for a fault, since there may be millions. */
function visit(json: GLTF.IGLTF, path: string, see: (value: unknown, place: () => string) => void): void {
  const steps = path.split('.');
  const keys: (string | number)[] = [];
  const place = (): string =>
    keys
      .map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`))
      .join('')
      .slice(1);
  const enter = (key: string | number, value: unknown): void => {
    if (value === undefined) return;
    const step = steps[keys.push(key)];
    if (step === undefined) see(value, place);
    else if (typeof value !== 'object' || value === null || Array.isArray(value) !== (step === '[]'))
      throw new FormatError(`${place()} must be ${step === '[]' ? 'a list' : 'an object'}`);
    else if (Array.isArray(value)) for (let i = 0; i < value.length; i++) enter(i, value[i]);
    else if (step === '{}') for (const [name, member] of Object.entries(value)) enter(name, member);
    else enter(step, (value as Record<string, unknown>)[step]);
    keys.pop();
  };
  enter(steps[0], Reflect.get(json, steps[0]));
}

/** A run of equal elements in a buffer or a buffer view. */
interface Run {
  byteOffset?: number;
  count: number;
  elementBytes: number;
  byteStride?: number;
}

/** `bufferSizes` are the real lengths of the buffers. */
export function checkSizes(json: GLTF.IGLTF, bufferSizes: number[]): void {
  let dataBytes = 0;
  const viewSizes = (json.bufferViews ?? []).map((view, index) => {
    const packed = view.extensions?.EXT_meshopt_compression as (GLTF.IBufferView & Run) | undefined;
    const { buffer, byteOffset, byteLength } = packed ?? view;
    checkRun(
      `bufferViews[${index}]`,
      { byteOffset, count: byteLength, elementBytes: 1 },
      bufferSizes[buffer],
    );
    if (!packed) return byteLength;
    const size = checkRun(
      `bufferViews[${index}]`,
      { count: packed.count, elementBytes: packed.byteStride ?? 0 },
      Infinity,
    );
    dataBytes += size;
    return size;
  });

  for (const [index, accessor] of (json.accessors ?? []).entries()) {
    const place = `accessors[${index}]`;
    const elementBytes =
      Accessor.getElementSize(accessor.type) * Accessor.getComponentSize(accessor.componentType);
    const checkIn = (view: number | undefined, run: Run): number =>
      view === undefined
        ? checkRun(place, run, Infinity)
        : checkRun(place, { ...run, byteStride: json.bufferViews?.[view].byteStride }, viewSizes[view]);
    dataBytes += checkIn(accessor.bufferView, { ...accessor, elementBytes });
    if (!accessor.sparse) continue;
    const { count, indices, values } = accessor.sparse;
    // Left out, these would be taken from the accessor itself.
    indices.byteOffset ??= 0;
    values.byteOffset ??= 0;
    checkIn(indices.bufferView, {
      ...indices,
      count,
      elementBytes: Accessor.getComponentSize(indices.componentType),
    });
    dataBytes += checkIn(values.bufferView, { ...values, count, elementBytes });
  }
  if (dataBytes > MAX_DATA_BYTES)
    throw new LimitError('the model is past the limit of 2 GB of unpacked data');
}

/** Returns the bytes that the elements take when they are unpacked. */
function checkRun(
  place: string,
  { byteOffset = 0, count, elementBytes, byteStride = elementBytes }: Run,
  room: number,
): number {
  if (![byteOffset, count, elementBytes, byteStride].every(isSize))
    throw new FormatError(`${place} must have whole numbers for its sizes`);
  if (!(byteOffset + (count - 1) * byteStride + elementBytes <= room))
    throw new FormatError(`${place} runs past the end of its data`);
  return count * elementBytes;
}

function isSize(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}
