import { expect, test } from 'vitest';
import { sceneFrom } from '../../../support/scenes';

async function said(text) {
  const lines = [];
  const scene = `#version 3.7; #declare Big = 1e300 * 1e300; box { 0, 1 }\n${text}`;
  await sceneFrom('a.pov', scene, { notify: (line) => lines.push(line) });
  return lines;
}

test.each([
  ['sphere { 0, 0 }', 'no radius'],
  ['sphere { <Big - Big, 0, 0>, 1 }', 'not finite'],
  ['cylinder { 0, y, 0 }', 'no radius'],
  ['torus { 1, 0 }', 'no radius'],
  ['disc { 0, z, 1, 2 }', 'no area'],
  ['disc { 0, 0, 1 }', 'a normal with no length'],
  ['plane { y, Big }', 'not finite'],
  ['box { 0, x }', 'no area'],
  ['triangle { 0, x, 2 * x }', 'no area'],
  ['mesh { triangle { 0, x, y } smooth_triangle { 0, z, x, z, x, z } }', 'no area'],
  ['mesh2 { vertex_vectors { 3, 0, x, y } face_indices { 2, <0, 1, 2>, <0, 1, 1> } }', 'no area'],
  ['polygon { 4, 0, x, 2 * x, 0 }', 'no area'],
  ['quadric { 0, 0, 0, 1 }', 'no term'],
  ['polynomial { 2 }', 'no term'],
  ['blob { sphere { 0, 0, 1 } sphere { 0, 1, 0 } }', 'no component'],
  ['lathe { 2, <0, 0>, <0, 1> }', 'no radius'],
  ['sphere_sweep { linear_spline 2, 0, 0, x, 0 }', 'no radius'],
  ['isosurface { function { x } contained_by { sphere { 0, 0 } } }', 'no radius'],
  ['sphere { 0, 1 scale 2 * x }', 'a scale of 0 is taken as 1'],
])('%s gets one remark, with its line', async (object, flaw) => {
  expect(await said(object)).toEqual([expect.stringMatching(`^a.pov:2:\\d+: .*${flaw}`)]);
});

test('shapes that are thin, tiny or pointed get none', async () => {
  const text = `box { 0, x + y } cone { 0, 1, y, 0 } torus { 0, 1 } sphere { 0, -1e-9 } disc { 0, z, 2, 1 }
    triangle { 0, 1e-9 * x, 1e-9 * y } polygon { 5, 0, x + y, x, y, 0 }`;
  expect(await said(text)).toEqual([]);
});

test('flaws of one kind are counted, even after more lines than are shown', async () => {
  const lines = await said('#for (I, 1, 3000) #debug "a\\n" triangle { 0, x, x } #end');
  expect(lines.filter((line) => line.includes('triangle'))).toEqual([
    'a.pov:2:51: this triangle has no area, so it cannot be seen (and 2999 more like it)',
  ]);
});
