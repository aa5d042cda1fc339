import { describe, expect, test } from 'vitest';
import { errorFrom, traced } from '../../../support/scenes';
import { expectSeen, GLOWING, seen, sheet } from './pixels';

const WALL = sheet(0, 'pigment { rgb 1 } finish { ambient 0 diffuse 1 }');
/** Behind the eye, so that what lies between is not in view. */
const lamp = (items = '') => `light_source { -40*z rgb 1 ${items} }`;
const smoothstep = (x) => x * x * (3 - 2 * x);
const cos = (degrees) => Math.cos((degrees * Math.PI) / 180);

describe('beams', () => {
  const offAxis = (degrees, items) =>
    WALL + lamp(`spotlight point_at 40*tan(radians(${degrees}))*x ${items}`);

  test('a spot has a tightness of 10 in 3.0, and none later', async () => {
    await expectSeen(3.0, offAxis(15, 'radius 30 falloff 40'), cos(15) ** 10);
    await expectSeen(3.6, offAxis(15, ''), 1);
  });

  test("a spot's edge is a smoothstep of the cosine", async () => {
    await expectSeen(3.6, offAxis(38, ''), smoothstep((cos(38) - cos(45)) / (cos(30) - cos(45))));
    await expectSeen(3.6, offAxis(46, ''), 0);
  });

  test('a cylinder fades within its radius in 3.0, and outside it later', async () => {
    const beam = `${WALL} light_source { <1,0,-400> rgb 1 cylinder point_at x radius 2 falloff 4 tightness 0 }`;
    await expectSeen(3.0, beam, 0.5);
    await expectSeen(3.6, beam, 1);
  });

  test('parallel rays all come from one side', () =>
    expectSeen(3.6, `${WALL} light_source { <30,0,-4> rgb 1 parallel point_at <27,0,0> }`, 0.8));

  test('a lamp fades with distance', () =>
    expectSeen(3.0, WALL + lamp('fade_distance 20 fade_power 2'), 0.4));

  test.each([10, 50, 60, 80])('a fade_power of %i leaves no light far past the fade_distance', (power) =>
    expectSeen(3.6, WALL + lamp(`fade_distance 1 fade_power ${power}`), 0),
  );

  test('only light that has passed the aperture gets out', async () => {
    await expectSeen(3.6, WALL + lamp('projected_through { sphere { -20*z, 1 } }'), 1);
    await expectSeen(3.6, WALL + lamp('projected_through { sphere { <3,0,-20>, 1 } }'), 0);
  });

  test('a light group takes global lights only on request', async () => {
    const group = (more) =>
      `light_source { -40*z rgb <.5,0,0> } light_group { light_source { -40*z rgb <0,.5,0> } ${WALL} ${more} }`;
    await expectSeen(3.6, group(''), [0, 0.5, 0]);
    await expectSeen(3.6, group('global_lights'), [0.5, 0.5, 0]);
    await expectSeen(3.6, `${WALL} light_group { ${lamp()} }`, 0);
  });
});

