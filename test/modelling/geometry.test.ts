import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as r from '../../src/index';
import { boundsOfShapes } from '../../src/scene/shape-bounds';
import { cross, dot } from '../../src/scene/vector';
import { tinyFont } from '../support/tiny-font';

function trianglesOf(patch) {
  return patch.geometry.facets().flatMap(({ positions, indices }) => {
    const corner = (i) => [0, 1, 2].map((axis) => positions[3 * (indices?.[i] ?? i) + axis]);
    const count = (indices?.length ?? positions.length / 3) / 3;
    return Array.from({ length: count }, (_, i) => [0, 1, 2].map((j) => corner(3 * i + j)));
  });
}

/** Right only if the facets are closed and run counter-clockwise from outside, since it is measured from afar. */
function volumeOf(patch) {
  const far = ([x, y, z]) => [x + 3, y - 5, z + 7];
  return trianglesOf(patch).reduce((sum, [a, b, c]) => sum + dot(far(a), cross(far(b), far(c))) / 6, 0);
}

const square = (half) => [
  [-half, -half],
  [half, -half],
  [half, half],
  [-half, half],
];
const circle = Array.from({ length: 97 }, (_, i) => [
  Math.cos(((i % 96) * Math.PI) / 48),
  Math.sin(((i % 96) * Math.PI) / 48),
  0,
]);
const { PI } = Math;

test.for([
  ['sphere', r.sphere({ radius: 2, segments: 96 }), (32 * PI) / 3],
  ['cylinder', r.cylinder({ height: 3, segments: 96 }), 3 * PI],
  ['cone', r.cone({ height: 3, segments: 96 }), PI],
  ['cone on its tip', r.cone({ radius: 0, topRadius: 1, height: 3, segments: 96 }), PI],
  ['box', r.box({ size: [1, 2, 3] }), 6],
  ['prism', r.prism({ sides: 8, height: 2 }), 4 * Math.SQRT2],
  ['torus', r.torus({ radius: 2, tubeRadius: 0.5, segments: 128 }), PI * PI],
  [
    'downward outline',
    r.revolve(
      [
        [0, 1],
        [1, 0],
        [0, 0],
      ],
      { segments: 96 },
    ),
    PI / 3,
  ],
  ['extrusion with a hole', r.extrude(square(2).reverse(), { holes: [square(1)], height: 2 }), 24],
  [
    'rod',
    r.tube(
      [
        [0, 0, 0],
        [1, 2, 2],
      ],
      { radius: 1, segments: 96 },
    ),
    3 * PI,
  ],
  ['ring', r.tube(circle, { radius: 0.5, segments: 96 }), (PI * PI) / 2],
])('a %s is closed, faces outwards and has its volume', ([, patch, volume]) => {
  expect(volumeOf(patch) / volume).toBeCloseTo(1, 2);
});

test('any star-shaped outline is extruded to its area times its height', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 3, maxLength: 20 }), (radii) => {
      const step = (2 * PI) / radii.length;
      const outline = radii.map((radius, i) => [radius * Math.cos(i * step), radius * Math.sin(i * step)]);
      const area = radii.reduce((sum, radius, i) => sum + (radius * radii.at(i - 1) * Math.sin(step)) / 2, 0);
      expect(volumeOf(r.extrude(outline, { height: 2 }))).toBeCloseTo(2 * area, 5);
    }),
  );
});

test('a Hermite curve with the tangents of a cubic is that cubic', () => {
  const points = r.hermite(
    [
      [0, 0],
      [1, 1],
      [2, 8],
    ],
    {
      tangents: [
        [1, 0],
        [1, 3],
        [1, 12],
      ],
      steps: 4,
    },
  );
  expect(points).toEqual(Array.from({ length: 9 }, (_, i) => [i / 4, (i / 4) ** 3]));
});

test.for([
  ['bezier', 0, 3],
  ['b-spline', 1, 2],
  ['catmull-rom', 0, 3],
])('a %s patch of a plane lies in it', ([basis, from, to]) => {
  const net = [0, 1, 2, 3].map((y) => [0, 1, 2, 3].map((x) => [x, y, x + 2 * y]));
  const corners = trianglesOf(r.splinePatch(net, { basis })).flat();
  for (const [x, y, z] of corners) expect(z).toBeCloseTo(x + 2 * y, 6);
  expect([Math.min(...corners.map(([x]) => x)), Math.max(...corners.map(([, y]) => y))]).toEqual([from, to]);
});

