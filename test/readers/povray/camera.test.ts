import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { render } from '../../../src/render/render';
import { isLeftHanded } from '../../../src/scene/camera';
import { cross, dot, length, subtract, unit } from '../../../src/scene/vector';
import { restage } from '../../../src/staging/restage';
import { pixelAt } from '../../support/pictures';
import { errorFrom, sceneFrom, traced } from '../../support/scenes';

const GLOWS = 'pigment { rgb 1 } finish { ambient 1 diffuse 0 }';
const ball = (center, radius) => `sphere { <${center}>, ${radius} ${GLOWS} }`;
const near = (vector) => vector.map((term) => expect.closeTo(term, 6));

async function cameraOf(version, text) {
  return (await sceneFrom('a.pov', `#version ${version}; ${text}`)).camera;
}

async function pictureOf(version, text, viewport, options = { samples: 1 }) {
  return (await traced('a.pov', `#version ${version}; ${text}`, viewport, options)).picture;
}

/** The box round the pixels that are not black. */
function litBox(picture) {
  const lit = Array.from({ length: picture.width * picture.height }, (_, i) => i).filter(
    (i) => picture.rgb[3 * i] > 8,
  );
  const [xs, ys] = [lit.map((i) => i % picture.width), lit.map((i) => Math.floor(i / picture.width))];
  const [left, right, top, bottom] = [
    Math.min(...xs),
    Math.max(...xs) + 1,
    Math.min(...ys),
    Math.max(...ys) + 1,
  ];
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

describe('the order of items', () => {
  const LATE_LOCATION = 'camera { look_at <0, 0, 1> location <1, 0, 1> }';

  test('a late location moves the camera of 3.0 without aiming it, and aims that of 3.5', async () => {
    expect((await cameraOf(3.0, LATE_LOCATION)).forward).toEqual(near([0, 0, 1]));
    expect((await cameraOf(3.5, LATE_LOCATION)).forward).toEqual(near([-1, 0, 0]));
  });

  test('an angle uses the right so far in 3.0, and the final one in 3.5', async () => {
    const text = 'camera { angle 90 right 2*x }';
    expect(length((await cameraOf(3.0, text)).forward)).toBeCloseTo(0.665);
    expect(length((await cameraOf(3.5, text)).forward)).toBeCloseTo(1);
  });

  test('a second camera edits the first in 3.0, and starts from the default in 3.5', async () => {
    const text = '#default { camera { location 2*y } } camera { location 5*x } camera { up 2*y }';
    expect((await cameraOf(3.0, text)).position).toEqual([5, 0, 0]);
    expect((await cameraOf(3.5, text)).position).toEqual([0, 2, 0]);
  });

  test.each([
    [3.0, 'location -10*z look_at 0 orthographic', 5],
    [3.0, 'orthographic location -10*z look_at 0', 0.5],
    [3.5, 'orthographic location -10*z look_at 0', 5],
    [3.5, 'orthographic location -10*z look_at 0 up 3*y', 1.5],
    [3.5, 'orthographic location -10*z look_at 0 right x up y angle 90', 10],
  ])('in %s, "%s" is %s from its middle to its top', async (version, items, half) => {
    expect(length((await cameraOf(version, `camera { ${items} }`)).up)).toBeCloseTo(half);
  });

  test('a declared camera is transformed where it is used, and is not changed', async () => {
    const declared = '#declare C = camera { orthographic location -4*z look_at 0 }';
    const turned = await cameraOf(3.7, `${declared} camera { C rotate 90*y translate y }`);
    expect([turned.position, turned.forward, turned.up]).toEqual([
      near([-4, 1, 0]),
      near([1, 0, 0]),
      near([0, 2, 0]),
    ]);
    expect((await cameraOf(3.7, `${declared} camera { C translate x } camera { C }`)).position).toEqual(
      near([0, 0, -4]),
    );
  });

  test("3.0 adds a matrix's shift to the camera's vectors too, but not a translate's", async () => {
    const shift = 'camera { matrix <1,0,0, 0,1,0, 0,0,1, 0,0,2> }';
    expect((await cameraOf(3.0, shift)).forward).toEqual([0, 0, 3]);
    expect((await cameraOf(3.1, shift)).forward).toEqual([0, 0, 1]);
    expect((await cameraOf(3.0, 'camera { translate 2*z }')).forward).toEqual([0, 0, 1]);
  });

  test('look_at keeps lengths and handedness, and leaves the vectors square', async () => {
    const term = fc.integer({ min: 1, max: 9 });
    await fc.assert(
      fc.asyncProperty(fc.tuple(term, term, term), fc.constantFrom(2, -2), async (target, width) => {
        const camera = await cameraOf(3.7, `camera { right ${width}*x up 3*y look_at <${target}> }`);
        expect(camera.forward).toEqual(near(unit(target)));
        expect(Math.abs(dot(cross(camera.right, camera.up), camera.forward))).toBeCloseTo(1.5);
        expect(isLeftHanded(camera)).toBe(width > 0);
      }),
      { numRuns: 20 },
    );
  });
});

describe('projections', () => {
  const SQUARE = { width: 120, height: 120 };
  const [sine, cosine] = [Math.sin(Math.PI / 6), Math.cos(Math.PI / 6)];

  test.each([
    [3.7, 'perspective angle 90', Math.tan(Math.PI / 6), Math.tan(Math.PI / 6)],
    [3.7, 'orthographic right 20*x up 40*y', 0.5, 0.25],
    [3.0, 'fisheye angle 180', 1 / 3, 1 / 3],
    [3.7, 'fisheye angle 120', 0.5, 0.5],
    [3.7, 'ultra_wide_angle angle 120', 0.5, 0.5],
    [3.0, 'ultra_wide_angle angle 360', Math.PI / 6, Math.PI / 6],
    [3.0, 'omnimax', 0.373, 0.373],
    [3.7, 'panoramic', 1 / 3, 1 / 3],
    [3.7, 'spherical', 1 / 6, 1 / 3],
    [3.7, 'spherical angle 120, 90', 0.5, 2 / 3],
    [3.7, 'cylinder 1 angle 120 up 4*y', 0.5, Math.tan(Math.PI / 6) / 2],
    [3.7, 'cylinder 2 angle 120 right 4*x', Math.tan(Math.PI / 6) / 2, 0.5],
    [3.7, 'cylinder 3 angle 120 up 40*y', 0.5, 0.25],
    [3.0, 'cylinder 4 angle 120 right 40*x', 0.25, 0.5],
  ])(
    'in %s, "%s" puts what is 30° off its axis where its formula says',
    async (version, items, across, upward) => {
      const camera = `#declare C = camera { right x } camera { C ${items} }`;
      const right = litBox(await pictureOf(version, camera + ball([10 * sine, 0, 10 * cosine], 0.7), SQUARE));
      const above = litBox(await pictureOf(version, camera + ball([0, 10 * sine, 10 * cosine], 0.7), SQUARE));
      expect(Math.abs(right.x - 60 * (1 + across))).toBeLessThan(1);
      expect(Math.abs(above.y - 60 * (1 - upward))).toBeLessThan(1);
    },
  );

  test.each([
    'perspective',
    'orthographic right 9*x up 5*y',
    'fisheye angle 100',
    'ultra_wide_angle angle 100',
    'omnimax',
    'panoramic',
    'spherical',
    'cylinder 1 angle 60',
    'cylinder 2 angle 60',
  ])('"%s" shows a ball as round on a screen of tall pixels', async (items) => {
    const viewport = { width: 320, height: 100, pixelAspect: 5 / 12 };
    const { width, height } = litBox(
      await pictureOf(3.7, `camera { ${items} } ${ball([0, 0, 7], 2)}`, viewport),
    );
    expect(Math.abs(width * viewport.pixelAspect - height)).toBeLessThan(0.08 * height);
  });

  test("a fisheye's whole circle fits on a screen of any shape, with black round it", async () => {
    const text = 'camera { fisheye right x angle 180 } background { rgb 1 }';
    const wide = await pictureOf(3.7, text, { width: 90, height: 40, pixelAspect: 1 });
    const tall = await pictureOf(3.7, text, { width: 40, height: 90, pixelAspect: 1 });
    for (const picture of [wide, tall]) expect(litBox(picture)).toMatchObject({ width: 40, height: 40 });
  });

  test("a camera's normal bends the picture", async () => {
    const text = (normal) => `camera { ${normal} } ${ball([0, 0, 7], 2)}`;
    const [plain, flat, bent] = await Promise.all(
      ['', 'normal { bumps 0 }', 'normal { bumps 0.5 scale 0.1 }'].map((normal) =>
        pictureOf(3.7, text(normal), SQUARE),
      ),
    );
    expect(litBox(flat)).toEqual(litBox(plain));
    expect(litBox(bent).height).toBeGreaterThan(litBox(plain).height + 4);
  });
});

describe('focal blur', () => {
  const VIEW = { width: 60, height: 60 };
  const blurred = (items, shape) =>
    pictureOf(3.7, `camera { right x aperture 4 blur_samples 64 ${items} } ${shape}`, VIEW, { samples: 64 });

  test('the whole plane of focus is sharp, and what is off it spreads by the size of the lens', async () => {
    const sharp = litBox(await blurred('focal_point 10*z', `box { <3, 3, 10>, <4, 4, 10.001> ${GLOWS} }`));
    expect(sharp).toMatchObject({ width: 6, height: 6 });
    const soft = litBox(await blurred('focal_point 5*z', `box { <-1, -1, 10>, <1, 1, 10.001> ${GLOWS} }`));
    expect(Math.abs(soft.width - (12 + 2 * 0.94 * 6))).toBeLessThan(2);
  });

  test('a bokeh gives the blur its shape', async () => {
    const slit =
      'bokeh { pigment { gradient y color_map { [0.45 rgb 0] [0.45 rgb 1] [0.55 rgb 1] [0.55 rgb 0] } } }';
    const { width, height } = litBox(await blurred(`focal_point 5*z ${slit}`, ball([0, 0, 10], 0.5)));
    expect(width).toBeGreaterThan(1.7 * height);
  });
});

describe('the camera options', () => {
  const TEXT = `#version 3.7; camera { location -10*z look_at 0 } ${ball([2, 0, 0], 1)}
    sphere { -2*x, 1 pigment { rgb z } finish { ambient 1 } }`;
  const staged = async (options, text = TEXT) =>
    restage(await sceneFrom('a.pov', text, { viewport: { width: 80, height: 60 } }), options);

  test.each([{ camera: 'auto' }, { up: 'y' }, { orbit: { yaw: 20, pitch: 10 } }, { zoom: 1.2 }, { fov: 40 }])(
    '%j does not mirror the picture',
    async (options) => {
      const { picture } = await render(await staged(options), { threads: 1 });
      expect(litBox(picture).x).toBeGreaterThan(45);
    },
  );

  test('an orbit moves the camera to its own right, and up', async () => {
    const { position } = (await staged({ orbit: { yaw: 30, pitch: 20 } })).camera;
    const [x, y] = subtract(position, [0, 0, -10]);
    expect(Math.min(x, y)).toBeGreaterThan(2);
  });

  test('a field of view is the angle from the bottom of a fisheye to its top', async () => {
    const text = `#version 3.7; camera { fisheye angle 180 } ${ball([0, 0, 2], 1)}`;
    const { picture } = await render(await staged({ fov: 120 }, text), { threads: 1, samples: 1 });
    expect(litBox(picture).height).toBe(30);
    expect(pixelAt(picture, 40, 30)).toEqual([255, 255, 255]);
  });
});

test.each([
  ['mesh_camera { 1 0 }', /mesh_camera is not supported/],
  ['location x look_at x', /location and look_at must differ/],
  ['angle 180', /less than 180/],
  ['angle -1', /cannot be negative/],
  ['fisheye angle 0', /more than 0/],
  ['spherical up z', /cannot lie along/],
  ['cylinder 5', /1, 2, 3 or 4/],
  ['direction 0', /must each have a length/],
  ['blur_samples 9, 3', /the lesser first/],
  ['blur_samples 1e9', /from 1 to 65536/],
])('"%s" is refused', async (items, message) => {
  expect(await errorFrom('a.pov', `#version 3.7; camera { ${items} }`)).toMatch(message);
});
