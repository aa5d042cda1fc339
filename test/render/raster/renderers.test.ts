import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../../src/package-path';
import { render } from '../../../src/render/render';
import { Studio } from '../../../src/render/studio';
import { aimCamera } from '../../../src/scene/camera';
import { DEFAULT_MATERIAL } from '../../../src/scene/material';
import { BLACK, grey, WHITE } from '../../../src/scene/vector';
import { blockPsnr, identicalShare, pixelAt } from '../../support/pictures';
import { glowing, knotMesh, objOf, sceneOf } from '../../support/raster-scenes';
import { sceneFrom } from '../../support/scenes';

const [RED, GREEN, LIT, DARK] = [
  [255, 0, 0],
  [0, 255, 0],
  [255, 255, 255],
  [0, 0, 0],
];
const [red, green, white] = [glowing([1, 0, 0]), glowing([0, 1, 0]), glowing(WHITE)];

const draw = async (scene, renderer, options = {}) =>
  (await render(scene, { renderer, threads: 1, ...options })).picture;
const polygon = (material, ...corners) => ({ kind: 'polygon', material, positions: corners.flat() });
const square = (material, half, z = 0) =>
  polygon(material, [-half, -half, z], [half, -half, z], [half, half, z], [-half, half, z]);
const colorsOf = ({ width, height, rgb }) =>
  new Set(Array.from({ length: width * height }, (_, i) => rgb.subarray(3 * i, 3 * i + 3).join()));
const litCount = ({ rgb }) => rgb.filter((byte, i) => i % 3 === 0 && byte > 0).length;
const sample = (name) =>
  sceneFrom(packagePath('samples', name), readFileSync(packagePath('samples', name)), {
    viewport: { width: 90, height: 70 },
  });

/** Each is the nearer on one side, and the green one's centre is the nearer. */
const CROSSING = [
  polygon(red, [-2.9, -1.9, 2], [2.9, -1.9, -2], [2.9, 1.9, -2], [-2.9, 1.9, 2]),
  polygon(green, [-2.9, -1.9, -1.9], [2.9, -1.9, 2.1], [2.9, 1.9, 2.1], [-2.9, 1.9, -1.9]),
];

const SHAPES = {
  sphere: { kind: 'sphere', center: [0.5, 0, 0], radius: 3 },
  cone: { kind: 'cone', base: [-1, -3, 0], baseRadius: 3, apex: [1, 3, 1], apexRadius: 0.7, isCapped: true },
  box: { kind: 'box', min: [1, 1, -4], max: [3.5, 3, 1] },
  torus: { kind: 'torus', center: [0, 0, 0], axis: [0.3, 1, 1], ringRadius: 3, tubeRadius: 0.9 },
  ring: {
    kind: 'ring',
    center: [0, 0, 0],
    u: [1, 0, 0],
    v: [0, 0.8, -0.4],
    innerRadius: 1.3,
    outerRadius: 4,
  },
  plane: { kind: 'plane', point: [0, -2, 0], normal: [0, 1, 0] },
  'concave polygon': polygon(undefined, [-4, -4, 0], [4, -4, 0], [4, 4, 0], [0, -1, 0], [-4, 4, 0]),
  blob: {
    kind: 'blob',
    threshold: 0.3,
    balls: [-1.7, 1.7].map((x) => ({ center: [x, x / 2, 0], radius: 3, strength: 1 })),
  },
  'box less a ball': {
    kind: 'combination',
    operation: 'difference',
    operands: [
      [{ kind: 'box', min: grey(-2), max: grey(2) }],
      [{ kind: 'sphere', center: BLACK, radius: 2.5 }],
    ],
  },
  'mirrored instance': {
    kind: 'instance',
    worldFromObject: [-2, 0, 0, 0, 0.5, 1, 0, 0, 0, 0, 1, 0, 0, 1, 0, 1],
    shapes: [{ kind: 'sphere', sides: 'front', center: [0.5, 0, 0], radius: 1.5 }],
  },
};

