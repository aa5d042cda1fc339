import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pixelAt } from '../../support/pictures';
import { errorFrom, traced } from '../../support/scenes';

const CLEAR = 'pigment { rgbt 1 } finish { ambient 0 diffuse 0 }';
const wall = (z, color) =>
  `box { <-50, -50, ${z}>, <50, 50, ${z + 1}> pigment { rgb ${color} } finish { ambient 1 diffuse 0 } }`;
/** A hollow box from 4 to 6 along the eye's ray. */
const vessel = (items) => `box { -1, 1 hollow ${items} translate 5*z }`;
const filled = (media) => vessel(`${CLEAR} interior { media { ${media} } }`);

/** The one ray along the camera's axis, in a version without gamma. */
function trace(version, text) {
  return traced('a.pov', `#version ${version}; ${text}`, { width: 1, height: 1 }, { samples: 1 });
}

async function expectSeen(version, text, color, tolerance = 0.006) {
  const seen = pixelAt((await trace(version, text)).picture, 0, 0).map((byte) => (byte + 0.5) / 256);
  const wanted = typeof color === 'number' ? [color, color, color] : color;
  const error = Math.max(...seen.map((level, channel) => Math.abs(level - wanted[channel])));
  expect(error, `${seen} is not ${wanted}`).toBeLessThan(tolerance);
}

/** By the midpoint rule. */
function integral(from, to, valueAt) {
  const step = (to - from) / 2000;
  return Array.from({ length: 2000 }, (_, i) => valueAt(from + (i + 0.5) * step) * step).reduce(
    (a, b) => a + b,
  );
}

describe('fog', () => {
  test('fades a wall by the exponential of its distance', async () => {
    const left = Math.exp(-2);
    await expectSeen(3.0, `fog { distance 5 rgb x } ${wall(10, 'y')}`, [1 - left, left, 0]);
  });

  test('shows at least its transmit of the background, tinted by its filter', async () => {
    await expectSeen(
      3.6,
      'background { rgb 1 } fog { distance 1 rgbft <0.5, 0, 0, 0.5, 0.4> }',
      [0.6, 0.2, 0.2],
    );
  });

  test('on the ground thins with height, on any slope', async () => {
    const level = fc.integer({ min: -4, max: 4 });
    await fc.assert(
      fc.asyncProperty(level, level, async (offset, rise) => {
        const slope = rise / Math.hypot(2, rise);
        const depth = integral(0, 10, (t) => 1 / (1 + Math.max(0, (t * slope - offset) / 3) ** 2)) / 8;
        const fog = `fog { fog_type 2 distance 8 rgb 1 fog_offset ${offset} fog_alt 3 up <0, 2, ${rise}> }`;
        await expectSeen(3.6, fog + wall(10, 0), 1 - Math.exp(-depth));
      }),
      { numRuns: 25 },
    );
  });

  test('is thinned by turbulence', async () => {
    const red = async (items) =>
      pixelAt((await trace(3.6, `fog { distance 9 rgb 1 ${items} } ${wall(5, 0)}`)).picture, 0, 0)[0];
    expect(await red('turbulence 0.7 turb_depth 0')).toBe(await red(''));
    expect(await red('turbulence 0.7 turb_depth 1')).toBeLessThan((await red('')) - 5);
  });

  test('fills a hollow object but no other', async () => {
    const text = (hollow) =>
      `fog { distance 10 rgb 1 } box { -1, 1 ${hollow} ${CLEAR} translate 5*z } ${wall(10, 0)}`;
    await expectSeen(3.0, text('hollow'), 1 - Math.exp(-1));
    await expectSeen(3.0, text(''), 1 - Math.exp(-0.8));
  });
});

describe('the sky', () => {
  test("a filter tints the layers below only from 3.7, and emission scales the sphere's own light", async () => {
    const sky = 'sky_sphere { pigment { rgb 1 } pigment { rgbf <1, 0, 0, 1> } emission <1, 1, 0> }';
    await expectSeen(3.6, sky, [1, 1, 0]);
    await expectSeen(3.7, sky, [1, 0, 0]);
  });

  test('a transform turns all its pigments', async () => {
    const ramp = 'pigment { gradient y color_map { [0 rgb 0] [1 rgb 1] } }';
    await expectSeen(3.6, `sky_sphere { rotate 30*x ${ramp} }`, 0.5);
  });

  test('a rainbow runs through its map from the inside out, within its arc', async () => {
    const rainbow = (angle, items = '') =>
      `rainbow { direction <0, -1, 1> angle ${angle} width 20 distance 1 ${items} color_map { [0 rgb x] [1 rgb y] } }`;
    await expectSeen(3.0, rainbow(50), [0.75, 0.25, 0]);
    await expectSeen(3.0, rainbow(60), 0);
    await expectSeen(3.0, rainbow(45, 'up -y falloff_angle 20'), [0.5, 0.5, 0]);
    await expectSeen(3.0, rainbow(45, 'up -y arc_angle 180'), 0);
    await expectSeen(3.0, rainbow(45, 'up x arc_angle 240 falloff_angle 120'), [0.25, 0.25, 0]);
  });
});