describe('shadows', () => {
  const behind = (modifiers) => `${WALL} sphere { -20*z, 1 ${modifiers} }`;

  test('a shadowless lamp shines through, and makes no highlights', async () => {
    await expectSeen(3.0, behind('') + lamp(), 0);
    await expectSeen(3.0, behind('') + lamp('shadowless'), 1);
    await expectSeen(3.0, sheet(0, 'finish { phong 1 }') + lamp('shadowless'), 0);
  });

  test.each([
    ['plain', 'rgbft <1,.5,0,.5,.25>'],
    ['patterned', 'bozo color_map { [0 rgbft <1,.5,0,.5,.25>] [1 rgbft <1,.5,0,.5,.25>] }'],
  ])('each %s surface passes its colour × filter + transmit', (_, pigment) =>
    expectSeen(3.0, behind(`pigment { ${pigment} }`) + lamp(), [0.75 ** 2, 0.25, 0.25 ** 2]),
  );

  test('caustics double the light that meets a surface face on', () =>
    expectSeen(3.6, behind('pigment { rgbt <1,1,1,.4> } interior { caustics 1 }') + lamp(), 0.64));

  test('light fades within a body', () =>
    expectSeen(3.6, behind('pigment { rgbt 1 } interior { fade_distance 1 fade_power 2 }') + lamp(), 0.2));

  test('a lamp may lie on a wall', () => expectSeen(3.0, WALL + lamp() + sheet(-40, ''), 1));

  test.each(['', 'adaptive 0', 'circular orient', 'area_illumination'])(
    'an edge hides half of an area light: %s',
    (items) =>
      expectSeen(
        3.6,
        `${WALL} box { <0,-9,-21>, <9,9,-20> } ${lamp(`area_light 2*x, 2*y, 8, 8 ${items}`)}`,
        0.5,
        0.01,
      ),
  );

  test('a full grid is not shadowed by what lies beyond the lamp', () =>
    expectSeen(3.6, `${WALL} plane { z, -41 } box { -50, <50,50,-42> } ${lamp('area_light x, y, 5, 5')}`, 1));

  test('a plane that cuts an area light in two hides half of it', () =>
    expectSeen(3.6, `${WALL} plane { <-1,0,-.1>, 4 } ${lamp('area_light 2*x, 2*y, 8, 8')}`, 0.5, 0.01));

  test('hundreds of lamps light each layer', () =>
    expectSeen(
      3.6,
      `#for (I, 1, 400) light_source { -40*z rgb 1/400 } #end #default { finish { ambient 0 diffuse .8 } }
      ${sheet(0, 'texture { pigment { rgb <1,0,0> } } texture { pigment { rgbt <0,1,0,.5> } }')}`,
      [0.4, 0.4, 0],
    ));

  test('an area light of too many points is refused', async () =>
    expect(`${await errorFrom('a.pov', lamp('area_light x, y, 1e5, 1e5'))}`).toContain('past the limit'));
});

describe('gamma', () => {
  const srgb = (light) => 1.055 * light ** (1 / 2.4) - 0.055;

  test.each([
    [3.0, '', 0.5],
    [3.0, 'assumed_gamma 1', 0.5 ** (1 / 2.2)],
    [3.0, 'assumed_gamma 2.15', 0.5],
    [3.6, '', 0.5],
    [3.6, 'assumed_gamma 1', srgb(0.5)],
    [3.7, '', srgb(0.5)],
    [3.7, 'assumed_gamma 1.8', srgb(0.5 ** 1.8)],
    [3.7, 'assumed_gamma srgb', 0.5],
  ])('version %s with "%s" shows surfaces and the background alike', async (version, setting, expected) => {
    await expectSeen(
      version,
      `global_settings { ${setting} } ${sheet(0, `pigment { rgb .5 } ${GLOWING}`)}`,
      expected,
    );
    await expectSeen(version, `global_settings { ${setting} } background { rgb .5 }`, expected);
  });

  test('--background is shown as it is given', async () => {
    const color = await seen(3.7, '', { staging: { background: [0.2, 0.5, 0.8] } });
    for (const [channel, level] of [0.2, 0.5, 0.8].entries()) expect(color[channel]).toBeCloseTo(level, 2);
  });

  test.each([1, 2.2, 'srgb'])('an srgb colour is shown as it is written, under a gamma of %s', (gamma) =>
    expectSeen(
      3.7,
      `global_settings { assumed_gamma ${gamma} } background { srgb <.2,.5,.8> }`,
      [0.2, 0.5, 0.8],
    ),
  );
});

describe('sampling', () => {
  const eyeRays = async (camera) => {
    const text = `#version 3.7; camera { location -9*z ${camera} } box { <0,-9,0>, 9 pigment { rgb 1 } ${GLOWING} }`;
    return (await traced('a.pov', text, { width: 32, height: 8 })).rays.eye / (32 * 8);
  };

  test('by default only the two columns along an edge get more rays', async () =>
    expect(await eyeRays('')).toBe(1 + (2 * 8) / 32));

  test('focal blur takes all its samples only where they vary, or if variance is 0', async () => {
    const blur = 'aperture 1 focal_point -6*z blur_samples 40';
    const usual = await eyeRays(blur);
    expect(usual).toBeGreaterThan(5);
    expect(usual).toBeLessThan(20);
    expect(await eyeRays(`${blur} variance 0`)).toBe(40);
  });
});
