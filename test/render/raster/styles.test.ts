import { describe, expect, test } from 'vitest';
import { quantize } from '../../../src/quantize/quantize';
import { render } from '../../../src/render/render';
import { facetMesh } from '../../../src/scene/tessellate/grid';
import { BLACK, grey, WHITE } from '../../../src/scene/vector';
import { scanOut } from '../../../src/screen/scan-out';
import { identicalShare, pixelAt } from '../../support/pictures';
import { glowing, sceneOf } from '../../support/raster-scenes';

const BRICKS = [0xff, 0x80, 0x80, 0x80, 0xff, 0x08, 0x08, 0x08];

const quad = (left, right, z = 0) => [
  [left, -3, z],
  [right, -3, z],
  [right, 3, z],
  [left, 3, z],
];
const panels = (facetStyle, color = WHITE) => ({
  kind: 'mesh',
  ...facetMesh([quad(-3, 0), quad(0, 3)]),
  material: glowing(color),
  facetStyle,
});
const draw = async (shapes, renderer) => (await render(sceneOf(shapes), { renderer, threads: 1 })).picture;
const rowOf = (picture, y) => Array.from({ length: picture.width }, (_, x) => pixelAt(picture, x, y).join());
const placesOf = (row, color) => row.flatMap((own, x) => (own === color ? [x] : []));
/** Eight rows of eight pixels as bytes, with a bit for each black one. */
const patternIn = (picture) =>
  Array.from({ length: 8 }, (_, y) =>
    rowOf(picture, 40 + y)
      .slice(40, 48)
      .reduce((byte, color) => byte * 2 + Number(color === '0,0,0'), 0),
  );

describe.each(['trace', 'zbuffer', 'painter'])('%s', (renderer) => {
  test('frames each facet with one line of its own colour, and no diagonal', async () => {
    const picture = await draw([panels({ frame: [1, 0, 0] })], renderer);
    expect(placesOf(rowOf(picture, 40), '255,0,0')).toEqual([20, 49, 79]);
    expect(pixelAt(picture, 35, 40)).toEqual([255, 255, 255]);
  });

  test('draws no frame through or round what hides a facet', async () => {
    const cover = { kind: 'mesh', ...facetMesh([quad(-1, 1, 1)]), material: glowing([0, 1, 0]) };
    const picture = await draw([panels({ frame: [1, 0, 0] }), cover], renderer);
    expect(placesOf(rowOf(picture, 40), '255,0,0')).toEqual([20, 79]);
  });

  test('frames the facets of a sphere', async () => {
    const ball = {
      kind: 'sphere',
      center: BLACK,
      radius: 3,
      material: glowing(WHITE),
      facetStyle: { frame: [1, 0, 0] },
    };
    expect(placesOf(rowOf(await draw([ball], renderer), 46), '255,0,0').length).toBeGreaterThan(5);
  });

  test('fills with a pattern that is fixed to the screen, also through an instance', async () => {
    const worldFromObject = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0.33, 0.21, 0, 1];
    const instance = { kind: 'instance', shapes: [panels()], worldFromObject, facetStyle: { fill: BRICKS } };
    expect(patternIn(await draw([instance], renderer))).toEqual(BRICKS);
  });

  test('fades with distance', async () => {
    const distanceEffect = { color: BLACK, start: 6, end: 22 };
    expect(pixelAt(await draw([panels({ distanceEffect })], renderer), 35, 40)[0]).toBe(191);
  });
});

test('there are 65 grey levels, each with one more white pixel', async () => {
  for (let level = 0; level <= 64; level++) {
    const pattern = patternIn(await draw([panels({ fill: 'grey-levels' }, grey(level / 64))], 'painter'));
    expect(
      pattern
        .map((byte) => byte.toString(2))
        .join('')
        .replaceAll('0', '').length,
    ).toBe(64 - level);
    if (level === 32) expect(pattern.slice(0, 2)).toEqual([0x55, 0xaa]);
  }
});

test('patterns come through smoothing and a 1-bit screen unchanged', async () => {
  const ball = {
    kind: 'sphere',
    center: [0, 2, 3],
    radius: 1.5,
    facetStyle: { fill: 'grey-levels', frame: BLACK },
  };
  const scene = sceneOf([panels({ fill: BRICKS }), ball], { background: WHITE });
  const { picture } = await render(scene, { renderer: 'zbuffer', threads: 1 });
  const colors = { kind: 'fixed', palette: Uint8Array.of(255, 255, 255, 0, 0, 0) };
  expect(identicalShare(scanOut(quantize(picture, { mode: { machine: 'mac' }, colors })), picture)).toBe(1);
  const plain = sceneOf([panels({ fill: BRICKS })]);
  expect(patternIn((await render(plain, { renderer: 'zbuffer', smooth: 'all' })).picture)).toEqual(BRICKS);
});

test("a wireframe's lines have the frame's colour, and fade with distance", async () => {
  const facetStyle = { frame: [1, 0, 0], fill: BRICKS, distanceEffect: { color: BLACK, start: 6, end: 22 } };
  const row = rowOf(await draw([panels(facetStyle)], 'wireframe'), 40);
  expect(placesOf(row, '192,0,0')).toHaveLength(3);
  expect(placesOf(row, '0,0,0')).toHaveLength(97);
});

test('a style that means nothing is refused', async () => {
  await expect(draw([panels({ fill: [1, 2, 3] })], 'painter')).rejects.toThrow(/eight bytes/);
  const distanceEffect = { color: BLACK, start: 5, end: 5 };
  await expect(draw([panels({ distanceEffect })], 'painter')).rejects.toThrow(/must end farther/);
});
