import { expect, test } from 'vitest';
import { render } from '../../../../src/render/render';
import { pixelAt } from '../../../support/pictures';
import { sceneFrom } from '../../../support/scenes';
import { expectSeen, seen, sheet } from './pixels';

const WALL = sheet(0, 'pigment { rgb 1 } finish { ambient 0 diffuse .5 }');
const radiosity = (items = '') => `global_settings { radiosity { ${items} } }`;

const ROOM = `#version 3.6; ${radiosity('count 80 error_bound .6')}
  camera { location <0,2,-5> look_at y } background { rgb 1 }
  #default { pigment { rgb .8 } finish { ambient 0 diffuse .8 } }
  plane { y, 0 } sphere { <-1,1,0>, 1 finish { reflection .2 } } box { 0, <1,2,1> rotate 30*y translate x }
  light_source { <4,6,-3> rgb .3 area_light x, z, 3, 3 jitter }`;

const sceneOf = (text, width, height) => sceneFrom('a.pov', text, { viewport: { width, height } });

test.each([
  ['', [0.4, 0.2, 0]],
  ['brightness 2', [0.8, 0.4, 0]],
  ['max_sample .4', [0.2, 0.1, 0]],
  ['gray_threshold 1', 0.5 * (0.297 * 0.8 + 0.589 * 0.4)],
])('an even sky lights a wall by its diffuse share: %s', (items, expected) =>
  expectSeen(3.6, `${radiosity(items)} background { rgb <.8,.4,0> } ${WALL}`, expected),
);

test.each([1, 2, 4])('within a glowing ball, each of %s bounces adds half as much again', (bounces) =>
  expectSeen(
    3.6,
    `${radiosity(`count 1000 recursion_limit ${bounces}`)} sphere { 0, 20 pigment { rgb 1 } finish { ambient .4 diffuse .5 } }`,
    0.8 * (1 - 0.5 ** (bounces + 1)),
    0.01,
  ),
);

test('a lamp lights a wall by the square of its angular radius', () =>
  expectSeen(
    3.6,
    `${radiosity('count 2000')} ${WALL} sphere { -30*z, 15 pigment { rgb 1 } finish { ambient 4 diffuse 0 } }`,
    0.5,
    0.02,
  ));

test('it switches ambient light off from 3.7', async () => {
  const wall = radiosity() + sheet(0, 'pigment { rgb 1 } finish { ambient .5 }');
  await expectSeen(3.6, wall, 0.5);
  await expectSeen(3.7, wall, 0);
});

test('in 3.0 it needs --gi, and then tints the ambient light without changing its mean', async () => {
  const text = `${radiosity('gray_threshold 0')} background { rgb <.2,.1,0> } ${sheet(0, 'pigment { rgb 1 } finish { ambient .3 }')}`;
  await expectSeen(3.0, text, 0.3);
  const color = await seen(3.0, text, { staging: { gi: true } });
  for (const [channel, level] of [0.6, 0.3, 0].entries()) expect(color[channel]).toBeCloseTo(level, 2);
});

test('threads and strips do not change a byte', async () => {
  const scene = await sceneOf(ROOM, 64, 48);
  const { picture } = await render(scene, { threads: 1 });
  expect((await render(scene, { threads: 3 })).picture.rgb).toEqual(picture.rgb);
  const strip = await render(scene, { threads: 1, lines: [{ first: 29, end: 40 }] });
  const lines = ({ rgb }) => rgb.subarray(29 * 64 * 3, 40 * 64 * 3);
  expect(lines(strip.picture)).toEqual(lines(picture));
});

test('sixteen times the pixels take far less than sixteen times the rays', async () => {
  const raysAt = async (width, height) =>
    (await render(await sceneOf(ROOM, width, height), { threads: 1, samples: 1 })).rays.reflect;
  expect(await raysAt(640, 480)).toBeLessThan(6 * (await raysAt(160, 120)));
});

test('no daylight leaks under the thin walls of a closed room', async () => {
  const text = `#version 3.7; ${radiosity()} camera { location <0,1,-1.5> look_at <1,0,2> } background { rgb 1 }
    #default { pigment { rgb 1 } } plane { y, 0 } box { <-2,-1,-2>, <2.1,3,2.1> rotate 10*y }`;
  const { picture } = await render(await sceneOf(text, 120, 90), { threads: 1, samples: 1 });
  expect(Math.max(...picture.rgb)).toBe(0);
});

test('light changes smoothly across a floor', async () => {
  const { picture } = await render(await sceneOf(ROOM, 240, 180), { threads: 1, samples: 1 });
  const row = Array.from({ length: 240 }, (_, x) => pixelAt(picture, x, 175)[0]);
  expect(Math.max(...row.slice(1).map((level, x) => Math.abs(level - row[x])))).toBeLessThanOrEqual(2);
  expect(Math.max(...row) - Math.min(...row)).toBeGreaterThan(4);
});
