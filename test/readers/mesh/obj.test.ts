import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readObj } from '../../../src/readers/mesh/obj';
import { areaOf, areaVector, cornerValues, near, readWith, trianglesOf } from '../../support/models';

const TRIANGLE = 'v 0 0 0\nv 1 0 0\nv 0 1 0\n';
const read = (text) => readWith(readObj, text);

/** Two faces that meet along the y axis, bent by an angle. The first is flat on z = 0. */
function hinge(degrees, first = '', second = '') {
  const angle = (degrees * Math.PI) / 180;
  return `${TRIANGLE}v ${-Math.cos(angle)} 0 ${Math.sin(angle)}\n${first}\nf 1 2 3\n${second}\nf 1 3 4`;
}

async function firstNormal(text) {
  const [mesh] = (await read(text)).shapes;
  return cornerValues(mesh, mesh.normals, 3)[0];
}

test('negative indices count back from the vertices read so far', async () => {
  const model = await read(`${TRIANGLE}f -3 -2 -1\nv 0 0 5\nv 1 0 5\nv 0 1 5\nf -3 -2 -1\nv 9 9 9`);
  expect(trianglesOf(model).map((corners) => corners.map((corner) => corner[2]))).toEqual([
    [0, 0, 0],
    [5, 5, 5],
  ]);
});

test('a concave face is covered exactly, by triangles that keep its winding', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 4, maxLength: 30 }),
      async (radii) => {
        const step = (2 * Math.PI) / radii.length;
        const vertices = radii.map(
          (radius, i) => `v ${radius * Math.cos(i * step)} ${radius * Math.sin(i * step)} 2\n`,
        );
        const model = await read(`${vertices.join('')}f ${radii.map((_, i) => i + 1).join(' ')}`);
        const area = radii.reduce(
          (sum, radius, i) => sum + (radius * radii.at(i - 1) * Math.sin(step)) / 2,
          0,
        );
        expect(areaOf(model)).toBeCloseTo(area, 6);
        expect(trianglesOf(model).every((corners) => areaVector(corners)[2] > -1e-9)).toBe(true);
      },
    ),
  );
});

test('corners pick their own coordinates and normals, and v is turned to run downwards', async () => {
  const [mesh] = (await read(`${TRIANGLE}vt 0.25 0.25\nvt 1\nvn 0 3 4\nf 1/1/1 2//1 3/2`)).shapes;
  expect(cornerValues(mesh, mesh.uvSets[0], 2)).toEqual([
    [0.25, 0.75],
    [0, 1],
    [1, 1],
  ]);
  expect(cornerValues(mesh, mesh.normals, 3)).toEqual(
    near([
      [0, 0.6, 0.8],
      [0, 0.6, 0.8],
      [0, 0, 1],
    ]),
  );
});

test('a gentle bend is smoothed, and a sharp one is a crease', async () => {
  expect(await firstNormal(hinge(30))).toEqual(near([Math.sin(Math.PI / 12), 0, Math.cos(Math.PI / 12)]));
  expect(await firstNormal(hinge(45))).toEqual(near([0, 0, 1]));
});

test('smoothing groups overrule the angle', async () => {
  expect(await firstNormal(hinge(90, 's 1'))).toEqual(near([Math.SQRT1_2, 0, Math.SQRT1_2]));
  expect(await firstNormal(hinge(10, 's 1', 's 2'))).toEqual(near([0, 0, 1]));
  expect(await firstNormal(hinge(10, 's off'))).toEqual(near([0, 0, 1]));
});

test.each(['0 0 0', 'nan -nan nan', '-1.#IND00 -1.#IND00 -1.#IND00'])(
  'the normal %s is made again',
  async (normal) => {
    expect(await firstNormal(`${TRIANGLE}vn ${normal}\nf 1//1 2//1 3//1`)).toEqual([0, 0, 1]);
  },
);

test.each(['1 0.5 0', '255 127.5 0'])('the vertex colour %s is sRGB, on a white material', async (color) => {
  const [mesh] = (await read(`v 0 0 0 1\nv 1 0 0 ${color}\nv 0 1 0\nf 1 2 3`)).shapes;
  expect(cornerValues(mesh, mesh.colors, 4)).toEqual(
    near([
      [1, 1, 1, 1],
      [1, 0.21404, 0, 1],
      [1, 1, 1, 1],
    ]),
  );
  expect(mesh.material.baseColor).toEqual([1, 1, 1]);
});

test('a file as users save it reads as a clean one does', async () => {
  const clean = `${TRIANGLE}g a b\nf 1 \\\n2 3 # the face\n`;
  const expected = await read(`${TRIANGLE}f 1 2 3`);
  for (const text of [
    clean.replaceAll('\n', '\r\n'),
    clean.replaceAll('\n', '\r'),
    `\ufeff${clean}\x1a\0\0`,
    clean.toUpperCase(),
    clean.replaceAll(' ', '\t '),
  ])
    expect(await read(text)).toEqual(expected);
});

test('what is not drawn is named once, with its place', async () => {
  expect((await read(`${TRIANGLE}f 1 2 3\nl 1 2\np 1\nsurf 0 1\ncsh ls\nv 1 2 3+e2`)).notes).toEqual([
    'model:5:1: points and lines are not drawn',
    'model:7:1: free-form curves and surfaces are not drawn',
    "model:8:1: the statement 'csh' is not supported, and is left out",
    'model:9:8: the rest of this line is not understood, and is left out',
  ]);
});

test.each([
  ['f 1 2 4', "model:4:7: expected a vertex number from 1 to 3, but found '4'"],
  ['f 1 2 -4', 'model:4:7: expected a vertex number'],
  ['f 0 1 2', 'model:4:3: expected a vertex number'],
  ['vt 0 0\nf 1/1 2/2 3/1', "model:5:9: expected a texture vertex's number from 1 to 1"],
  ['v 1 2\nv 1 2 3', 'model:4:6: expected a coordinate, but the line ends'],
  ['v 1 2 nan', 'model:4:7: expected a coordinate of a usable size'],
  ['v 1 2 1.#INF', 'model:4:7: expected a coordinate of a usable size'],
  ['v 1,5 2,5 3,5', "model:4:4: expected a coordinate, but found ',5'"],
  [`f${' 1'.repeat(10_001)}`, 'model:4:1: this face is past the limit of 10000 corners'],
  ['l 1 2', 'model: the model has no surfaces to draw'],
  ['f 1 1 2', 'none of its faces has any area'],
])('bad input %# is refused', async (text, message) => {
  await expect(read(TRIANGLE + text)).rejects.toThrow(message);
});
