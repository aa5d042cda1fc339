import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { render } from '../../src/render/render';
import { DEFAULT_PHYSICAL_MATERIAL } from '../../src/scene/physical-material';
import { dot, grey, length, subtract, unit } from '../../src/scene/vector';
import { restage } from '../../src/staging/restage';
import { stageModel } from '../../src/staging/stage-model';
import { scratchFolder } from '../support/command';
import { identicalShare, pixelAt, psnr } from '../support/pictures';
import { radianceFile } from '../support/radiance';
import { seededRandom } from '../support/random';
import { sceneFrom } from '../support/scenes';

const SMALL = { width: 40, height: 30 };
const GREY = { ...DEFAULT_PHYSICAL_MATERIAL, baseColor: grey(0.5) };
const BALL = {
  shapes: [{ kind: 'sphere', material: GREY, center: [0, 0, 0], radius: 1 }],
  lights: [],
  cameras: [],
  upAxis: 'y',
};

const pictureOf = async (model, options) =>
  (await render(stageModel(model, SMALL, options), { threads: 1 })).picture;
const middleOf = async (model, options) => pixelAt(await pictureOf(model, options), 20, 15)[1];

/** Where a point falls in the picture, from −1 to 1 each way. */
function project({ position, forward, right, up }, point) {
  const offset = subtract(point, position);
  expect(dot(offset, forward)).toBeGreaterThan(0);
  return [right, up].map((side) => dot(offset, side) / dot(side, side) / dot(offset, forward));
}

test('a model of any size, shape and place is wholly in view, fills it, and keeps its proportions', () => {
  const orbits = fc.record({
    yaw: fc.integer({ min: -180, max: 180 }),
    pitch: fc.integer({ min: -90, max: 90 }),
  });
  const property = fc.property(
    fc.nat(1e6),
    fc.constantFrom(1e-5, 1, 1e6),
    orbits,
    fc.constantFrom('y', 'z'),
    (seed, size, orbit, up) => {
      const random = seededRandom(seed);
      const sides = [random() ** 3, random(), random()];
      const points = Array.from({ length: 300 }, () => sides.map((side) => size * (40 + side * random())));
      const model = { ...BALL, shapes: [{ kind: 'mesh', positions: points.flat() }] };
      const { camera, shapes } = stageModel(
        model,
        { width: 320, height: 400, pixelAspect: 1.7 },
        { orbit, up },
      );
      const staged = points.map((_, i) => shapes[0].positions.slice(i * 3, i * 3 + 3));
      const farthest = Math.max(...staged.flatMap((point) => project(camera, point)).map(Math.abs));
      expect(farthest).toBeGreaterThan(0.8);
      expect(farthest).toBeLessThan(1);
      expect(length(camera.right) / length(camera.up)).toBeCloseTo((320 * 1.7) / 400, 9);
    },
  );
  fc.assert(property);
});

test('a model with no camera and no lights is given both, says so, and is not black', async () => {
  const messages = [];
  stageModel(BALL, SMALL, {}, (line) => messages.push(line));
  expect(messages).toEqual(['the model is given a camera and lights, which it lacks']);
  expect(await middleOf(BALL)).toBeGreaterThan(130);
});

test('lights in any unit give the same well-exposed picture, unless an exposure is given', async () => {
  const lit = (intensity) => ({
    ...BALL,
    lights: [{ kind: 'point', color: grey(intensity), position: [2, 3, 5], reach: 1 }],
  });
  const [dim, blazing] = [await pictureOf(lit(1e-3)), await pictureOf(lit(54351))];
  expect(psnr(dim, blazing)).toBeGreaterThan(50);
  expect(pixelAt(dim, 20, 15)[1]).toBeGreaterThan(150);
  expect(pixelAt(dim, 20, 15)[1]).toBeLessThan(230);
  expect(await middleOf(lit(54351), { exposure: 0 })).toBe(255);
  expect(await middleOf(lit(54351), { exposure: -14 })).toBeLessThan(70);
  expect(await middleOf(lit(0))).toBe(await middleOf(BALL));
});

