import { expect, test } from 'vitest';
import { render } from '../../src/render/render';
import { DEFAULT_PHYSICAL_MATERIAL } from '../../src/scene/physical-material';
import { stageModel } from '../../src/staging/stage-model';
import { pixelAt } from '../support/pictures';

const SMALL = { width: 40, height: 30 };
const RED = { ...DEFAULT_PHYSICAL_MATERIAL, baseColor: [0.8, 0, 0], metallic: 0, roughness: 1 };
const BALL = { kind: 'sphere', material: RED, center: [0, 0, 0], radius: 1 };
const modelOf = (shape, more) => ({ shapes: [shape], lights: [], cameras: [], upAxis: 'y', ...more });
const cameraAt = (position) => ({ position, forward: [0, 0, -1], up: [0, 1, 0], halfHeight: 0.4 });

async function middleOf(model, options, notify) {
  const { picture } = await render(stageModel(model, SMALL, options, notify), { threads: 1 });
  return pixelAt(picture, 20, 15);
}

function square(axis, indices) {
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ];
  const positions = corners.flatMap((corner) => corner.toSpliced(axis, 0, 0));
  return { kind: 'mesh', material: RED, sides: 'front', positions, indices };
}

test.each([0, 1, 2])('a one-sided square across axis %i is seen, whichever way it faces', async (axis) => {
  for (const indices of [
    [0, 1, 2, 0, 2, 3],
    [2, 1, 0, 3, 2, 0],
  ]) {
    const [red, , blue] = await middleOf(modelOf(square(axis, indices)));
    expect(red - blue).toBeGreaterThan(60);
  }
});

test.each([[[0, 0, -5]], [[9, 0, 5]]])(
  'a camera at %j that misses the model is replaced, unless it is asked for',
  async (position) => {
    const model = modelOf(BALL, { cameras: [cameraAt(position)] });
    const notes = [];
    expect((await middleOf(model, {}, (note) => notes.push(note)))[0]).toBeGreaterThan(160);
    expect(notes[0]).toMatch(/looks away/);
    expect(stageModel(model, SMALL, { camera: '0' }).camera.position).toEqual(position);
  },
);

test('the inside of a closed room with no lights is well lit', async () => {
  const [red] = await middleOf(modelOf(BALL, { cameras: [cameraAt([0, 0, 0])] }));
  expect(red).toBeGreaterThan(160);
});

test('a glow in physical units keeps its colour, unless the exposure is given', async () => {
  const model = modelOf({ ...BALL, material: { ...RED, emissive: [500, 100, 0] } });
  expect((await middleOf(model))[2]).toBeLessThan(100);
  expect((await middleOf(model, { exposure: 0 }))[2]).toBeGreaterThan(240);
});

test('a light that only grazes what is in view is not scaled up without limit', async () => {
  const wall = square(2, [0, 1, 2, 0, 2, 3]);
  const lights = [{ kind: 'directional', color: [1, 1, 1], direction: [0, 1, 1e-6] }];
  const grazed = await middleOf(modelOf(wall, { lights }));
  const behind = await middleOf(modelOf(wall, { lights: [{ ...lights[0], direction: [0, 0, -1] }] }));
  expect(Math.abs(grazed[0] - behind[0])).toBeLessThan(5);
});

test('a light shines out of a glowing bulb', async () => {
  const lights = [{ kind: 'point', color: [9, 9, 9], position: [0, 2, 3], reach: 1 }];
  const bare = modelOf(BALL, { lights, cameras: [cameraAt([0, 0, 5])] });
  const bulb = { ...BALL, center: [0, 2, 3], radius: 0.1, material: { ...RED, emissive: [1, 1, 1] } };
  const [[covered], [open]] = [await middleOf({ ...bare, shapes: [BALL, bulb] }), await middleOf(bare)];
  expect(Math.abs(covered - open)).toBeLessThan(5);
});

test('bounce light does not burn out a closed room', async () => {
  const room = { ...BALL, material: { ...RED, baseColor: [0.7, 0.7, 0.7] } };
  const lights = [{ kind: 'point', color: [9, 9, 9], position: [0, 0, 0], reach: 1 }];
  for (const own of [lights, []]) {
    const [red] = await middleOf(modelOf(room, { lights: own, cameras: [cameraAt([0, 0, 0])] }), {
      gi: true,
    });
    expect(red).toBeGreaterThan(150);
    expect(red).toBeLessThan(230);
  }
});
