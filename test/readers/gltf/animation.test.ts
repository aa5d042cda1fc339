import { expect, test } from 'vitest';
import { gltf, readJson, TRIANGLE } from '../../support/gltf';
import { near, trianglesOf } from '../../support/models';

function animation(store, path, values, { interpolation = 'LINEAR', node = 0, name = undefined } = {}) {
  return {
    name,
    samplers: [{ input: store([1, 3]), output: store(values), interpolation }],
    channels: [{ sampler: 0, target: { node, path } }],
  };
}

async function cornersAt(at, describe) {
  return trianglesOf(await readJson(gltf(describe), { at }))[0];
}

const alongX = (...places) => places.map((x) => [x, 0, 0]);

test.each([
  ['LINEAR', undefined, 0],
  ['LINEAR', 0, 10],
  ['LINEAR', 1.5, 12],
  ['LINEAR', 99, 18],
  ['STEP', 2.9, 10],
  ['STEP', 3, 18],
])('%s keys at %s seconds give %d', async (interpolation, at, x) => {
  const [corner] = await cornersAt(at, (store) => ({
    animations: [animation(store, 'translation', alongX(10, 18), { interpolation })],
  }));
  expect(corner).toEqual(near([x, 0, 0]));
});

test('cubic keys with the values and slopes of t³ follow t³', async () => {
  for (const at of [1.25, 2, 2.5]) {
    const [corner] = await cornersAt(at, (store) => ({
      animations: [
        animation(store, 'translation', alongX(99, 1, 3, 27, 27, 99), { interpolation: 'CUBICSPLINE' }),
      ],
    }));
    expect(corner[0]).toBeCloseTo(at ** 3);
  }
});

test('a rotation turns at an even rate, the shorter way round', async () => {
  const keys = [
    [0, 0, 0, 1],
    [0, 0, -Math.sin(1), -Math.cos(1)],
  ];
  const corners = await cornersAt(1.5, (store) => ({ animations: [animation(store, 'rotation', keys)] }));
  expect(corners[1]).toEqual(near([Math.cos(0.5), Math.sin(0.5), 0]));
});

test('animations play together, but of two that drive one thing only the first does', async () => {
  const model = await readJson(
    gltf((store) => ({
      animations: [
        animation(store, 'translation', alongX(0, 4)),
        animation(store, 'translation', alongX(0, 100), { name: 'Run' }),
        animation(store, 'scale', [
          [1, 1, 1],
          [3, 3, 3],
        ]),
      ],
    })),
    { at: 3 },
  );
  expect(trianglesOf(model)[0][1]).toEqual([7, 0, 0]);
  expect(model.notes).toEqual([expect.stringContaining("not 'Run'")]);
});

test("morph targets follow the node's weights at rest, and the animation's at a moment", async () => {
  const describe = (store) => ({
    nodes: [{ mesh: 0, weights: [0.5, 0] }],
    primitive: {
      targets: [
        [2, 0, 0],
        [0, 0, 8],
      ].map((shift) => ({ POSITION: store(Array(3).fill(shift)) })),
    },
    animations: [animation(store, 'weights', [0, 0, 0.5, 1])],
  });
  expect((await cornersAt(undefined, describe))[0]).toEqual([1, 0, 0]);
  expect((await cornersAt(2, describe))[0]).toEqual([0.5, 0, 4]);
});

test("a skin follows its joints by weight, and not its own node's transform", async () => {
  const shiftedBy = (y) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, y, 0, 1];
  const describe = (store) => ({
    nodes: [{ mesh: 0, skin: 0, translation: [50, 0, 0] }, { children: [2] }, { translation: [0, 1, 0] }],
    skins: [{ joints: [1, 2], inverseBindMatrices: store([shiftedBy(0), shiftedBy(-1)]) }],
    attributes: {
      JOINTS_0: store(Array(3).fill([0, 1, 0, 0]), Uint8Array),
      WEIGHTS_0: store([
        [1, 0, 0, 0],
        [0.75, 0.25, 0, 0],
        [0, 1, 0, 0],
      ]),
    },
    animations: [
      animation(
        store,
        'translation',
        [
          [0, 1, 0],
          [0, 1, 4],
        ],
        { node: 2 },
      ),
    ],
  });
  expect(await cornersAt(undefined, describe)).toEqual(TRIANGLE);
  expect(await cornersAt(3, describe)).toEqual([
    [0, 0, 0],
    [1, 0, 1],
    [0, 1, 4],
  ]);
});

test('an animation that is damaged names its file, though it is read only when it is played', async () => {
  const json = gltf((store) => ({ animations: [animation(store, 'translation', alongX(0, 1))] }));
  json.animations[0].samplers[0].input = 0;
  const model = await readJson(json, { fileName: 'broken.gltf' });
  expect(() => model.clip()).toThrow(/^broken\.gltf: an animation's input/);
});

test('a node that has a matrix keeps what its animation leaves alone', async () => {
  const corners = await cornersAt(3, (store) => ({
    nodes: [{ mesh: 0, matrix: [2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 5, 5, 5, 1] }],
    animations: [animation(store, 'translation', alongX(0, 10))],
  }));
  expect(corners[1]).toEqual(near([12, 0, 0]));
});