describe('the z-buffer', () => {
  test('shows the nearer of two crossing facets at each pixel', async () => {
    const picture = await draw(sceneOf(CROSSING), 'zbuffer');
    expect([pixelAt(picture, 35, 50), pixelAt(picture, 65, 50)]).toEqual([RED, GREEN]);
    expect(identicalShare(picture, await draw(sceneOf(CROSSING), 'trace'))).toBe(1);
  });

  test('agrees with the tracer on an opaque mesh, with highlights and shadows', async () => {
    const material = { ...DEFAULT_MATERIAL, highlight: 0.6, shininess: 20 };
    const scene = sceneOf([{ kind: 'mesh', ...knotMesh(90, 12), material }]);
    const traced = await draw(scene, 'trace');
    expect(blockPsnr(await draw(scene, 'zbuffer'), traced)).toBeGreaterThan(55);
    expect(blockPsnr(await draw(scene, 'zbuffer', { shadows: false }), traced)).toBeLessThan(35);
  });

  test('agrees with the tracer on a staged model, and more so with its soft light', async () => {
    const scene = await sceneFrom('knot.obj', objOf(knotMesh(90, 12)), {
      viewport: { width: 120, height: 100 },
    });
    const traced = await draw(scene, 'trace');
    expect(blockPsnr(await draw(scene, 'zbuffer'), traced)).toBeGreaterThan(30);
    expect(blockPsnr(await draw(scene, 'zbuffer', { samples: 4 }), traced)).toBeGreaterThan(42);
  });

  test.each(Object.keys(SHAPES))('draws a %s as the tracer does', async (name) => {
    const scene = sceneOf([SHAPES[name]]);
    const traced = await draw(scene, 'trace');
    expect(litCount(traced)).toBeGreaterThan(500);
    expect(blockPsnr(await draw(scene, 'zbuffer'), traced)).toBeGreaterThan(36);
  });

  test('covers what the tracer does with any triangles and any flat camera', async () => {
    const coordinate = fc.integer({ min: -1200, max: 1200 }).map((n) => n / 97 + Math.sin(n) / 100);
    const triangles = fc.array(fc.uniqueArray(coordinate, { minLength: 9, maxLength: 9 }), {
      minLength: 1,
      maxLength: 6,
    });
    const looks = fc.record({
      isParallel: fc.boolean(),
      nearDistance: fc.constantFrom(0, 7),
      isMirrored: fc.boolean(),
      sides: fc.constantFrom('front', 'back', 'both'),
    });
    await fc.assert(
      fc.asyncProperty(triangles, looks, async (all, { isMirrored, sides, ...changes }) => {
        const half = changes.isParallel ? 8 : 0.8;
        const camera = aimCamera([1, 2, 9], [-0.1, -0.3, -1], [0, 1, 0], {
          width: isMirrored ? -half : half,
          height: half,
        });
        const shapes = all.map((positions, i) => ({
          kind: 'mesh',
          positions,
          sides,
          material: glowing(grey((i + 1) / 7)),
        }));
        const scene = sceneOf(shapes, {
          size: { width: 40, height: 36 },
          camera: { ...camera, ...changes, axisPoint: [0.4, 0.55] },
        });
        expect(identicalShare(await draw(scene, 'zbuffer'), await draw(scene, 'trace'))).toBe(1);
      }),
      { numRuns: 60 },
    );
  });

  test('shows what is behind glass unbent, and dims its shadow', async () => {
    const glass = {
      ...glowing(BLACK),
      transmission: grey(0.5),
      shadowTransmission: grey(0.5),
      refractiveIndex: 1.6,
    };
    const wall = square({ ...DEFAULT_MATERIAL, diffuse: WHITE }, 9, -2);
    const lights = [{ kind: 'directional', color: WHITE, direction: [1, 0, 1] }];
    const ball = { kind: 'sphere', center: [0, 0, 2], radius: 1.5, material: glass };
    const scene = sceneOf([wall, ball, square(red, 0.4, -1.9)], { lights, ambientLight: BLACK });
    const picture = await draw(scene, 'zbuffer');
    const [lit] = pixelAt(picture, 90, 50);
    expect(pixelAt(picture, 17, 50)[0]).toBe(Math.floor(lit / 4));
    expect(pixelAt(picture, 52, 50)).toEqual([64, 0, 0]);
    expect(pixelAt(picture, 54, 50)[1]).toBe(Math.floor(lit / 4));
  });

  test('mirrors the background and no shapes', async () => {
    const mirror = square({ ...glowing(BLACK), reflection: 1 }, 3);
    const scene = sceneOf([mirror, square(red, 30, 11)], { background: [0, 1, 0] });
    expect(pixelAt(await draw(scene, 'trace'), 50, 50)).toEqual(RED);
    const { picture, rays } = await render(scene, { renderer: 'zbuffer' });
    expect([pixelAt(picture, 50, 50), rays.reflect]).toEqual([GREEN, 0]);
  });
});