test('a model far from the origin is moved to it, with its lights, and looks the same', async () => {
  const placed = (x) => ({
    ...BALL,
    shapes: [
      { kind: 'mesh', material: GREY, positions: [x, 0, 0, x + 1, 0, 0, x, 1, 0] },
      { ...BALL.shapes[0], center: [x, 0, -1] },
    ],
    lights: [{ kind: 'point', color: grey(1), position: [x + 2, 3, 5], reach: 1 }],
  });
  expect(length(stageModel(placed(5e6), SMALL).camera.position)).toBeLessThan(100);
  expect(psnr(await pictureOf(placed(5e6)), await pictureOf(placed(0)))).toBeGreaterThan(45);
});

test('a background has exactly its colour, at any exposure', async () => {
  const background = [51 / 255, 102 / 255, 1];
  for (const exposure of [undefined, 3])
    expect(pixelAt(await pictureOf(BALL, { background, exposure }), 0, 0)).toEqual([51, 102, 255]);
});

test('cameras are chosen by name or number, and a wrong one lists the choices', () => {
  const camera = (name, x) => ({
    name,
    position: [x, 0, 5],
    forward: [0, 0, -1],
    up: [0, 1, 0],
    isOrthographic: false,
    halfHeight: 0.3,
    nearDistance: 0,
  });
  const model = { ...BALL, cameras: [camera('wide', 1), camera('close', 2)] };
  const xOf = (name) => stageModel(model, SMALL, { camera: name }).camera.position[0];
  expect([undefined, 'close', '1', '0'].map(xOf)).toEqual([1, 2, 2, 1]);
  expect(xOf('auto')).toBe(stageModel(BALL, SMALL).camera.position[0]);
  expect(() => xOf('side')).toThrow('the choices are 0 "wide", 1 "close", auto');
});

test('the stage of 1987 has a chequered floor under a blue sky', async () => {
  const picture = await pictureOf(BALL, { stage: '1987' });
  const greens = Array.from({ length: 40 }, (_, x) => pixelAt(picture, x, 29)[1]);
  expect(Math.max(...greens) - Math.min(...greens)).toBeGreaterThan(100);
  const [red, , blue] = pixelAt(picture, 0, 0);
  expect(blue).toBeGreaterThan(red + 30);
});

test("a panorama's sun becomes a light in the right place, whatever its unit", async () => {
  const env = join(scratchFolder(), 'sky.hdr');
  const pictures = [];
  for (const unitOfLight of [1 / 64, 1024]) {
    writeFileSync(
      env,
      radianceFile(64, 32, (x, y) => grey(unitOfLight * (x === 47 && y === 7 ? 4000 : 1))),
    );
    const { lights } = stageModel(BALL, SMALL, { env });
    expect(lights).toHaveLength(1);
    expect(dot(lights[0].direction, unit([1, 1, 0]))).toBeGreaterThan(0.99);
    pictures.push(await pictureOf(BALL, { env }));
  }
  expect(identicalShare(pictures[0], pictures[1])).toBe(1);
});

test('the camera options move the camera of a classic scene round its subject', async () => {
  const scene = await sceneFrom(
    's.nff',
    'v from 0 -10 0 at 0 -9 0 up 0 0 1 angle 40 resolution 99 99 l 0 0 9 s 0 0 0 1',
  );
  const cameraWith = (options) => restage(scene, options).camera;
  const close = (...xyz) => xyz.map((value) => expect.closeTo(value, 9));
  expect(cameraWith({ orbit: { yaw: 90, pitch: 30 } }).position).toEqual(close(5 * Math.sqrt(3), 0, 5));
  expect(project(cameraWith({ orbit: { yaw: 50, pitch: -20 } }), [0, 0, 0])).toEqual(close(0, 0));
  expect(project(cameraWith({ fov: 90, zoom: 2 }), [1, 0, 2])).toEqual(close(0.2, 0.4));
  expect(() => cameraWith({ up: 'y' })).toThrow('looks along the axis');
  expect(() => cameraWith({ gi: true })).toThrow('--gi is for');
});

test('a panorama that cannot be read is a FileError that names it', () => {
  const folder = scratchFolder();
  for (const env of [folder, join(folder, 'none.hdr')]) {
    const fault = expect.objectContaining({
      name: 'FileError',
      message: expect.stringContaining(`${env}: `),
    });
    expect(() => stageModel(BALL, SMALL, { env })).toThrow(fault);
  }
});