test('a height map lies as a map does, and a surface where its function says', () => {
  expect(
    trianglesOf(
      r.heightMap(
        [
          [0, 5],
          [0, 0],
        ],
        { size: [2, 4] },
      ),
    ).flat(),
  ).toContainEqual([1, 2, 5]);
  expect(trianglesOf(r.surface((x, y) => x * y, { u: [1, 2], v: [0, 3], columns: 1 })).flat()).toContainEqual(
    [2, 3, 6],
  );
});

test('transforms act in order, from the patch out to the collection, and leave the original alone', () => {
  const cube = r.box();
  const model = r.collection(r.group(cube.scale(2).move([3, 0, 0])).rotate('z', 90)).move([0, 0, 1]);
  const { min, max } = boundsOfShapes(r.buildScene(model).shapes);
  expect([...min, ...max].map(Math.round)).toEqual([-1, 2, 1, 1, 4, 3]);
  expect(boundsOfShapes(r.buildScene(cube).shapes).max).toEqual([0.5, 0.5, 1]);
});

test('text stands upright, in the built-in font and in a TrueType one', async () => {
  const { min, max } = boundsOfShapes(r.text('HH', { align: 'center', depth: 0.5 }).geometry.shapes);
  expect([...min, ...max]).toEqual([-0.55, 0, 0, 0.55, 0.5, 0.7].map((value) => expect.closeTo(value, 6)));
  for (let code = 33; code < 127; code++)
    expect(volumeOf(r.text(String.fromCharCode(code)))).toBeGreaterThan(0);
  const font = await r.loadFont(tinyFont());
  expect(volumeOf(r.text('A\r\nA', { font }))).toBeCloseTo(2 * Math.abs(volumeOf(r.text('A', { font }))), 9);
});

const triangle = [
  [0, 0, 0],
  [1, 0, 0],
  [0, 1, 0],
];

test.for([
  [() => r.sphere({ radius: Number.NaN }), 'sphere: radius must be a number above 0, not NaN'],
  [() => r.sphere(2), 'sphere: the options must be an object'],
  [() => r.patch(triangle, [[0, 1, 3]]), 'facets[0][2] must be the number of a vertex, from 0 to 2, not 3'],
  [() => r.patch(triangle, [[0, 1, 1]]), 'none of its facets has any area'],
  [() => r.box().rotate([0, 0, 0], 9), 'the axis must be a direction of some length'],
  [() => r.box().scale([1, 0, 1]), 'other than 0'],
  [() => r.box().move([1, 2]), '3 finite numbers'],
  [() => r.box().with({ colour: 1 }), "there is no option 'colour'"],
  [() => r.box().with({ color: 'red' }), "'#rrggbb'"],
  [() => r.box().with({ fill: [1, 2] }), '8 finite numbers'],
  [() => r.box().with({ texture: Promise.resolve() }), 'await loadTexture()'],
  [() => r.group(r.box(), undefined), 'group: member 1 must be a patch or a group'],
  [() => r.surface((u) => 1 / u), 'the value at (0, 0)'],
  [
    () =>
      r.heightMap([
        [0, 0],
        [0, 0, 0],
      ]),
    'heights[1] must be 2 long',
  ],
  [() => r.splinePatch([triangle, triangle]), 'not 2 rows of 3'],
  [() => r.extrude(square(1), { holes: [square(2)] }), 'holes[0] is not within'],
  [() => r.text('é'), 'the built-in font has no "é"'],
  [() => r.buildScene([], { camera: { position: [0, 0, 0] } }), 'the same point'],
  [() => r.buildScene([], { lights: [{}] }), 'lights[0] needs a position or a direction'],
])('bad argument %# is a ModelError that names its cause', ([call, message]) => {
  expect(call).toThrow(r.ModelError);
  expect(call).toThrow(message);
});

test('too many facets are refused before any is made', () => {
  expect(() => r.grid({ columns: 1e6 })).toThrow(r.LimitError);
});
