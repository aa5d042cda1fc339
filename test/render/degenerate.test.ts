import { expect, test } from 'vitest';
import { render } from '../../src/render/render';
import { RUNAWAYS } from '../fuzz/runaways';
import { sceneOf } from '../support/raster-scenes';
import { sceneFrom, traced } from '../support/scenes';

const SIZE = { width: 8, height: 6 };
const NFF = 'v from 0 -5 1 at 0 0 0 up 0 0 1 angle 30 hither .1 f 1 1 1 1 0 0 0 1 s 0 0 0 1';

test.each([
  ['position', [Number.NaN, 0, 0]],
  ['forward', [0, 0, 0]],
  ['right', [1e300, 0, 0]],
  ['up', [0, 0, 0]],
  ['nearDistance', Number.NaN],
  ['lens', { halfSide: Number.NaN, focusDistance: 1 }],
])('a camera whose %s is %j is refused', async (field, vector) => {
  const scene = await sceneFrom('a.nff', NFF, { viewport: SIZE });
  await expect(render({ ...scene, camera: { ...scene.camera, [field]: vector } })).rejects.toThrow(/camera/);
});

test('a lens that is sharp at no distance is refused', async () => {
  await expect(traced('a.dat', 'e 0 0 200 0 0 -400 0 1 0 F 1 0', SIZE)).rejects.toThrow(/focal distance/);
});

test('a light that is too far away to calculate with is refused by its number', async () => {
  await expect(traced('a.nff', `${NFF} l 0 -9 0 l 0 -1e300 0`, SIZE)).rejects.toThrow(/^light 2 /);
});

test('a polygon whose area overflows leaves the rest of the picture as it was', async () => {
  const huge = 'p 4 -2 -2 -1 2 1e300 1e300 1e300 1e300 1e300 1e300 2 -1';
  const [plain, marred] = await Promise.all(
    [NFF, `${NFF} ${huge}`].map((text) => traced('a.nff', text, SIZE)),
  );
  expect(marred.picture).toEqual(plain.picture);
});

test.each(['trace', 'zbuffer'])('%s refuses copies that double in one place', async (renderer) => {
  await expect(traced('a.ray', RUNAWAYS['lists.ray'], SIZE, { renderer })).rejects.toThrow(
    /limit of (5000000|250000) others/,
  );
});

async function remarksOn(fileName, text, options = {}) {
  const remarks = [];
  await traced(fileName, text, SIZE, { notify: (remark) => remarks.push(remark), ...options });
  return remarks;
}

const LIT = 'camera { location -3 * z } light_source { -9 * z, 1 } #default { pigment { rgb 1 } }';

test.each(['trace', 'zbuffer', 'painter'])('%s tells of colours that are not numbers', async (renderer) => {
  const remarks = await remarksOn(
    'a.pov',
    `${LIT} sphere { 0, 1 pigment { rgb 1e300 } finish { ambient 0 } }`,
    {
      renderer,
    },
  );
  expect(remarks).toEqual([expect.stringContaining('not a number')]);
});

test.each([
  ['a.pov', `${LIT} sphere { 0, 0 }`],
  ['a.pov', `${LIT} triangle { 0, x, 2 * x }`],
  ['a.dat', 'e 0 0 200 0 0 -400 0 1 0 L 1 1 1 0 0 200 0 0 s 0 0 0 1 0 0 0 0 0 0 1 1 1 0 0 0 60'],
])('a picture that comes out all black is remarked on: %s %s', async (fileName, text) => {
  expect(await remarksOn(fileName, text)).toEqual([expect.stringContaining('all black')]);
});

test('a picture with something in it, or a black strip of one, gets no remark', async () => {
  const scene = `${LIT} sphere { 0, 1 }`;
  expect(await remarksOn('a.pov', scene)).toEqual([]);
  expect(await remarksOn('a.pov', scene, { lines: [{ first: 0, end: 1 }] })).toEqual([]);
});

test('a camera that is too far away to orbit is refused', async () => {
  const far = NFF.replace(/from.*angle/, 'from 0 -5 1e160 at 1e160 1e160 1e160 up 1e160 1e160 1 angle');
  const scene = await sceneFrom('a.nff', far, { viewport: SIZE, staging: { orbit: { yaw: 30, pitch: 10 } } });
  await expect(render(scene)).rejects.toThrow(/camera/);
});

