// glTF files written by hand, so that the reader is not checked against the library that it uses.
import { readGltf } from '../../src/readers/gltf/read';
import { readWith } from './models';

const COMPONENT_TYPES = {
  Int8Array: 5120,
  Uint8Array: 5121,
  Int16Array: 5122,
  Uint16Array: 5123,
  Uint32Array: 5125,
  Float32Array: 5126,
};

export const TRIANGLE = [
  [0, 0, 0],
  [1, 0, 0],
  [0, 1, 0],
];

export function dataUri(bytes) {
  return `data:application/octet-stream;base64,${Buffer.from(bytes).toString('base64')}`;
}

/** `describe` is given a function that stores elements and returns their accessor's index. Default: one triangle. */
export function gltf(describe = () => ({})) {
  const [buffers, bufferViews, accessors] = [[], [], []];
  const store = (elements, ArrayType = Float32Array, extra = {}) => {
    const { buffer } = new ArrayType(elements.flat());
    const size = elements[0].length;
    const { byteLength } = buffer;
    bufferViews.push({ buffer: buffers.push({ uri: dataUri(buffer), byteLength }) - 1, byteLength });
    const type = size === 16 ? 'MAT4' : size ? `VEC${size}` : 'SCALAR';
    const componentType = COMPONENT_TYPES[ArrayType.name];
    return (
      accessors.push({
        bufferView: bufferViews.length - 1,
        count: elements.length,
        type,
        componentType,
        ...extra,
      }) - 1
    );
  };
  const POSITION = store(TRIANGLE);
  const { attributes, primitive, material, ...rest } = describe(store);
  return {
    asset: { version: '2.0' },
    buffers,
    bufferViews,
    accessors,
    nodes: [{ mesh: 0 }],
    meshes: [
      { primitives: [{ attributes: { POSITION, ...attributes }, material: material && 0, ...primitive }] },
    ],
    materials: material && [material],
    ...rest,
  };
}

export function readJson(json, options = {}) {
  return readWith(readGltf, JSON.stringify(json), options);
}

/** Moves the first buffer into a BIN chunk. */
export function glb(json) {
  const [{ uri, ...first }, ...others] = json.buffers;
  const word = (value) => Buffer.from(Uint32Array.of(value).buffer);
  const chunk = (type, data, padding) => {
    const padded = Buffer.concat([data, Buffer.alloc(-data.length & 3, padding)]);
    return Buffer.concat([word(padded.length), Buffer.from(type), padded]);
  };
  const body = Buffer.concat([
    chunk('JSON', Buffer.from(JSON.stringify({ ...json, buffers: [first, ...others] })), ' '),
    chunk('BIN\0', Buffer.from(uri.split(',')[1], 'base64'), 0),
  ]);
  return Buffer.concat([Buffer.from('glTF'), word(2), word(body.length + 12), body]);
}