describe('an atmosphere', () => {
  const FAR_LAMP = 'light_source { 1e5*<0, 0.6, 0.8> rgb 1 }';
  const target = 'sphere { 11*z, 1 no_shadow }';

  test.each([
    [1, 1],
    [2, (1 + 9 * 0.9 ** 8) / 10],
    [3, (1 + 50 * 0.9 ** 32) / 51],
    [4, (1 + 0.8 ** 2) / 2],
    [5, (1 - 0.2 ** 2) / (1 + 0.2 ** 2 - 0.4 * 0.8) ** 1.5],
  ])('of type %s scatters by its phase function', async (type, phase) => {
    const atmosphere = `atmosphere { type ${type} eccentricity 0.2 distance 10 scattering 0.08 samples 200 }`;
    await expectSeen(3.0, atmosphere + FAR_LAMP + target, 0.8 * phase * (1 - Math.exp(-1)));
  });

  test.each([
    ['a cone', 'spotlight radius 44.9 falloff 45', 3, 7],
    ['a cylinder', 'cylinder radius 0 falloff 1', 4, 6],
  ])('glows only within %s of light', async (_, beam, from, to) => {
    const lamp = `light_source { <0, 2, 5> rgb 1 ${beam} tightness 0 point_at 5*z }`;
    const text = `atmosphere { distance 10 scattering 0.2 samples 400 } ${lamp} ${target}`;
    await expectSeen(3.0, text, 2 * (Math.exp(-from / 10) - Math.exp(-to / 10)));
  });

  test('sends no shadow ray where a spot does not reach', async () => {
    const lamp = 'light_source { <0, 2, 5> rgb 1 spotlight radius 10 falloff 20 point_at <9, 2, 5> }';
    expect((await trace(3.0, `atmosphere { distance 10 } ${lamp} ${target}`)).rays.shadow).toBe(0);
  });

  test('takes more samples at the edge of a shadow, and only there', async () => {
    const shadowRays = async (items, roof) => {
      const text = `atmosphere { distance 1000 scattering 0.05 samples 10 aa_threshold 0.01 ${items} }`;
      return (await trace(3.0, `${text} light_source { 1e5*y rgb 1 } ${roof} ${target}`)).rays.shadow;
    };
    const roof = 'box { <-1, 1, 3.2>, <1, 1.1, 20> }';
    expect(await shadowRays('aa_level 4', '')).toBe(await shadowRays('', ''));
    expect(await shadowRays('aa_level 4', roof)).toBeGreaterThanOrEqual((await shadowRays('', roof)) + 4);
  });
});

describe('a halo', () => {
  const RAMP = 'color_map { [0 rgbt <1, 1, 1, 1>] [1 rgbt <1, 1, 1, 0>] }';
  const halo = (items, map = RAMP) => vessel(`${CLEAR} halo { ${items} samples 200 ${map} }`);
  const RADII = {
    planar: () => 0.4,
    cylindrical: (z) => Math.hypot(0.3, z),
    spherical: (z) => Math.hypot(0.5, z),
    box: (z) => Math.max(0.4, Math.abs(z)),
  };
  const DENSITIES = {
    constant: () => 1,
    linear: (r) => 1 - r,
    cubic: (r) => 2 * r ** 3 - 3 * r * r + 1,
    poly: (r) => (1 - r) ** 1.5,
  };

  test.each(
    Object.keys(RADII).flatMap((mapping) => Object.keys(DENSITIES).map((falloff) => [mapping, falloff])),
  )('that is %s and %s emits the integral of its density', async (mapping, falloff) => {
    const sum = integral(-1, 1, (z) => 0.45 * DENSITIES[falloff](Math.min(1, RADII[mapping](z))));
    await expectSeen(
      3.0,
      halo(`${mapping}_mapping ${falloff} exponent 1.5 max_value 0.45 translate <0.3, 0.4, 0>`),
      sum,
    );
  });

  test.each([
    ['emitting', [0.6, 0.4, 0]],
    ['glowing', [0.42, 0.4, 0]],
    ['attenuating', [0.6, 0.4, 0]],
    ['dust', [0.6, 0.4, 0.15]],
  ])('that is %s covers what is behind it', async (kind, color) => {
    const lamp = 'light_source { 99*y rgb <1, 0, 0.5> }';
    const map = 'color_map { [0 rgbft <1, 0, 0, 0.5, 0.7>] [1 rgbft <1, 0, 0, 0.5, 0.7>] }';
    await expectSeen(3.0, halo(`${kind} constant`, map) + lamp + wall(9, 'y'), color);
  });

  test('looks the same in a container of any size', async () => {
    await expectSeen(3.0, `object { ${halo('constant max_value 0.3')} scale 7 }`, 0.6);
  });
});

