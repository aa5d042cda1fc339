import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readGltf } from '../../../src/readers/gltf/read';
import { dataUri, glb, gltf, readJson } from '../../support/gltf';
import { expectSoundOrRefused, pngOf, readWith } from '../../support/models';

const VEC3 = { type: 'VEC3', componentType: 5126 };

test.each([
  ['this is glTF 1', () => ({ asset: { version: '1.0' } })],
  ["nodes[0].mesh must be the index of one of the file's 1 meshes", () => ({ nodes: [{ mesh: 1 }] })],
  ['a node is its own ancestor', () => ({ nodes: [{ mesh: 0, children: [0] }] })],
  [
    'nodes[2] has more than one parent',
    () => ({ nodes: [{ children: [2] }, { children: [2] }, { mesh: 0 }] }),
  ],
  ['a triangle uses vertex 3', (store) => ({ primitive: { indices: store([0, 1, 3], Uint8Array) } })],
  [
    'POSITION holds a value that is not a finite',
    (store) => ({ attributes: { POSITION: store(Array(3).fill([0, NaN, 0])) } }),
  ],
  ['NORMAL must hold 3 elements', (store) => ({ attributes: { NORMAL: store([[0, 0, 1]]) } })],
  ['accessors[0] runs past the end', () => ({ accessors: [{ ...VEC3, bufferView: 0, count: 4 }] })],
  ['the model is past the limit of 2 GB', () => ({ accessors: [{ ...VEC3, count: 3e9 }] })],
  [
    "the model's data, 'absent.bin', is missing",
    () => ({ buffers: [{ uri: 'absent.bin', byteLength: 36 }] }),
  ],
])('a bad file is refused: %s', async (message, describe) => {
  await expect(readJson(gltf(describe))).rejects.toThrow(`model: ${message}`);
});

test('a fault in the JSON has its line and column', async () => {
  await expect(readWith(readGltf, '{\n "é": 1\n "b": 2}')).rejects.toThrow(
    'model:3:2: expected well-formed JSON',
  );
});

const RICH = gltf((store) => ({
  extensionsUsed: ['KHR_lights_punctual', 'KHR_texture_transform', 'KHR_materials_volume'],
  extensions: {
    KHR_lights_punctual: {
      lights: [{ type: 'spot', color: [1, 1, 1], intensity: 2, range: 3, spot: { outerConeAngle: 1 } }],
    },
  },
  scenes: [{ nodes: [0] }],
  nodes: [
    { mesh: 0, children: [1, 2, 3], translation: [1, 2, 3], rotation: [0, 0, 0, 1] },
    { mesh: 0, camera: 0, scale: [1, 2, 3], extensions: { KHR_lights_punctual: { light: 0 } } },
    { mesh: 0, skin: 0 },
    { mesh: 0, weights: [1], matrix: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1] },
  ],
  skins: [{ joints: [1] }],
  cameras: [{ type: 'perspective', perspective: { yfov: 1, aspectRatio: 1, znear: 1 } }],
  attributes: {
    NORMAL: 0,
    COLOR_0: 0,
    JOINTS_0: store(Array(3).fill([0, 0, 0, 0]), Uint8Array),
    WEIGHTS_0: store(Array(3).fill([1, 0, 0, 0])),
  },
  primitive: { indices: store([0, 1, 2], Uint16Array), targets: [{ POSITION: 0 }] },
  material: {
    pbrMetallicRoughness: { baseColorFactor: [1, 1, 1, 1], roughnessFactor: 1 },
    normalTexture: {
      index: 0,
      scale: 1,
      extensions: { KHR_texture_transform: { rotation: 1, scale: [1, 1] } },
    },
    extensions: { KHR_materials_volume: { thicknessFactor: 1, attenuationDistance: 1 } },
  },
  textures: [{ source: 0 }],
  images: [{ uri: dataUri(pngOf([1, 2, 3, 4])) }],
  animations: [
    {
      samplers: [{ input: store([0, 1, 2]), output: 0 }],
      channels: [{ sampler: 0, target: { node: 1, path: 'translation' } }],
    },
  ],
}));

const readPosed = (bytes, options) => readGltf(bytes, { ...options, at: 0.5 });

function pathsIn(value) {
  if (typeof value !== 'object') return [];
  return Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])]);
}

test('with any one value changed, a file gives a sound model or a clear error', async () => {
  expect((await readJson(RICH)).shapes).toHaveLength(4);
  for (const path of pathsIn(RICH)) {
    for (const value of [undefined, null, -1, 0, 2, 0.5, 1e300, 'x', [], {}]) {
      const json = structuredClone(RICH);
      path.slice(0, -1).reduce((parent, key) => parent[key], json)[path.at(-1)] = value;
      await expectSoundOrRefused(readPosed, JSON.stringify(json)).catch((cause) => {
        throw new Error(`${path.join('.')} = ${JSON.stringify(value)}`, { cause });
      });
    }
  }
}, 60_000);

test('a GLB file that is damaged or cut short gives a sound model or a clear error', async () => {
  const file = glb(RICH);
  const place = fc.nat(file.length - 1);
  await fc.assert(
    fc.asyncProperty(place, fc.nat(255), fc.option(place, { freq: 2, nil: undefined }), (at, byte, end) => {
      const damaged = Buffer.from(file);
      damaged[at] = byte;
      return expectSoundOrRefused(readPosed, damaged.subarray(0, end));
    }),
    { numRuns: 300 },
  );
});
