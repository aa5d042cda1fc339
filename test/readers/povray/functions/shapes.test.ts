import fc from 'fast-check';
import { expect, test } from 'vitest';
import { povrayValuesOf, valuesOf } from '../../../support/formulas';
import { needPrograms } from '../../../support/requirements';

const BALL = 'function { sqrt(x*x + y*y + z*z) - 1 }';
const ROOM = 'contained_by { box { -2, 2 } }';

/** Each ray's hit and normal, as six numbers. A miss gives zeros. */
async function hitsOn(object, rays, calculate = valuesOf) {
  const traces = rays.map(
    ([from, toward], i) =>
      `#declare N${i} = <0,0,0>; #declare P${i} = trace(O, <${from}>, <${toward}>, N${i});`,
  );
  const parts = rays.flatMap((_, i) =>
    ['P', 'N'].flatMap((name) => [...'xyz'].map((axis) => `${name}${i}.${axis}`)),
  );
  const values = await calculate(
    `#declare Noise = function { internal(76) } #declare O = ${object}\n${traces.join('\n')}`,
    parts,
  );
  return rays.map((_, i) => values.slice(6 * i, 6 * i + 6));
}

const near = (numbers, digits = 2) => numbers.map((value) => expect.closeTo(value, digits));
const hitOn = async (object, from, toward) => (await hitsOn(object, [[from, toward]]))[0];
const MISS = [0, 0, 0, 0, 0, 0];

const coordinate = fc.integer({ min: -1000, max: 1000 }).map((n) => n / 1000);
const RAYS = fc
  .sample(fc.tuple(coordinate, coordinate, coordinate, coordinate), { numRuns: 60, seed: 1 })
  .map(([a, b, c, d]) => [
    [3 * a, 5, 3 * b],
    [0.6 * c - 3 * a, -5, 0.6 * d - 3 * b],
  ]);

test.each([
  ['an isosurface', `isosurface { ${BALL} ${ROOM} }`, 2],
  [
    'a threshold',
    'isosurface { function { x*x + y*y + z*z } threshold 1 max_gradient 4 contained_by { sphere { 0, 2 } } }',
    2,
  ],
  [
    'a scaled isosurface',
    'isosurface { function { sqrt(x*x + y*y + z*z) - 0.01 } accuracy 1e-5 contained_by { box { -0.02, 0.02 } } scale 100 }',
    2,
  ],
  ['a container', 'isosurface { function { -1 } contained_by { sphere { 0, 1 } } }', 6],
  [
    'a parametric surface',
    'parametric { function { cos(u)*sin(v) } function { sin(u)*sin(v) } function { cos(v) } <0, 0>, <2*pi, pi> precompute 10 x, y, z }',
    2,
  ],
])('%s can be a sphere', async (_, object, digits) => {
  const facing = (hit) => [...hit.slice(0, 3), Math.abs(hit[0] * hit[3] + hit[1] * hit[4] + hit[2] * hit[5])];
  const wanted = await hitsOn('sphere { 0, 1 }', RAYS);
  expect((await hitsOn(object, RAYS)).map(facing)).toEqual(wanted.map((hit) => near(facing(hit), digits)));
});

test('rays meet a noisy isosurface where they do in POV-Ray', async (context) => {
  needPrograms(context, 'povray');
  const object = `isosurface { function { y - Noise(4*x, 4*y, 4*z) + 0.2*sin(9*x) } max_gradient 8 accuracy 1e-4 ${ROOM} }`;
  const wanted = await hitsOn(object, RAYS, povrayValuesOf);
  expect(await hitsOn(object, RAYS)).toEqual(wanted.map((hit) => near(hit)));
});