describe('media', () => {
  test.each([1, 2, 3])('by method %s, even ones emit and absorb as the closed form says', async (method) => {
    const left = [1, Math.exp(-1), Math.exp(-2)];
    const color = [0.4 + 0.2 * 2, 0.4 * left[1] + 0.4 * (1 - left[1]), 0.4 * left[2] + 0.2 * (1 - left[2])];
    await expectSeen(
      3.6,
      filled(`emission 0.2 absorption <0, 0.5, 1> method ${method} samples 400`) + wall(9, 0.4),
      color,
    );
  });

  test.each([2, 3])(
    'by method %s, the closed form has the error of the samples that it saves',
    async (method) => {
      const items = `emission 0.9 absorption 1.5 method ${method} intervals 2 samples 2`;
      const lamp = 'light_source { 9*y rgb 1 }';
      const sampled = await trace(
        3.6,
        lamp + filled(`${items} density { gradient z color_map { [0 rgb 1] [1 rgb 1] } }`),
      );
      await expectSeen(3.6, lamp + filled(items), (pixelAt(sampled.picture, 0, 0)[0] + 0.5) / 256);
    },
  );

  test.each([1, 2, 3])('by method %s, densities multiply, and move with their container', async (method) => {
    const densities = 'density { spherical } density { rgb <1, 0.5, 0> } density { spherical }';
    await expectSeen(3.6, filled(`emission 1 ${densities} method ${method} samples 600`), [2 / 3, 1 / 3, 0]);
  });

  test.each([0, 0.5, 1])('scattering with extinction %s dims both the light and the view', async (loss) => {
    const text = `${filled(`scattering { 4, 0.4 extinction ${loss} } samples 300`)} light_source { 1e5*y rgb 1 }`;
    const sum = integral(0, 2, (t) => 0.4 * 0.799372 * Math.exp(-0.4 * loss * (1 + t)));
    await expectSeen(3.6, text, sum);
  });

  test('those in the air dim a lamp only if it asks, and are lit unless it says no', async () => {
    const floor = 'box { <-9, -9, 2>, <9, 9, 3> pigment { rgb 1 } finish { ambient 0 diffuse 1 } }';
    const text = (media, items) => `media { ${media} } light_source { -z rgb 1 ${items} } ${floor}`;
    await expectSeen(3.6, text('absorption 0.2', ''), Math.exp(-0.4));
    await expectSeen(3.6, text('absorption 0.2', 'media_attenuation on'), Math.exp(-1));
    await expectSeen(3.6, text('scattering { 1, 0.2 } samples 100', 'media_interaction off'), Math.exp(-0.4));
  });

  test.each([1, 2, 3])('by method %s, smoke shadows itself as an even medium does', async (method) => {
    const even = 'density { gradient z color_map { [0 rgb 1] [1 rgb 1] } }';
    const text = `${filled(`scattering { 1, 0.5 } method ${method} samples 200 ${even}`)} light_source { 1e5*y rgb 1 }`;
    await expectSeen(3.6, text, Math.exp(-0.5) * (1 - Math.exp(-1)));
  });

  test('those in a light group are lit by its lamps alone', async () => {
    const cloud = filled('scattering { 1, 0.2 extinction 0 }');
    const text = `light_source { 9*y rgb x } light_group { light_source { 9*y rgb y } ${cloud} }`;
    await expectSeen(3.6, text, [0, 0.4, 0]);
  });

  test('no shadow ray is sent from where the density is 0', async () => {
    const text = (shift) =>
      `${filled(`scattering { 1, 1 } density { spherical translate ${shift}*x }`)} light_source { 9*y rgb 1 }`;
    expect((await trace(3.6, text(0))).rays.shadow).toBeGreaterThan(10);
    expect((await trace(3.6, text(2))).rays.shadow).toBeLessThan(3);
  });

  test('random samples give the same picture on any number of threads', async () => {
    const text = `#version 3.1; camera { aperture 0.3 blur_samples 4 } light_source { 9*y rgb 1 }
      ${filled('scattering { 2, 1 } samples 1, 5 density { spherical turbulence 0.4 }')}`;
    const [one, three] = await Promise.all(
      [1, 3].map((threads) => traced('a.pov', text, { width: 64, height: 48 }, { threads })),
    );
    expect(new Set(one.picture.rgb).size).toBeGreaterThan(10);
    expect(three.picture.rgb).toEqual(one.picture.rgb);
  });
});

test.each([
  [3.7, 'media { intervals 0 }', /intervals must be from 1 to 100000/],
  [3.7, 'media { samples 1e9 }', /samples must be from 1 to 100000/],
  [3.7, 'media { samples 5, 2 }', /the most samples must be from 5/],
  [3.7, 'media { intervals 1000 samples 1000 }', /at most 100000/],
  [3.7, 'media { method 4 }', /method must be from 1 to 3/],
  [3.7, 'media { scattering { 1, 1 eccentricity 0.3 } }', /type 5/],
  [3.7, 'sky_sphere { }', /expected a pigment/],
  [3.7, 'rainbow { angle 40 }', /needs a direction/],
  [3.7, 'rainbow { direction z arc_angle 90 falloff_angle 100 }', /cannot be more/],
  [3.0, 'atmosphere { aa_level 99 }', /aa_level must be from 0 to 16/],
  [3.0, 'sphere { 0, 1 halo { linear } }', /color_map/],
])('in %s, "%s" is refused', async (version, text, message) => {
  expect(await errorFrom('a.pov', `#version ${version}; ${text}`)).toMatch(message);
});
