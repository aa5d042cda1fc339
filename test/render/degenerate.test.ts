import { expect, test } from 'vitest';
import { render } from '../../src/render/render';
import { RUNAWAYS } from '../fuzz/runaways';
import { sceneFrom, traced } from '../support/scenes';

const SIZE = { width: 8, height: 6 };
const NFF = 'v from 0 -5 1 at 0 0 0 up 0 0 1 angle 30 hither .1 f 1 1 1 1 0 0 0 1 s 0 0 0 1';

test.each([
  ['position', [Number.NaN, 0, 0]],
  ['forward', [0, 0, 0]],
  ['right', [1e300, 0, 0]],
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
  await expect(
    traced('a.ray', RUNAWAYS['lists.ray'], { width: 32, height: 32 }, { renderer }),
  ).rejects.toThrow(/limit of 5000000 others/);
});
