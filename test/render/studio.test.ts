import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/package-path';
import { render } from '../../src/render/render';
import { Studio } from '../../src/render/studio';
import { moveCamera } from '../../src/staging/move-camera';
import { identicalShare } from '../support/pictures';
import { knotMesh, sceneOf } from '../support/raster-scenes';
import { sceneFrom } from '../support/scenes';

const sample = (name) =>
  sceneFrom(packagePath('samples', name), readFileSync(packagePath('samples', name)), {
    viewport: { width: 48, height: 40 },
  });
const moved = (shapes, x) => ({
  kind: 'instance',
  shapes,
  worldFromObject: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, 0, 0, 1],
});

function openStudio() {
  const studio = new Studio();
  onTestFinished(() => studio.close());
  return studio;
}

/** Runs a program that has the built library, and a scene of 400×300 pixels. */
function runProgram(body) {
  const program = `
    const { render, readScene } = require(${JSON.stringify(packagePath('dist', 'index.cjs'))});
    const { Studio } = require(${JSON.stringify(packagePath('dist', 'api-scenes.cjs'))});
    const fileName = ${JSON.stringify(packagePath('samples', 'cones.nff'))};
    readScene(require('fs').readFileSync(fileName), { fileName, viewport: { width: 400, height: 300 } })
      .then(async ({ scene }) => { ${body} });`;
  // V8 otherwise takes some hundred renders to settle on a size for its young generation.
  return spawnSync(process.execPath, ['--max-semi-space-size=1', '-e', program], {
    encoding: 'utf8',
    timeout: 100_000,
  });
}

test('a studio gives the pictures that single renders do, whatever came before', async () => {
  const studio = openStudio();
  for (const name of ['hourglass.obj', 'cones.nff', 'mist.ray', 'glass.dat']) {
    const scene = await sample(name);
    const camera = moveCamera(scene.camera, scene.shapes, { orbit: { yaw: 40, pitch: 10 } });
    for (const [changes, options] of [
      [{}, { samples: 1 }],
      [{ camera }, { renderer: 'wireframe' }],
      [{ size: { width: 30, height: 50 } }, { renderer: 'zbuffer' }],
      [{ camera }, { renderer: 'zbuffer', shadows: false }],
      [
        { lights: scene.lights.slice(1), background: [0, 0, 1] },
        { samples: 1, twoSided: true },
      ],
    ]) {
      const all = [
        { ...scene, ...changes },
        { threads: 2, ...options },
      ];
      expect(
        identicalShare((await studio.render(...all)).picture, (await render(...all)).picture),
        `${name} ${JSON.stringify(options)}`,
      ).toBe(1);
    }
  }
});

test('a list of shapes that has only moved is not read again, and leaves no shadow behind', async () => {
  const studio = openStudio();
  const { positions, ...mesh } = knotMesh(40, 8);
  let reads = 0;
  const knot = [
    {
      kind: 'mesh',
      ...mesh,
      get positions() {
        reads++;
        return positions;
      },
    },
  ];
  const wall = { kind: 'plane', point: [0, 0, -4], normal: [0, 0, 1] };
  await studio.render(sceneOf([wall, moved(knot, 0)]), { threads: 1 });
  reads = 0;
  const later = sceneOf([wall, moved(knot, 3)]);
  const { picture } = await studio.render(later, { threads: 1 });
  expect(reads).toBe(0);
  expect(identicalShare(picture, (await render(later)).picture)).toBe(1);
});

test('a studio goes on after a render that failed or was stopped', async () => {
  const studio = openStudio();
  const scene = await sample('cones.nff');
  const controller = new AbortController();
  const stopped = studio.render(scene, {
    samples: 300,
    threads: 2,
    signal: controller.signal,
    onProgress: () => controller.abort(),
  });
  await expect(stopped).rejects.toMatchObject({ name: 'AbortError' });
  await expect(studio.render(scene, { depth: 999 })).rejects.toThrow(/limit/);
  expect(identicalShare((await studio.render(scene)).picture, (await render(scene)).picture)).toBe(1);
});

test('renders at once give their own pictures, and one that waits its turn can be stopped', async () => {
  const scenes = [0, 1, 2, 3, 4, 5].map((x) =>
    sceneOf([{ kind: 'sphere', center: [x - 3, 0, 0], radius: 2 }]),
  );
  const controller = new AbortController();
  const together = Promise.all(scenes.map((scene) => render(scene, { threads: 2 })));
  const last = render(scenes[0], { signal: controller.signal });
  controller.abort();
  await expect(last).rejects.toMatchObject({ name: 'AbortError' });
  for (const [index, { picture }] of (await together).entries())
    expect(identicalShare(picture, (await render(scenes[index], { threads: 1 })).picture)).toBe(1);
});

test('a worker that dies ends the render with an error, and the next has a new one', async () => {
  const scene = await sample('cones.nff');
  const started = once(process, 'worker');
  const rendering = render({ ...scene, size: { width: 2000, height: 2000 } }, { threads: 5, samples: 64 });
  const [worker] = await started;
  void worker.terminate();
  await expect(rendering).rejects.toMatchObject({
    name: 'RetrorayError',
    message: expect.stringMatching(/thread failed/),
  });
  expect(
    identicalShare(
      (await render(scene, { threads: 5 })).picture,
      (await render(scene, { threads: 1 })).picture,
    ),
  ).toBe(1);
});

test.each([
  ['one after another', 'for (let i = 0; i < count; i++) await draw(render);'],
  ['all at once', 'await Promise.all(Array.from({ length: count }, () => draw(render)));'],
  [
    'of new scenes in one studio',
    'for (let i = 0; i < count; i++) await draw((...all) => studio.render(...all));',
  ],
])(
  '200 renders %s leave memory flat, and let the process end',
  (_, loop) => {
    const { stdout, stderr, status } = runProgram(`
    const studio = new Studio();
    const options = { threads: 2, renderer: 'zbuffer', lines: [{ first: 140, end: 172 }] };
    const draw = async (how) => void (await how({ ...scene, shapes: [...scene.shapes] }, options));
    const megabytesAfter = async (count) => { ${loop} return process.memoryUsage().rss / 1e6; };
    const first = await megabytesAfter(60);
    console.log((await megabytesAfter(200)) - first);`);
    expect([status, stderr]).toEqual([0, '']);
    expect(Number.parseFloat(stdout)).toBeLessThan(30);
  },
  120_000,
);