test('a POV-Ray scene has its textures, shadows and gamma in the z-buffer, and its shapes in the others', async () => {
  const text = `#version 3.7; global_settings { assumed_gamma 1 } background { rgb 0.2 }
    camera { location <0, 3, -8> look_at 0 } light_source { <-9, 9, -9> rgb 1 }
    lathe { 4, <0, 0>, <1.5, 0>, <0.5, 2>, <0, 2> translate -2 * x pigment { bozo } }
    prism { 0, 1, 4, <0, 0>, <2, 0>, <0, 2>, <0, 0> pigment { checker } }
    merge { sphere { 0, 1 } cylinder { -2 * x, 2 * x, 0.5 } translate <1, -1, -1> pigment { red 1 } finish { phong 1 } }`;
  const scene = await sceneFrom('a.pov', text, { viewport: { width: 120, height: 90 } });
  const traced = await draw(scene, 'trace', { samples: 1 });
  expect(blockPsnr(await draw(scene, 'zbuffer'), traced)).toBeGreaterThan(45);
  const background = `${pixelAt(traced, 0, 0)}`;
  const outlineOf = (picture) => ({
    ...picture,
    rgb: picture.rgb.map((_, i) =>
      Number(`${picture.rgb.subarray(i - (i % 3), i - (i % 3) + 3)}` === background),
    ),
  });
  expect(identicalShare(outlineOf(await draw(scene, 'painter')), outlineOf(traced))).toBeGreaterThan(0.98);
  expect(identicalShare(outlineOf(await draw(scene, 'wireframe')), outlineOf(traced))).toBeGreaterThan(0.92);
});

describe('smoothing', () => {
  const scene = sceneOf([square(white, 2)]);

  test('weighs an edge 1, 2, 1', async () => {
    const picture = await draw(scene, 'zbuffer', { smooth: 'edges' });
    expect([28, 29, 30, 31].map((x) => pixelAt(picture, x, 50)[0])).toEqual([0, 64, 191, 255]);
  });

  test('of edges leaves a texture sharp, where that of all does not', async () => {
    const stops = [BLACK, WHITE].map((paint, at) => ({ at, paint }));
    const diffuse = { pattern: { kind: 'checker', cellSize: [1, 1, 1] }, stops };
    const checked = sceneOf([square({ ...DEFAULT_MATERIAL, diffuse }, 9, 0.5)]);
    const sharp = await draw(checked, 'zbuffer');
    expect(identicalShare(await draw(checked, 'zbuffer', { smooth: 'edges' }), sharp)).toBe(1);
    expect(identicalShare(await draw(checked, 'zbuffer', { smooth: 'all' }), sharp)).toBeLessThan(0.8);
  });

  test('of a rectangle changes nothing outside it', async () => {
    const picture = await draw(scene, 'zbuffer', { smooth: { x: 20, y: 40, width: 20, height: 10 } });
    expect([39, 40, 49, 50].map((y) => pixelAt(picture, 29, y)[0])).toEqual([0, 64, 64, 0]);
    expect(pixelAt(picture, 70, 45)).toEqual(DARK);
  });
});

