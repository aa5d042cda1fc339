import { expect, test } from 'vitest';
import { errorFrom, sceneFrom } from '../../../support/scenes';
import { printed, SCENE, shown, traced } from './tracing';

const shapesOf = async (text) => (await sceneFrom(SCENE, `#version 3.7;\n${text}`)).shapes;
const kindsOf = async (text) => (await shapesOf(text)).map(({ kind }) => kind);
const near = (vector) => vector.map((value) => expect.closeTo(value, 4));

test('a transform is worked into a shape wherever that is exact', async () => {
  const baked = `union { sphere { x, 1 } union { cylinder { 0, y, 1 scale <2, 5, 2> } torus { 2, 1 } } rotate 30 scale 2 }
    box { 0, 1 scale <1, 2, 3> rotate 90*y } plane { y, 0 rotate 10 } quadric { 1, 0, 0, -1 scale <1, 2, 3> }`;
  expect(await kindsOf(baked)).toEqual(['sphere', 'cone', 'torus', 'box', 'plane', 'quadric']);
  const placed = 'sphere { 0, 1 scale 2*x } box { 0, 1 rotate 30 } cylinder { 0, y, 1 scale 2*x }';
  expect(await kindsOf(placed)).toEqual(['instance', 'instance', 'instance']);
});

test('loose triangles are gathered into one mesh', async () => {
  const [mesh, ...others] = await shapesOf(
    '#for (I, 1, 50) object { triangle { x, y, z } translate I } #end',
  );
  expect([mesh.positions.length, others]).toEqual([450, []]);
});

test('a union may lie in a union, and a difference in a difference, thousands deep', async () => {
  const chain = (operation, first) =>
    `${first} #for (I, 1, 5000) #declare A = ${operation} { object { A } sphere { <I, 0, 0>, 0.25 } translate z } #end`;
  expect(await traced(chain('union', 'sphere { 0, 0.25 }'), [1, 5, 5000], [0, -1, 0])).toEqual([
    [1, 0.25, 5000],
    [0, 1, 0],
  ]);
  expect(await traced(chain('merge', 'sphere { 0, 0.25 }'), [1, 5, 5000], [0, -1, 0])).toEqual([
    [1, 0.25, 5000],
    [0, 1, 0],
  ]);
  expect(await traced(chain('difference', 'plane { y, 0 }'), [1, 5, 5000], [0, -1, 0])).toEqual([
    [1, -0.25, 5000],
    [0, 1, 0],
  ]);
});

test('an object that doubles forty times is shared, not copied', async () => {
  const doubled = `sphere { 0, 0.25 }
    #for (I, 0, 39) #declare A = union { object { A } object { A translate pow(2, div(I, 3)) * <(mod(I, 3) = 0), (mod(I, 3) = 1), (mod(I, 3) = 2)> } } #end`;
  expect(await traced(doubled, [1234, -5, 4321], [0, 1, 0])).toEqual([
    near([1234, -0.25, 4321]),
    near([0, -1, 0]),
  ]);
});

test('copies of a large mesh share its triangles', async () => {
  const shapes = await shapesOf(`#declare M = mesh { #for (I, 1, 3000) triangle { x, y, z * I } #end }
    object { M } object { M rotate 20 no_shadow }`);
  expect(shapes.map(({ kind }) => kind)).toEqual(['instance', 'instance']);
  expect(shapes[0].shapes).toBe(shapes[1].shapes);
});

test.each([
  [
    'planes',
    'intersection { plane { x + y, sqrt(2) } plane { -x, 0 } plane { -y, 0 } plane { z, 3 } plane { z, 1 inverse } }',
    [0, 0, 1],
    [2, 2, 3],
  ],
  [
    'a cylinder between planes',
    'intersection { quadric { <1, 0, 1>, 0, 0, -4 } plane { y, 1 } plane { -y, 0 } translate x }',
    [-1, 0, -2],
    [3, 1, 2],
  ],
  [
    'a clipped cone',
    'quadric { <1, -1, 1>, 0, 0, 0 clipped_by { plane { y, 2 } plane { -y, 0 } } }',
    [-2, 0, -2],
    [2, 2, 2],
  ],
  [
    'an endless shape and its bounded_by',
    'union { polynomial { 2, xyz(2, 0, 0): 1 } bounded_by { box { -1, 2 } } }',
    [-1, -1, -1],
    [2, 2, 2],
  ],
  ['what is left of a box', 'difference { box { 0, 1 } sphere { 0, 9 inverse } }', [0, 0, 0], [1, 1, 1]],
  ['a plane', 'plane { y, 0 }', [-1e10, -1e10, -1e10], [1e10, 1e10, 1e10]],
])('the extent of %s is known', async (_, object, min, max) => {
  expect(await printed(`#declare A = ${object} ${shown('min_extent(A)')} ${shown('max_extent(A)')}`)).toEqual(
    [near(min), near(max)],
  );
});

