// The physical shading model against answers that can be worked out on paper.
import { describe, expect, test } from 'vitest';
import { LINEAR_FROM_SRGB } from '../../src/picture/color-space';
import { render } from '../../src/render/render';
import { aimCamera } from '../../src/scene/camera';
import { mat4 } from '../../src/scene/matrix';
import { paintPanorama } from '../../src/scene/panorama';
import { DEFAULT_PHYSICAL_MATERIAL } from '../../src/scene/physical-material';
import { BLACK, grey } from '../../src/scene/vector';

const material = (changes) => ({ ...DEFAULT_PHYSICAL_MATERIAL, ...changes });
const MATT = material({ specular: BLACK });
const MIRROR = material({ metallic: 1, roughness: 0 });
const glowing = (baseColor) => material({ baseColor, isUnlit: true });
const evenSky = (level) => paintPanorama({ width: 1, height: 1, upAxis: 'y' }, () => grey(level));
const ball = (surface, center = [0, 0, 0], radius = 1) => ({
  kind: 'sphere',
  material: surface,
  center,
  radius,
});

/** A square across the view at z, facing the camera, with its picture the right way up. */
function square(surface, z = 0, side = 1, more = {}) {
  const positions = [-side, -side, z, side, -side, z, side, side, z, -side, side, z];
  return {
    kind: 'mesh',
    material: surface,
    positions,
    indices: [0, 1, 2, 0, 2, 3],
    uvSets: [[0, 1, 1, 1, 1, 0, 0, 0]],
    ...more,
  };
}

const picture = (width, ...texels) => ({
  width,
  height: texels.length / width,
  rgba: Uint8Array.from(texels.flat()),
});

/** The linear light in each pixel of a view down the z axis with parallel rays. */
async function lightOf(
  shapes,
  { sky = 0, ambience = 'occluded', side = 1, half = 1e-6, at = [0, 0], lights = [], maxDepth = 32 } = {},
) {
  const scene = {
    size: { width: side, height: side },
    camera: {
      ...aimCamera([...at, 10], [0, 0, -1], [0, 1, 0], { width: half, height: half }),
      isParallel: true,
    },
    shapes,
    lights,
    ambientLight: BLACK,
    background: grey(sky),
    shading: { model: 'physical', maxDepth, cutoff: 0, environment: evenSky(sky), ambience, exposure: 1 },
    sampling: { kind: 'noise', least: side > 1 ? 16 : 4096, most: 4096, tolerance: 1 },
  };
  return [...(await render(scene, { threads: 1 })).picture.rgb].map((byte) => LINEAR_FROM_SRGB[byte]);
}
const about = (...rgb) => rgb.map((value) => expect.closeTo(value, 1.8));

describe('in a white furnace', () => {
  const SOLID = { attenuationColor: [1, 1, 1], attenuationDistance: 1 };
  const WHITES = {
    plastic: material({}),
    'polished plastic': material({ roughness: 0 }),
    'rough metal': material({ metallic: 1, roughness: 1 }),
    'half metal': material({ metallic: 0.5, roughness: 0.3 }),
    glass: material({ transmission: 1, roughness: 0, volume: SOLID }),
    'frosted glass': material({ transmission: 1, roughness: 0.6, volume: SOLID }),
    'a thin half-clear shell': material({ transmission: 0.5, alphaMode: 'blend', alpha: 0.7 }),
  };

  test.each(Object.keys(WHITES))('balls of white %s cannot be seen', async (name) => {
    const shapes = [ball(WHITES[name]), ball(WHITES[name], [1.5, 0, 1.4])];
    const light = await lightOf(shapes, { sky: 0.5, ambience: 'traced', side: 12, half: 1.5 });
    expect([Math.min(...light), Math.max(...light)]).toEqual(about(0.5, 0.5));
  });

  test.each(['flat', 'occluded', 'traced'])(
    'a matt ball shows its own colour under %s ambience',
    async (ambience) => {
      const orange = ball({ ...MATT, baseColor: [1, 0.5, 0.1] });
      expect(await lightOf([orange], { sky: 0.6, ambience, at: [0.5, 0.3] })).toEqual(about(0.6, 0.3, 0.06));
    },
  );
});

test('inside a glowing ball, bounce light sums to emission / (1 − albedo)', async () => {
  const cave = ball({ ...MATT, baseColor: [0.5, 0.25, 0], emissive: grey(0.3) }, [0, 0, 0], 50);
  expect(await lightOf([cave], { ambience: 'traced' })).toEqual(about(0.6, 0.4, 0.3));
});

test('no light leaks into a sealed room, however short its paths are cut', async () => {
  expect(await lightOf([ball(MATT, [0, 0, 0], 50)], { sky: 1, ambience: 'traced', maxDepth: 2 })).toEqual([
    0, 0, 0,
  ]);
});

test('a mirror shows what lies at the equal angle, in its own tint', async () => {
  const tilt = Math.PI / 10;
  const lamp = ball(glowing(grey(0.6)), [0, 5 * Math.sin(2 * tilt), 5 * Math.cos(2 * tilt)], 0.01);
  const mirror = {
    kind: 'plane',
    material: { ...MIRROR, baseColor: [1, 0.5, 0] },
    point: [0, 0, 0],
    normal: [0, Math.sin(tilt), Math.cos(tilt)],
  };
  expect(await lightOf([mirror, lamp])).toEqual(about(0.6, 0.3, 0));
});

