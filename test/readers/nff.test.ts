import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../src/package-path';
import { render } from '../../src/render/render';
import { scale } from '../../src/scene/vector';
import { identicalShare, pixelAt, psnr } from '../support/pictures';
import { errorFrom, savedForms, sceneFrom, traced } from '../support/scenes';

const SAMPLE = readFileSync(packagePath('samples', 'cones.nff'), 'utf8');
const view = (rest = 'angle 1 hither 0.1') => `v from 0 0 10 at 0 0 0 up 0 1 0 ${rest} resolution 9 9\n`;
const square = (z, side = 5) =>
  `p 4 ${-side} ${-side} ${z} ${side} ${-side} ${z} ${side} ${side} ${z} ${-side} ${side} ${z}\n`;
const RED = 'f 1 0 0 1 0 1 0 1\n';
const BACKWARDS = 'p 3  -5 -5 0  0 5 0  5 -5 0\n';

async function seen(text, options = {}, start = view()) {
  const { picture } = await traced('s.nff', start + text, undefined, { samples: 1, ...options });
  return pixelAt(picture, 4, 4).map((byte) => (byte + 0.5) / 256);
}
const about = (...rgb) => rgb.map((value) => expect.closeTo(value, 2));

describe('syntax', () => {
  test.each(Object.entries({ ...savedForms(SAMPLE), capitals: SAMPLE.toUpperCase() }))(
    'a file saved with %s is the same scene',
    async (_, text) => expect(await sceneFrom('s.nff', text)).toEqual(await sceneFrom('s.nff', SAMPLE)),
  );

  test.each([
    [`${view()}f 1 0 0 1 0 1 0\ns 0 0 0 1`, "2:1: expected 8 numbers after 'f', but found 7"],
    [`${view()}s 0 0 0`, "2:8: expected the sphere's radius, but found the end of the file"],
    [`${view()}p 2 0 0 0 1 1 1`, '2:3: expected the number of corners to be at least 3'],
    [`${view()}c 0 0 0 1  0 0 1 -1`, "2:18: expected the radius of the cone's apex to be of the same sign"],
    [`${view()}tess 4`, "2:1: expected one of the entities v, b, l, f, c, s, p and pp, but found 'tess'"],
    ['v from 0 0 1 at 0 0 0 angle 40\ns 0 0 0 1', "2:1: expected the view's 'up'"],
    ['v from 0 0 1 at 0 0 0 up 0 0 1 angle 40', "1:1: the view's 'from' and 'at' must differ"],
    ['s 0 0 0 1', "1:10: expected a view, the entity 'v'"],
    ['nff\nversion 2.0\n', "1:1: this is Sense8's WorldToolKit NFF"],
    ['// a cube\nnff\nversion 2.1\n', "1:1: this is Sense8's WorldToolKit NFF"],
  ])('%j is refused with its place', async (text, message) => {
    expect(await errorFrom('s.nff', text)).toContain(`SceneError: s.nff:${message}`);
  });
});

test('equal fills share one material, and unequal ones do not', async () => {
  const { shapes } = await sceneFrom(
    's.nff',
    view() + [RED, 'f 0 1 0 1 0 1 0 1\n', RED].map((fill) => `${fill}s 0 0 0 1\n`).join(''),
  );
  expect(shapes[2].material).toBe(shapes[0].material);
  expect(shapes[1].material.diffuse).toEqual([0, 1, 0]);
});

describe('the view', () => {
  test('the angle runs from the centre of the first pixel row to the centre of the last', async () => {
    const dots = `l 0 0 10\n${RED}s 0 10 0 .01\ns 10 -10 0 .01\n`;
    const { picture, rays } = await traced('s.nff', view('angle 90') + dots, undefined, { samples: 1 });
    expect([pixelAt(picture, 4, 0)[0], pixelAt(picture, 8, 8)[0], rays.eyeHit]).toEqual([255, 255, 2]);
  });

  test('a ball is round on a screen with wide pixels, and nothing framed is lost', async () => {
    const text = `v from 0 0 10 at 0 0 0 up 0 1 0 angle 12 resolution 512 512\n${RED}s 0 0 0 1`;
    const { picture } = await traced(
      's.nff',
      text,
      { width: 320, height: 400, pixelAspect: 44 / 26 },
      { samples: 1 },
    );
    const count = (length, at) => Array.from({ length }, (_, i) => at(i)[0]).filter((red) => red > 0).length;
    const [across, down] = [
      count(320, (x) => pixelAt(picture, x, 200)),
      count(400, (y) => pixelAt(picture, 160, y)),
    ];
    expect((across * 44) / 26 / down).toBeCloseTo(1, 2);
    expect(down).toBe(382);
  });

  test('what is nearer than hither is not seen', async () => {
    const text = `b 0 1 0\nl 0 0 20\n${RED}${square(8)}`;
    expect(await seen(text, {}, view('angle 1 hither 1.9'))).toEqual(about(1, 0, 0));
    expect(await seen(text, {}, view('angle 1 hither 2.1'))).toEqual(about(0, 1, 0));
  });
});

