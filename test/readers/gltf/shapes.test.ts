import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Document, NodeIO } from '@gltf-transform/core';
import { KHRDracoMeshCompression } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import fc from 'fast-check';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { expect, test } from 'vitest';
import { readGltf } from '../../../src/readers/gltf/read';
import { unit } from '../../../src/scene/vector';
import { retroray, scratchFolder } from '../../support/command';
import { dataUri, glb, gltf, readJson, TRIANGLE } from '../../support/gltf';
import { areaOf, areaVector, near, readWith, trianglesOf } from '../../support/models';

const QUARTER_TURN_ABOUT_Z = [0, 0, Math.SQRT1_2, Math.SQRT1_2];

test('geometry that is used once is moved into the world, through all its ancestors', async () => {
  const nodes = [
    { children: [1], translation: [5, 0, 0], rotation: QUARTER_TURN_ABOUT_Z },
    { mesh: 0, scale: [2, 3, 1] },
  ];
  const model = await readJson(gltf(() => ({ nodes })));
  expect(model.shapes).toMatchObject([{ kind: 'mesh', sides: 'front', normals: undefined }]);
  expect(trianglesOf(model)).toEqual(
    near([
      [
        [5, 0, 0],
        [5, 2, 0],
        [2, 0, 0],
      ],
    ]),
  );
});

test('a GLB file, and text with a byte order mark, give what plain text gives', async () => {
  for (const file of [glb(gltf()), `\ufeff${JSON.stringify(gltf(), null, 1).replaceAll('\n', '\r\n')}`])
    expect(trianglesOf(await readWith(readGltf, file))).toEqual([TRIANGLE]);
});

test('under any matrix, a mirror or a shear too, the normals stay square to the front', async () => {
  const column = fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 3, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(column, column, column, async (x, y, z) => {
      const outwards = areaVector([[0, 0, 0], x, y]).reduce((sum, part, i) => sum + part * z[i], 0);
      fc.pre(outwards !== 0);
      const nodes = [{ mesh: 0, matrix: [...x, 0, ...y, 0, ...z, 0, 0, 0, 0, 1] }];
      const model = await readJson(
        gltf((store) => ({ nodes, attributes: { NORMAL: store(Array(3).fill([0, 0, 1])) } })),
      );
      const front = unit(areaVector(trianglesOf(model)[0]));
      expect([...model.shapes[0].normals.slice(0, 3)]).toEqual(near(front));
      expect(front.reduce((sum, part, i) => sum + part * z[i], 0)).toBeGreaterThan(0);
    }),
  );
});

test('meshes that share accessors share their triangles, and keep their own materials', async () => {
  const { shapes } = await readJson(
    gltf(() => ({
      nodes: [{ mesh: 0 }, { mesh: 1 }, { mesh: 0 }],
      meshes: [0, 1].map((material) => ({ primitives: [{ attributes: { POSITION: 0 }, material }] })),
      materials: [0.25, 0.75].map((roughnessFactor) => ({ pbrMetallicRoughness: { roughnessFactor } })),
    })),
  );
  expect(shapes.map((shape) => shape.material.roughness)).toEqual([0.25, 0.75, 0.25]);
  expect(new Set(shapes.map((shape) => shape.shapes)).size).toBe(1);
  expect(shapes[0].shapes[0].material).toBeUndefined();
});

test('ten thousand GPU instances hold one mesh', async () => {
  const model = await readJson(
    gltf((store) => {
      const attributes = { TRANSLATION: store(Array.from({ length: 10_000 }, (_, i) => [i, 0, 0])) };
      return {
        extensionsUsed: ['EXT_mesh_gpu_instancing'],
        nodes: [{ mesh: 0, scale: [2, 2, 2], extensions: { EXT_mesh_gpu_instancing: { attributes } } }],
      };
    }),
  );
  expect(new Set(model.shapes.map((shape) => shape.shapes)).size).toBe(1);
  expect(trianglesOf(model)[9999][1]).toEqual([20_000, 0, 0]);
});