test.each([1.33, 1.5, 2.42])(
  "glass of index %d bends a ray by Snell's law, reflects by Fresnel's, and dims by Beer's",
  async (index) => {
    const bend = Math.PI / 4 - Math.asin(Math.SQRT1_2 / index);
    const volume = { attenuationColor: [1, 0.5, 0.25], attenuationDistance: 2 };
    const glass = material({ transmission: 1, roughness: 0, refractiveIndex: index, volume });
    // The ray leaves the glass square on, 2 units later, and goes on to a small lamp.
    const along = (distance) => [0, -distance * Math.sin(bend), -distance * Math.cos(bend)];
    const [entry, exit] = [
      [
        [0, 0, 0],
        [0, 1, 1],
      ],
      [along(2), along(1)],
    ].map(([point, normal]) => ({ kind: 'plane', material: glass, point, normal }));
    const headOn = ((index - 1) / (index + 1)) ** 2;
    const passed = 0.7 * (1 - headOn) ** 2 * (1 - (1 - Math.SQRT1_2) ** 5);
    const light = await lightOf([entry, exit, ball(glowing(grey(0.7)), along(5), 0.01)], { maxDepth: 3 });
    expect(light).toEqual(about(passed, passed / 2, passed / 4));
  },
);

describe('lights', () => {
  const sun = (direction, more) => ({ kind: 'directional', color: grey(Math.PI / 2), direction, ...more });
  const lamp = (more) => ({
    kind: 'point',
    color: grey(2 * Math.PI),
    position: [0, 0, 2],
    reach: 1,
    ...more,
  });
  const red = async (shapes, light) => (await lightOf(shapes, { lights: [light], ambience: 'flat' }))[0];

  test('follow the cosine, the inverse square, a range and a cone', async () => {
    const spot = (angle) => ({
      direction: [Math.sin(angle), 0, -Math.cos(angle)],
      innerAngle: 0.3,
      outerAngle: 0.6,
    });
    const lights = [
      sun([0, 4, 3]),
      lamp(),
      lamp({ range: 2 * 2 ** 0.25 }),
      lamp({ spot: spot(0.29) }),
      lamp({ spot: spot(0.61) }),
    ];
    expect(await Promise.all(lights.map((light) => red([square(MATT)], light)))).toEqual(
      about(0.3, 0.5, 0.25, 0.5, 0),
    );
  });

  test("the edge of a wide light's shadow is half lit", async () => {
    const roof = { kind: 'box', material: MATT, min: [3, -50, 2.999], max: [50, 50, 3] };
    expect(await red([square(MATT), roof], sun([1, 0, 1], { radius: 0.2 }))).toBeCloseTo(
      0.25 * Math.SQRT1_2,
      2,
    );
  });

  test('a cut-out shades only where it is there, also within an instance', async () => {
    const baseColor = { picture: picture(2, [0, 0, 0, 0], [0, 0, 0, 255]), isPixelated: true };
    const leaf = material({ alphaMode: 'mask', textures: { baseColor } });
    const above = (x) => ({
      kind: 'instance',
      material: leaf,
      shapes: [square(undefined)],
      worldFromObject: mat4.fromTranslation(mat4.create(), [x, 4, 3]),
    });
    expect([
      await red([square(MATT), above(0.5)], sun([0, 4, 3])),
      await red([square(MATT), above(-0.5)], sun([0, 4, 3])),
    ]).toEqual(about(0.3, 0));
  });

  test.each([
    ['red', [218, 128, 218, 255], [1, 0, 0]],
    ['green', [128, 218, 218, 255], [0, 1, 0]],
  ])("a normal map's %s turns the surface to the right or up", async (_, texel, toward) => {
    const bumpy = { ...MATT, textures: { normal: { picture: picture(1, texel) } } };
    expect(await red([square(bumpy)], sun([toward[0], toward[1], 1]))).toBeCloseTo(0.5, 1.8);
  });
});

describe('textures', () => {
  const [R, G, B, W] = [
    [255, 0, 0, 255],
    [0, 255, 0, 255],
    [0, 0, 255, 255],
    [255, 255, 255, 255],
  ];
  const printed = (texture) =>
    square({
      ...glowing([1, 1, 1]),
      textures: { baseColor: { picture: picture(2, R, G, B, W), ...texture } },
    });

  test.each([
    ['has its first texel at the top left', {}, [-0.5, 0.5], [1, 0, 0]],
    ['blends between texels in linear light', {}, [0, 0.5], [0.5, 0.5, 0]],
    ['repeats', { transform: [1, 0, 0, 1, 1, 0] }, [-0.5, 0.5], [1, 0, 0]],
    ['mirrors', { transform: [1, 0, 0, 1, 1, 0], wrap: ['mirror', 'repeat'] }, [-0.5, 0.5], [0, 1, 0]],
    ['clamps', { transform: [1, 0, 0, 1, 0, 7], wrap: ['repeat', 'clamp'] }, [-0.5, 0.5], [0, 0, 1]],
    ['turns', { transform: [0, 1, 1, 0, 0, 0] }, [0.5, 0.5], [0, 0, 1]],
  ])('a texture %s', async (_, texture, at, color) => {
    expect(await lightOf([printed(texture)], { at })).toEqual(about(...color));
  });

  test('a texture far finer than the pixels gives its mean, with no moiré', async () => {
    const light = await lightOf([printed({ transform: [997, 0, 0, 997, 0, 0] })], { side: 8, half: 1 });
    expect([Math.min(...light), Math.max(...light)]).toEqual(about(0.5, 0.5));
  });

  test('vertex colours multiply, and alpha blends', async () => {
    const colors = [0, 1, 2, 3].flatMap(() => [0.8, 0.4, 0, 0.5]);
    const veil = square({ ...glowing([1, 1, 1]), alphaMode: 'blend' }, 1, 1, { colors });
    expect(await lightOf([veil, square(glowing([0, 0, 0.6]))], { at: [0.2, 0.1] })).toEqual(
      about(0.4, 0.2, 0.3),
    );
  });
});