test('the extent of an image map is its size', async () => {
  const pigment = '#declare P = pigment { image_map { function 7, 5 { x } } }';
  expect(await printed(pigment + shown('max_extent(P)'))).toEqual([[7, 5, 0]]);
});

test('a cut flush with a face leaves no skin, and solids that touch merge without a wall', async () => {
  expect(
    (
      await traced('difference { box { -1, 1 } cylinder { 0, y, 0.5 } rotate 40*y }', [0.1, 5, 0], [0, -1, 0])
    )[0],
  ).toEqual([0.1, 0, 0]);
  expect((await traced('merge { box { 0, 1 } box { x, 1 + x } }', [0.5, 0.5, 0.5], [1, 0, 0]))[0]).toEqual([
    2, 0.5, 0.5,
  ]);
  expect((await traced('union { box { 0, 1 } box { x, 1 + x } }', [0.5, 0.5, 0.5], [1, 0, 0]))[0]).toEqual([
    1, 0.5, 0.5,
  ]);
});

test('a flat shape keeps what its clip leaves of it', async () => {
  const rays = Array.from({ length: 20 }, (_, i) =>
    shown(`trace(A, <${i / 7}, 3, -9>, <0.5 - ${i / 7}, -3, 9>)`),
  );
  const clipped =
    '#declare A = polygon { 4, <-3, -3>, <3, -3>, <0, 3>, <-3, -3> clipped_by { sphere { 0, 2 } } }';
  expect(await printed(clipped + rays.join(''))).toEqual(rays.map(() => near([0.5, 0, 0])));
});

test('an open cylinder cuts as a solid, a disc as a half-space, and a triangle has no inside', async () => {
  const inside = (object, point) => `#declare A = ${object} ${shown(`x * inside(A, <${point}>)`)}`;
  const answers = await printed(
    [
      inside('cylinder { 0, y, 1 open }', [0, 0.5, 0]),
      inside('union { disc { 0, y, 1 } sphere { 0, 1 } rotate 30*y }', [50, -50, 0]),
      inside('object { sphere { 0, 1 inverse } scale 2*x }', [50, 0, 0]),
      inside('difference { sphere { 0, 2 } triangle { x, y, z } }', [0, 0, 0]),
      inside('sphere { 0, 1 clipped_by { plane { y, 0 } } }', [0, 0.5, 0]),
    ].join('\n'),
  );
  expect(answers.map(([x]) => x)).toEqual([1, 1, 1, 1, 0]);
});

test('a blob of thousands of parts is met where its field says', async () => {
  const blob =
    'blob { threshold 0.25 #for (I, 0, 4999) sphere { <3 * mod(I, 100), 3 * div(I, 100), 0>, 1, 1 } #end }';
  expect(await traced(blob, [151.5, 90, 0], [1, 0, 0])).toEqual([
    near([153 - Math.SQRT1_2, 90, 0]),
    near([-1, 0, 0]),
  ]);
});

test.each([
  ['cylinder { x, x, 1 }', 'the two ends are in one place'],
  ['plane { 0, 1 }', 'the normal has no length'],
  ['poly { 99, <1> }', 'the order must be from 2 to 35'],
  ['polygon { 2, x, y }', 'a polygon has from 3'],
  ['mesh { }', 'expected a triangle'],
  [
    'mesh2 { vertex_vectors { 3, x, y, z } face_indices { 1, <0, 1, 3> } }',
    'index 3 is not in its list of 3',
  ],
  [
    'mesh2 { vertex_vectors { 3, x, y, z } face_indices { 1, <0, 1, 2>, 0 } }',
    'index 0 is not in its list of 0',
  ],
  [
    'mesh2 { vertex_vectors { 3, x, y, z } normal_vectors { 2, x, y } face_indices { 1, <0, 1, 2> } }',
    'needs normal_indices',
  ],
  ['mesh2 { vertex_vectors { 1e12, x } }', 'past the limit'],
  ['sphere { 0, 1 cutaway_textures }', 'is for intersections and differences'],
  ['sphere { 0, 1 radius 2 }', "expected an object modifier or '}'"],
])('%s is refused', async (text, message) => {
  expect(await errorFrom(SCENE, `#version 3.7; ${text}`)).toContain(message);
});