describe('the painter', () => {
  test('paints the facet whose centre is nearer over all of the other', async () => {
    const picture = await draw(sceneOf(CROSSING), 'painter');
    expect([pixelAt(picture, 35, 50), pixelAt(picture, 65, 50)]).toEqual([GREEN, GREEN]);
  });

  test('culls a back face, unless both sides are asked for', async () => {
    const back = polygon(red, [-2, -2, 0], [0, 2, 0], [2, -2, 0]);
    expect(litCount(await draw(sceneOf([back]), 'painter'))).toBe(0);
    expect(pixelAt(await draw(sceneOf([back]), 'painter', { twoSided: true }), 50, 50)).toEqual(RED);
    expect(pixelAt(await draw(sceneOf([{ ...back, sides: 'both' }]), 'painter'), 50, 50)).toEqual(RED);
  });

  test('leaves the hole in a polygon open', async () => {
    const [outer, hole] = [4, 2].map((half) => square(red, half).positions);
    const positions = [...outer, ...outer.slice(0, 3), ...hole, ...hole.slice(0, 3)];
    const picture = await draw(sceneOf([{ kind: 'polygon', material: red, positions }]), 'painter');
    expect(litCount(picture)).toBe(80 * 80 - 40 * 40);
  });

  test('colours a clear facet by what lies behind it', async () => {
    const pane = square({ ...glowing(BLACK), transmission: WHITE }, 1, 2);
    expect(pixelAt(await draw(sceneOf([pane, square(red, 4)]), 'painter'), 50, 50)).toEqual(RED);
  });

  test('gives each facet one colour', async () => {
    expect(colorsOf(await draw(sceneOf([SHAPES.box]), 'painter')).size).toBe(4);
    expect(colorsOf(await draw(sceneOf([SHAPES.box]), 'zbuffer')).size).toBeGreaterThan(10);
  });

  test('paints a floor before what stands on its far half', async () => {
    const floor = polygon(green, [-9, -2, 9], [9, -2, 9], [9, -2, -9], [-9, -2, -9]);
    expect(pixelAt(await draw(sceneOf([floor, square(red, 2, -4)]), 'painter'), 50, 63)).toEqual(RED);
  });

  test.each(Object.keys(SHAPES))('fills the outline of a %s', async (name) => {
    const scene = sceneOf([{ ...SHAPES[name], material: white }]);
    expect(identicalShare(await draw(scene, 'painter'), await draw(scene, 'trace'))).toBeGreaterThan(0.985);
  });
});

describe('the wireframe', () => {
  const outlineOf = (shape) => draw(sceneOf([shape]), 'wireframe');

  test('has the four sides of a square, and no diagonal', async () => {
    const picture = await outlineOf(square(red, 2.05));
    expect(litCount(picture)).toBe(4 * 41);
    expect(pixelAt(picture, 29, 50)).toEqual(LIT);
  });

  test("has a mesh's facets, where it says which triangles make them", async () => {
    const mesh = {
      kind: 'mesh',
      positions: square(red, 2.05).positions,
      indices: [0, 0, 1, 0, 1, 2, 0, 2, 3],
    };
    expect(litCount(await outlineOf({ ...mesh, facetSizes: [3] }))).toBe(4 * 41);
    expect(litCount(await outlineOf(mesh))).toBe(4 * 41 + 40);
  });

  test("has an OBJ file's faces", async () => {
    const corners = 'v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\n';
    const countOf = async (faces) =>
      litCount(
        await draw(
          await sceneFrom('a.obj', corners + faces, { viewport: { width: 80, height: 80 } }),
          'wireframe',
        ),
      );
    expect((await countOf('f 1 2 3\nf 1 3 4')) - (await countOf('f 1 2 3 4'))).toBeGreaterThan(30);
  });

  test('hides no edge', async () => {
    const picture = await draw(sceneOf([square(red, 2.05), square(red, 3, 3)]), 'wireframe');
    expect(pixelAt(picture, 29, 50)).toEqual(LIT);
  });

  test('is black on a light background', async () => {
    const picture = await draw(sceneOf([square(red, 2.05)], { background: WHITE }), 'wireframe');
    expect([pixelAt(picture, 29, 50), pixelAt(picture, 50, 50)]).toEqual([DARK, LIT]);
  });

  test('cuts lines at the near plane, and at the eye', async () => {
    const scene = sceneOf([polygon(red, [0.05, -1, 0], [0.05, -1, 20], [90, -1, 20])]);
    const rowsOf = ({ rgb }) => [rgb.indexOf(255), rgb.lastIndexOf(255)].map((at) => Math.floor(at / 300));
    expect(rowsOf(await draw(scene, 'wireframe'))).toEqual([60, 99]);
    const camera = { ...scene.camera, nearDistance: 3.9 };
    expect(rowsOf(await draw({ ...scene, camera }, 'wireframe'))).toEqual([60, 75]);
  });

  test('names a shape that it can find no facets for', async () => {
    const apart = [-3, 3].map((x) => [{ kind: 'sphere', center: [x, x, 0], radius: 4 }]);
    const messages = [];
    const scene = sceneOf([{ kind: 'combination', operation: 'intersection', operands: apart }]);
    await draw(scene, 'wireframe', { notify: (message) => messages.push(message) });
    expect(messages).toEqual([
      expect.stringMatching(/CSG intersection.*not drawn/),
      expect.stringMatching(/all black/),
    ]);
  });
});