const BALL = { kind: 'sphere', center: [0, 0, 0], radius: 1 };
const NAN = Number.NaN;
const scaling = (factor) => [factor, 0, 0, 0, 0, factor, 0, 0, 0, 0, factor, 0, 0, 0, 0, 1];

async function drawn(shapes, changes = {}, options = {}) {
  const remarks = [];
  const scene = sceneOf(shapes, { size: SIZE, background: [0, 0, 1], ...changes });
  const { picture } = await render(scene, {
    threads: 1,
    notify: (remark) => remarks.push(remark),
    ...options,
  });
  return { picture, remarks };
}

test.each([
  ['(sphere) has NaN in its radius', { ...BALL, radius: NAN }],
  ['(sphere) has NaN in its center', { kind: 'solid', shapes: [{ ...BALL, center: [0, NAN, 0] }] }],
  [
    '(cone) has NaN in its apex',
    { kind: 'cone', base: [0, 0, 0], apex: [NAN, 0, 0], baseRadius: 1, apexRadius: 1 },
  ],
  [
    '(instance) has NaN in its worldFromObject',
    { kind: 'instance', shapes: [BALL], worldFromObject: scaling(NAN) },
  ],
  [
    '(mesh) has NaN in its positions',
    { kind: 'mesh', positions: Float32Array.of(0, 0, 0, 1, 0, 0, 0, NAN, 0) },
  ],
  [
    '(lathe) has NaN in its profile',
    {
      kind: 'lathe',
      profile: [
        [
          [1, 0],
          [1, NAN],
        ],
      ],
    },
  ],
  ['(blob) has NaN in its balls', { kind: 'blob', threshold: 0.5, balls: [{ ...BALL, strength: NAN }] }],
  ['(algebraic) has NaN in its terms', { kind: 'algebraic', terms: [{ factor: NAN, powers: [2, 0, 0] }] }],
  ['(plane) has a normal of no length', { kind: 'plane', point: [0, 0, 0], normal: [0, 0, 0] }],
  [
    '(torus) has an axis of no length',
    { kind: 'torus', center: [0, 0, 0], axis: [0, 0, 0], ringRadius: 2, tubeRadius: 1 },
  ],
])('the user is told once that a shape %s, and the rest is drawn', async (fault, shape) => {
  const { picture, remarks } = await drawn([shape, BALL, { ...shape }]);
  expect(remarks).toEqual([expect.stringContaining(fault)]);
  expect(picture).toEqual((await drawn([BALL])).picture);
});

test('normals that are not numbers do no harm, and get no remark', async () => {
  const plain = { kind: 'mesh', positions: [-4, -4, 0, 4, -4, 0, 0, 4, 0] };
  expect(await drawn([{ ...plain, normals: Array(9).fill(NAN) }])).toEqual(await drawn([plain]));
});

test.each([3, -1, 9e7])('a mesh of three vertices whose index is %d is refused', async (index) => {
  const mesh = { kind: 'mesh', positions: [0, 0, 0, 1, 0, 0, 0, 1, 0], indices: [0, 1, index] };
  await expect(drawn([mesh])).rejects.toThrow(/3 vertices, and an index/);
});

test.each(['trace', 'zbuffer'])('%s tells of a background that is not a number', async (renderer) => {
  const { remarks } = await drawn([], { background: [NAN, 0, 1] }, { renderer });
  expect(remarks).toEqual([expect.stringContaining('not a number')]);
});

test('lines that are not numbers are refused', async () => {
  await expect(drawn([BALL], {}, { lines: [{ first: 0, end: NAN }] })).rejects.toThrow(/cannot be traced/);
});

test("a blob's ball that is scaled to nothing is not drawn", async () => {
  const ball = { center: [0, 0, 0], radius: 6, strength: 1, blobFromBall: scaling(0) };
  expect(await drawn([{ kind: 'blob', threshold: 0.1, balls: [ball] }])).toEqual(await drawn([]));
});