test('a primitive takes only the vertices that it uses from a long list', async () => {
  const model = await readJson(
    gltf((store) => ({
      attributes: { POSITION: store(Array.from({ length: 100 }, (_, i) => [i, i * i, 0])) },
      primitive: { indices: store([9, 3, 5], Uint8Array) },
    })),
  );
  expect(model.shapes[0].positions).toHaveLength(9);
  expect(trianglesOf(model)).toEqual([
    [
      [9, 81, 0],
      [3, 9, 0],
      [5, 25, 0],
    ],
  ]);
});

test('what is hidden, scaled to nothing or in another scene is not drawn, and what is flattened is', async () => {
  const model = await readJson(
    gltf(() => ({
      extensionsUsed: ['KHR_node_visibility'],
      scene: 1,
      scenes: [{ nodes: [0] }, { nodes: [1, 3, 4, 5] }],
      nodes: [
        { mesh: 0 },
        { children: [2], extensions: { KHR_node_visibility: { visible: false } } },
        { mesh: 0 },
        { mesh: 0, scale: [0, 0, 0] },
        { mesh: 0, scale: [1, 1, 0] },
        { mesh: 0 },
      ],
    })),
  );
  expect(model.shapes.map((shape) => shape.kind)).toEqual(['mesh', 'mesh']);
  expect(model.notes).toEqual(["of the file's 2 scenes, number 1 is drawn"]);
});

test.each([
  [
    'strip',
    5,
    [
      [0, 0, 0],
      [1, 0, 0],
      [0, 1, 0],
      [1, 1, 0],
    ],
  ],
  [
    'fan',
    6,
    [
      [0, 0, 0],
      [1, 0, 0],
      [1, 1, 0],
      [0, 1, 0],
    ],
  ],
])('the triangles of a %s all face one way', async (_, mode, points) => {
  const model = await readJson(
    gltf((store) => ({ attributes: { POSITION: store(points) }, primitive: { mode } })),
  );
  expect(trianglesOf(model).map(areaVector)).toEqual([
    [0, 0, 0.5],
    [0, 0, 0.5],
  ]);
});

test('points and lines are named once, and alone they are no surface', async () => {
  const withModes = (modes) =>
    readJson(
      gltf(() => ({
        meshes: [{ primitives: modes.map((mode) => ({ attributes: { POSITION: 0 }, mode })) }],
      })),
    );
  expect((await withModes([0, 1, 4])).notes).toEqual(['points and lines are not drawn']);
  await expect(withModes([0, 3])).rejects.toThrow('model: the model has no surfaces to draw');
});

test('quantized positions, coordinates and colours become real numbers', async () => {
  const model = await readJson(
    gltf((store) => ({
      extensionsRequired: ['KHR_mesh_quantization'],
      attributes: {
        POSITION: store(
          [
            [0, 0, 0],
            [-300, 0, 0],
            [0, 300, 0],
          ],
          Int16Array,
        ),
        TEXCOORD_1: store(
          [
            [0, 0],
            [65535, 0],
            [0, 13107],
          ],
          Uint16Array,
          { normalized: true },
        ),
        COLOR_0: store(Array(3).fill([255, 51, 0]), Uint8Array, { normalized: true }),
      },
    })),
  );
  const [{ positions, uvSets, colors }] = model.shapes;
  expect([positions[3], ...uvSets[1], ...colors.slice(8)]).toEqual(
    near([-300, 0, 0, 1, 0, 0, 0.2, 1, 0.2, 0, 1]),
  );
  expect(model.notes).toEqual([]);
});

async function dracoTriangle() {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const primitive = document
    .createPrimitive()
    .setAttribute('POSITION', accessor('VEC3', new Float32Array(TRIANGLE.flat())))
    .setIndices(accessor('SCALAR', Uint16Array.of(0, 1, 2)));
  document
    .createScene()
    .addChild(document.createNode().setMesh(document.createMesh().addPrimitive(primitive)));
  document.createExtension(KHRDracoMeshCompression).setRequired(true);
  const dependencies = { 'draco3d.encoder': await draco.createEncoderModule() };
  return new NodeIO()
    .registerExtensions([KHRDracoMeshCompression])
    .registerDependencies(dependencies)
    .writeBinary(document);
}