describe.each(['zbuffer', 'painter', 'wireframe'])('%s', (renderer) => {
  test.each(['cones.nff', 'glass.dat', 'mist.ray', 'hourglass.obj'])(
    'draws %s the same on any threads and in strips',
    async (name) => {
      const scene = await sample(name);
      const options = { smooth: 'edges', samples: name.endsWith('.nff') ? 2 : undefined };
      const whole = await draw(scene, renderer, options);
      expect(colorsOf(whole).size).toBeGreaterThan(5);
      const lines = [
        { first: 0, end: 7 },
        { first: 7, end: 34 },
        { first: 34, end: 70 },
      ];
      expect(identicalShare(await draw(scene, renderer, { ...options, lines, threads: 3 }), whole)).toBe(1);
    },
  );

  test('refuses a curved picture by name', async () => {
    const scene = sceneOf([]);
    const camera = { ...scene.camera, projection: { kind: 'fisheye', span: [1, 1] } };
    await expect(draw({ ...scene, camera }, renderer)).rejects.toThrow(
      `${renderer} renderer cannot draw the curved picture of a fisheye`,
    );
  });

  test('draws an empty scene', async () => {
    expect(colorsOf(await draw(sceneOf([], { background: [1, 0, 0] }), renderer))).toEqual(
      new Set(['255,0,0']),
    );
  });
});

test('options that mean nothing are refused', async () => {
  await expect(draw(sceneOf([]), 'gouraud')).rejects.toThrow(/no renderer 'gouraud'/);
  await expect(draw(sceneOf([]), 'trace', { smooth: 'edges' })).rejects.toThrow(/smoothing is for/);
  const smooth = { x: 100, y: 0, width: 5, height: 5 };
  await expect(draw(sceneOf([]), 'zbuffer', { smooth })).rejects.toThrow(/outside the 100x100 picture/);
});

test.for([
  ['a light group', (parts) => `light_group { ${parts} }`],
  ['the whole scene', (parts) => parts],
])(
  "the rasterisers draw an area light of %s as a point, also between a studio's tracings",
  async ([, within]) => {
    const sceneWith = (area) =>
      sceneFrom(
        'group.pov',
        `camera { location <0, 4, -4> look_at 0 } #default { pigment { rgb 1 } }
      ${within(`light_source { 5 * y rgb 1 ${area} } sphere { y, 0.7 } box { <-3, -1, -3>, <3, 0, 3> }`)}`,
        { viewport: { width: 40, height: 30 } },
      );
    const [soft, sharp] = [await sceneWith('area_light 4 * x, 4 * z, 4, 4'), await sceneWith('')];
    const traced = await draw(soft, 'trace');
    expect(traced).not.toEqual(await draw(sharp, 'trace'));
    const studio = new Studio();
    for (const renderer of ['zbuffer', 'painter', 'wireframe']) {
      expect((await studio.render(soft, { renderer })).picture).toEqual(await draw(sharp, renderer));
      expect((await studio.render(soft)).picture).toEqual(traced);
    }
    await studio.close();
  },
);