test('the container caps the solid, from outside and from inside, unless it is open', async () => {
  const [closed, open] = ['', 'open'].map((item) => `isosurface { function { y } ${item} }`);
  expect(await hitOn(closed, [5, -0.5, 0], [-1, 0, 0])).toEqual(near([1, -0.5, 0, 1, 0, 0]));
  expect(await hitOn(closed, [0, -0.5, 0], [0, 0, -1])).toEqual(near([0, -0.5, -1, 0, 0, -1]));
  expect(await hitOn(open, [5, -0.5, 0], [-1, 0, 0])).toEqual(MISS);
  expect(await hitOn(open, [0.5, -5, 0], [0, 1, 0])).toEqual(near([0.5, 0, 0, 0, 1, 0]));
});

test('a ray that starts on the surface does not meet it there', async () => {
  const object = `isosurface { ${BALL} ${ROOM} }`;
  expect(await hitOn(object, [0.9999, 0, 0], [1, 0.1, 0])).toEqual(MISS);
  expect(await hitOn(object, [1.0001, 0, 0], [-1, 0, 0])).toEqual(near([-1, 0, 0, -1, 0, 0]));
});

test('an isosurface has an inside, and its far surfaces serve in a difference', async () => {
  const shells = `isosurface { function { cos(2*pi*x) } max_gradient 7 ${ROOM} }`;
  const points = ['<0.5,0,0>', '<1,0,0>', '<0.5,3,0>'].map((point) => `inside(O, ${point})`);
  expect(await valuesOf(`#declare O = ${shells}`, points)).toEqual([1, 0, 0]);
  const cut = `difference { ${shells} box { <-3,-3,-3>, <1,3,3> } }`;
  expect(await hitOn(cut, [-5, 0, 0], [1, 0, 0])).toEqual(near([1.25, 0, 0, -1, 0, 0]));
});

test('a max_gradient that is too low loses the surface, and evaluate finds it again', async () => {
  const shell = (items) =>
    `isosurface { function { 50*abs(sin(x)) - 0.5 } contained_by { box { <1,-1,-1>, <9,1,1> } } ${items} }`;
  expect((await hitOn(shell('max_gradient 0.1'), [0, 0, 0], [1, 0, 0]))[0]).not.toBeCloseTo(
    Math.PI - 0.01,
    2,
  );
  expect((await hitOn(shell('max_gradient 0.1 evaluate 1, 1.2, 0.9'), [0, 0, 0], [1, 0, 0]))[0]).toBeCloseTo(
    Math.PI - 0.01,
    3,
  );
});

test('a container clips a parametric surface', async () => {
  const sheet =
    'parametric { function { u }, function { 0 }, function { v } <-3, -3>, <3, 3> contained_by { sphere { 0, 2 } } }';
  expect((await hitOn(sheet, [1.9, 1, 0], [0, -1, 0])).slice(0, 3)).toEqual(near([1.9, 0, 0]));
  expect(await hitOn(sheet, [1.9, 1, 1.9], [0, -1, 0])).toEqual(MISS);
});

test('a search that would never end stops at a limit', async () => {
  const object = 'isosurface { function { 1e-9 + (x - x) } max_gradient 1e9 accuracy 1e-14 }';
  await expect(hitOn(object, [5, 0, 0], [-1, 0.01, 0])).rejects.toThrow(/limit of \d+ steps for one ray/);
});

test('pattern and pigment functions give their values while reading and in a shape', async () => {
  const scene = `#declare Ramp = function { pattern { gradient x scale 4 } }
    #declare Paint = function { pigment { gradient y color_map { [0 rgb 0] [1 rgbft <1, 2, 3, 0.4, 0.8>] } } }
    #declare O = isosurface { function { z - Ramp(x, 0, 0) - Paint(0, y, 0).blue + Paint(0, y, 0).filter } max_gradient 4 }`;
  const calls = [
    'Ramp(1, 0, 0)',
    'Paint(0, 0.5, 0).green',
    'Paint(0, 0.5, 0).transmit',
    'trace(O, <0.4, 0.25, 5>, -z).z',
  ];
  expect(await valuesOf(scene, calls)).toEqual(near([0.25, 1, 0.4, 0.75], 4));
});