async function meshoptTriangle(name) {
  await MeshoptEncoder.ready;
  const packed = MeshoptEncoder.encodeGltfBuffer(
    new Uint8Array(new Float32Array(TRIANGLE.flat()).buffer),
    3,
    12,
    'ATTRIBUTES',
  );
  const extensions = {
    [name]: { buffer: 0, byteLength: packed.length, byteStride: 12, count: 3, mode: 'ATTRIBUTES' },
  };
  return glb(
    gltf(() => ({
      extensionsUsed: [name],
      extensionsRequired: [name],
      buffers: [
        { uri: dataUri(packed), byteLength: packed.length },
        { uri: 'absent.bin', byteLength: 36, extensions: { [name]: { fallback: true } } },
      ],
      bufferViews: [{ buffer: 1, byteLength: 36, extensions }],
    })),
  );
}

test.each([
  ['KHR_draco_mesh_compression', dracoTriangle],
  ['EXT_meshopt_compression', meshoptTriangle],
  ['KHR_meshopt_compression', meshoptTriangle],
])('%s is unpacked, also by the bundle', async (name, pack) => {
  const file = await pack(name);
  const model = await readWith(readGltf, file);
  expect([areaOf(model), model.notes]).toEqual([near(0.5), []]);
  const folder = scratchFolder();
  writeFileSync(join(folder, 'packed.glb'), file);
  expect(retroray(folder, ['packed.glb', '--size', '16x16', '-o', 'out.png']).status).toBe(0);
});

test('cameras and lights look down their −z, and lights keep their units', async () => {
  const lights = [
    { type: 'directional', intensity: 3 },
    { type: 'spot', color: [1, 0.5, 0], intensity: 800, range: 9, spot: { outerConeAngle: 0.5 } },
  ];
  const placed = { translation: [1, 2, 3], rotation: [-Math.SQRT1_2, 0, 0, Math.SQRT1_2], scale: [5, 5, 5] };
  const model = await readJson(
    gltf(() => ({
      extensionsUsed: ['KHR_lights_punctual'],
      extensions: { KHR_lights_punctual: { lights } },
      cameras: [
        { type: 'perspective', perspective: { yfov: Math.PI / 2, aspectRatio: 2, znear: 0.1 } },
        { type: 'orthographic', name: 'plan', orthographic: { xmag: 4, ymag: 3, znear: 0, zfar: 9 } },
      ],
      nodes: [
        { mesh: 0 },
        ...[0, 1].map((i) => ({ ...placed, camera: i, extensions: { KHR_lights_punctual: { light: i } } })),
      ],
    })),
  );
  const down = near([0, -1, 0]);
  expect(model.cameras).toMatchObject([
    { position: [1, 2, 3], forward: down, up: near([0, 0, -1]), halfHeight: near(1), halfWidth: near(2) },
    { name: 'plan', isOrthographic: true, halfHeight: 3, halfWidth: 4 },
  ]);
  expect(model.lights).toMatchObject([
    { kind: 'directional', color: [3, 3, 3], direction: near([0, 1, 0]) },
    { color: [800, 400, 0], reach: 1, range: 9, spot: { direction: down, innerAngle: 0, outerAngle: 0.5 } },
  ]);
});

test('a small thing keeps its shape far from the origin', async () => {
  const nodes = [{ mesh: 0, translation: [5e6, 5e6, 5e6], scale: [0.01, 0.01, 0.01] }];
  expect(areaOf(await readJson(gltf(() => ({ nodes })))) / 0.01 ** 2).toBeCloseTo(0.5, 4);
});

test('a morph of colours is named', async () => {
  const json = gltf((store) => {
    const shifts = { COLOR_0: store(TRIANGLE) };
    const primitive = { attributes: { POSITION: store(TRIANGLE), ...shifts }, targets: [shifts] };
    return { meshes: [{ primitives: [primitive], weights: [1] }] };
  });
  expect((await readJson(json)).notes).toEqual([expect.stringMatching(/morph targets .* not drawn/)]);
});

test("a field of the wrong type is refused in our words, not JavaScript's", async () => {
  await expect(readJson({ ...gltf(), extensionsUsed: 3 })).rejects.toThrow(/wrong kind of value/);
});

test("a copy's matrix is a typed array, as in the digests of stored parts", async () => {
  const { shapes } = await readJson(gltf(() => ({ nodes: [{ mesh: 0 }, { mesh: 0 }] })));
  expect(shapes[0].worldFromObject).toBeInstanceOf(Float64Array);
});
