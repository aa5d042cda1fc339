import { expect, test } from 'vitest';
import { renderFrames } from '../../src/animation/render-frames';
import { readAnimation } from '../../src/animation/scene-animation';
import { readScene } from '../../src/readers/read-scene';
import { render } from '../../src/render/render';
import { dot, length, subtract } from '../../src/scene/vector';
import { outermostPoints } from '../../src/staging/extent';
import { ROLLING } from '../support/frames';
import { gltf } from '../support/gltf';

const viewport = { width: 48, height: 32 };
const read = (fileName, text, options = {}) =>
  readAnimation(Buffer.from(text), { fileName, viewport, ...options });
const scenesOf = ({ count, sceneAt }) =>
  Promise.all(Array.from({ length: count }, (_, frame) => sceneAt(frame)));

/** A triangle whose node moves from x = 0 to 8 in two seconds. A second animation moves it back. */
function sliding(more = {}, node = 0) {
  const clip = (store, name, x) => ({
    name,
    samplers: [
      {
        input: store([0, 2]),
        output: store([
          [0, 0, 0],
          [x, 0, 0],
        ]),
      },
    ],
    channels: [{ sampler: 0, target: { node, path: 'translation' } }],
  });
  return JSON.stringify(
    gltf((store) => ({ animations: [clip(store, 'Out', 8), clip(store, 'Back', -8)], ...more })),
  );
}

const leftEdgeOf = ({ shapes }) =>
  Math.round(100 * Math.min(...outermostPoints(shapes).map(([x]) => x))) / 100;

test('a Rayshade scene has its own number of frames, and each is the still of that frame', async () => {
  const animation = await read('a.ray', ROLLING);
  expect([animation.count, animation.fps]).toEqual([6, 15]);
  const seen = new Set();
  for await (const { frame, picture } of renderFrames(animation, { threads: 1 })) {
    const { scene } = await readScene(Buffer.from(ROLLING), { fileName: 'a.ray', viewport, frame });
    expect(picture).toEqual((await render(scene, { threads: 1 })).picture);
    seen.add(`${picture.rgb}`);
  }
  expect(seen.size).toBe(6);
});

test("POV-Ray's clock runs from 0 to 1, and a frame in which nothing has moved is not traced again", async () => {
  const text =
    'camera { location <0, 0, -5> } light_source { <5, 5, -9> color rgb 1 } sphere { x * min(clock, 0.5), 1 pigment { color rgb 1 } }';
  const frames = [];
  for await (const frame of renderFrames(await read('a.pov', text, { timing: { count: 5 } }), { threads: 1 }))
    frames.push(frame);
  expect(frames.map(({ rays }) => rays.eye > 0)).toEqual([true, true, true, false, false]);
  expect(frames[4].picture).toEqual(frames[2].picture);
  expect(frames[1].picture).not.toEqual(frames[2].picture);
});

test.each([
  [{ timing: { count: 4 } }, 2, [0, 2, 4, 6]],
  [{ timing: { fps: 1 } }, 1, [0, 4]],
  [{ timing: { count: 5, fps: 2 }, at: 0.5 }, 2, [2, 4, 6, 0, 2]],
  [{ timing: { count: 2 }, clip: 'Back' }, 1, [0, -4]],
  [{ timing: { count: 2 }, turntable: true, at: 1 }, 15, [4, 4]],
])('with %j a glTF clip plays at %d frames a second, through %j', async (options, fps, places) => {
  const animation = await read('a.gltf', sliding(), options);
  expect(animation.fps).toBe(fps);
  expect((await scenesOf(animation)).map(leftEdgeOf)).toEqual(places);
});

test('a clip that the model lacks is refused, with the choices', async () => {
  await expect(read('a.gltf', sliding(), { clip: 'Run' })).rejects.toThrow("the model has 'Out', 'Back'");
});

test('one camera keeps a moving model in view, and its mesh is the same list in every frame', async () => {
  const scenes = await scenesOf(await read('a.gltf', sliding(), { timing: { count: 6 } }));
  for (const scene of scenes) {
    expect(scene.camera).toEqual(scenes[0].camera);
    expect(scene.shapes[0].shapes).toBe(scenes[0].shapes[0].shapes);
    expect(reachInView(scene)).toBeLessThan(1);
  }
});

test('a lamp that moves away dims the model, as the exposure is not metered anew', async () => {
  const extensions = { KHR_lights_punctual: { lights: [{ type: 'point' }] } };
  const nodes = [
    { mesh: 0 },
    { children: [2] },
    { translation: [0, 0, 2], extensions: { KHR_lights_punctual: { light: 0 } } },
  ];
  const model = sliding(
    {
      material: { pbrMetallicRoughness: { metallicFactor: 0 } },
      nodes,
      extensions,
      extensionsUsed: ['KHR_lights_punctual'],
    },
    1,
  );
  const [near, far] = await scenesOf(await read('a.gltf', model, { timing: { count: 2 } }));
  expect(far.shapes).toBe(near.shapes);
  const [bright, dim] = await Promise.all(
    [near, far].map(async (scene) => Math.max(...(await render(scene, { threads: 1 })).picture.rgb)),
  );
  expect(dim).toBeLessThan(bright - 30);
});

test('a turntable goes once round a model at one distance, with all of it in view', async () => {
  const plank = 'v 9 0 0\nv 19 0 0\nv 19 1 2\nv 9 1 2\nf 1 2 3 4\n';
  const scenes = await scenesOf(await read('a.obj', plank, { turntable: true }));
  expect(scenes).toHaveLength(60);
  const offsets = scenes.map(({ camera }) => subtract(camera.position, [14, 0.5, 1]));
  for (const [frame, scene] of scenes.entries()) {
    expect(length(offsets[frame])).toBeCloseTo(length(offsets[0]));
    expect(length(subtract(offsets[frame], offsets.at(frame - 1)))).toBeCloseTo(
      length(subtract(offsets[1], offsets[0])),
    );
    expect(scene.shapes).toBe(scenes[0].shapes);
    expect(reachInView(scene)).toBeLessThan(1);
  }
  expect(Math.max(...scenes.map(reachInView))).toBeGreaterThan(0.8);
});

test("a turntable starts from a scene's own camera, and half way it looks back at the subject", async () => {
  const text = 'eyep 0 -10 0 lookp 0 0 0 sphere 1 0 0 0';
  const [first, , back] = await scenesOf(
    await read('a.ray', text, { turntable: true, timing: { count: 4 } }),
  );
  expect(first.camera.position).toEqual([0, -10, 0]);
  expect(length(subtract(back.camera.position, [0, 10, 0]))).toBeLessThan(1e-5);
  expect(back.shapes).toBe(first.shapes);
});

/** How far the shapes reach from the middle of the picture, where 1 is its edge. */
function reachInView({ camera: { position, forward, right, up }, shapes }) {
  const reaches = outermostPoints(shapes).flatMap((point) => {
    const offset = subtract(point, position);
    return [right, up].map((side) => Math.abs(dot(offset, side) / dot(side, side) / dot(offset, forward)));
  });
  return Math.max(...reaches);
}