describe('sides', () => {
  const LIT = 'b 0 1 0\nl 0 0 10\n';

  test('an opaque polygon has one side, unless all are asked for', async () => {
    expect(await seen(LIT + RED + BACKWARDS)).toEqual(about(0, 1, 0));
    expect(await seen(LIT + RED + BACKWARDS, { twoSided: true })).toEqual(about(1, 0, 0));
  });

  test('patches and transmitting shapes have two', async () => {
    expect(await seen(`${LIT}${RED}pp 3 -5 -5 0 0 0 -1  0 5 0 0 0 -1  5 -5 0 0 0 -1`)).toEqual(
      about(1, 0, 0),
    );
    expect(await seen(`${LIT}f 1 0 0 1 0 1 .5 1\n${BACKWARDS}`)).toEqual(about(1, 0.5, 0));
  });

  test('a negative radius shows only the inside, and lets light in', async () => {
    expect(await seen(`${LIT}${RED}s 0 0 0 -3`)).toEqual(about(1, 0, 0));
    expect(await seen(`${LIT}${RED}s 0 0 0 -3\nf 0 0 1 1 0 1 0 1\ns 0 0 0 1`)).toEqual(about(0, 0, 1));
  });
});

describe('light', () => {
  test('each of n lights, and the ambient light, has √n / 2n, unless it has a colour', async () => {
    expect(await seen(`${'l 0 8 6\n'.repeat(4)}${RED}${square(0)}`)).toEqual(
      about(0.25 + 4 * 0.25 * 0.6, 0, 0),
    );
    expect(await seen(`l 0 8 6 .5 0 0\nf 1 1 1 1 0 1 0 1\n${square(0)}`)).toEqual(about(0.8, 0.5, 0.5));
  });

  test.each([1, 3.0827, 20])('Ks weighs the mirror image and a highlight of power %d', async (shine) => {
    const highlight = 0.5 * 0.8 ** shine;
    const text = `b 0 0 .4\nl 0 6 8 1 1 1\nf 0 0 0 0 .5 ${shine} 0 1\n${square(0)}`;
    expect(await seen(text)).toEqual(about(highlight, highlight, highlight + 0.2));
  });

  test('light is dimmed by T at each surface that it crosses, and once along a shared edge', async () => {
    const floor = `l 0 8 6\n${RED}${square(0)}f 1 1 1 0 0 1 .5 1.5\n`;
    expect(await seen(`${floor}s 0 4 3 1`)).toEqual(about(0.5 + 0.3 * 0.25, 0, 0));
    expect(await seen(`${floor}p 3 0 3 3  0 5 3  1 4 3\np 3 0 5 3  0 3 3  -1 4 3`)).toEqual(
      about(0.5 + 0.3 * 0.5, 0, 0),
    );
  });

  test("a ray bends by Snell's law", async () => {
    // It meets the glass at 45°, and goes on 10 units to a dot.
    const bend = Math.PI / 4 - Math.asin(Math.SQRT1_2 / 1.5);
    const dot = `${RED}s 0 ${-10 * Math.sin(bend)} ${-10 * Math.cos(bend)} .01\n`;
    const glass = 'f 0 0 0 0 0 1 1 1.5\np 3  -5 -2 2  5 -2 2  0 2 -2\n';
    expect(await seen(`l 0 0 10 0 0 0\n${dot}${glass}`)).toEqual(about(0.5, 0, 0));
  });
});

test.each([1e-3, 1e4])('a scene scaled by %d gives the same picture', async (factor) => {
  const scene = await sceneFrom('s.nff', SAMPLE, { viewport: { width: 240, height: 180 } });
  const lengths = [
    'center',
    'radius',
    'base',
    'baseRadius',
    'apex',
    'apexRadius',
    'positions',
    'position',
    'nearDistance',
  ];
  const scaled = (item) => {
    const entries = lengths
      .filter((key) => key in item)
      .map((key) => [key, item[key].map?.((x) => x * factor) ?? item[key] * factor]);
    return { ...item, ...Object.fromEntries(entries) };
  };
  const other = {
    ...scene,
    camera: scaled(scene.camera),
    shapes: scene.shapes.map(scaled),
    lights: scene.lights.map(scaled),
  };
  expect(other.camera.position).toEqual(scale(scene.camera.position, factor));
  const [a, b] = [(await render(scene)).picture, (await render(other)).picture];
  expect(identicalShare(a, b)).toBeGreaterThan(0.9999);
  expect(psnr(a, b)).toBeGreaterThan(70);
});
