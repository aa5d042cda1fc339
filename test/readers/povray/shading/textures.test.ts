import { describe, expect, test } from 'vitest';
import { errorFrom, sceneFrom } from '../../../support/scenes';
import { backdrop, expectSeen, GLOWING, HEAD_ON, seen, sheet } from './pixels';

const glowing = (color) => `texture { pigment { ${color} } ${GLOWING} }`;
const [RED, GREEN] = [glowing('rgb <1,0,0>'), glowing('rgb <0,1,0>')];

describe('finishes', () => {
  test('the default is a tenth of ambient light and six tenths of diffuse', () =>
    expectSeen(3.0, HEAD_ON + sheet(0, 'pigment { rgb <1,.5,0> }'), [0.7, 0.35, 0]));

  test('brilliance is a power of the cosine, and albedo makes up for it', async () => {
    const lit = (diffuse) =>
      `light_source { <0, sin(pi/3), -cos(pi/3)>*100 rgb 1 } ${sheet(0, `pigment { rgb 1 } finish { ambient 0 ${diffuse} brilliance 2 }`)}`;
    await expectSeen(3.6, lit('diffuse 1'), 0.25);
    await expectSeen(3.6, lit('diffuse albedo 1'), 0.375);
  });

  test('phong and specular add up, and only metallic tints them', async () => {
    const shiny = (more) =>
      HEAD_ON +
      sheet(0, `pigment { rgb <1,.5,0> } finish { ambient 0 diffuse 0 phong .3 specular .5 ${more} }`);
    await expectSeen(3.0, shiny(''), 0.8);
    await expectSeen(3.0, shiny('metallic'), [0.8, 0.4, 0]);
  });

  test('ambient_light scales ambient, but not emission', () =>
    expectSeen(
      3.6,
      `global_settings { ambient_light .5 } ${sheet(0, 'pigment { rgb 1 } finish { ambient .4 emission <.1,.3,0> }')}`,
      [0.3, 0.5, 0.2],
    ));

  test('the second diffuse share is for light from behind', () =>
    expectSeen(
      3.6,
      `light_source { 9*z rgb 1 } ${sheet(0, 'pigment { rgb 1 } finish { ambient 0 diffuse .9, .3 }')}`,
      0.3,
    ));

  test('a bumped surface is lit from behind in 3.0, and later only on request', async () => {
    const bumped = (more) =>
      `light_source { 9*z rgb 1 } ${sheet(0, `pigment { rgb 1 } normal { bumps 0 } ${more}`)}`;
    await expectSeen(3.0, bumped(''), 0.7);
    await expectSeen(3.6, bumped(''), 0.1);
    await expectSeen(3.6, bumped('double_illuminate'), 0.7);
  });

  test('in 3.0, turning a shape inside out does not turn its bumps', async () => {
    const ball = (more) =>
      `light_source { <9,0,-9> rgb 1 } sphere { 0, 1 ${more} pigment { rgb 1 } normal { bumps 1 scale .37 } }`;
    const plain = await seen(3.0, ball(''));
    expect(Math.abs(plain[0] - (0.1 + 0.6 * Math.cos(Math.atan2(9, 8))))).toBeGreaterThan(0.02);
    expect(await seen(3.0, ball('inverse'))).toEqual(plain);
  });

  test.each([
    ['.5', 0.4],
    ['{ .25, 1 }', 0.2],
    ['{ 1 fresnel }', 0.8 * 0.25],
    ['{ 1 exponent .5 }', 0.64],
    ['{ 1 metallic }', [0.8, 0.4, 0]],
  ])('reflection %s, face on', (reflection, expected) =>
    expectSeen(
      3.6,
      `background { rgb .8 } ${sheet(0, `pigment { rgb <1,.5,0> } finish { ambient 0 reflection ${reflection} } interior { ior 3 }`)}`,
      expected,
    ),
  );

  test('conserve_energy keeps back what is reflected', () =>
    expectSeen(
      3.6,
      backdrop() + sheet(0, 'pigment { rgbt 1 } finish { reflection .3 conserve_energy }'),
      0.7,
    ));

  test('a film adds light in 3.0, and multiplies it later', async () => {
    const film =
      HEAD_ON + sheet(0, 'pigment { rgb 1 } finish { ambient 0 diffuse .4 irid { .5 thickness 0 } }');
    await expectSeen(3.0, film, 0.4 + 0.25 * 0.5);
    await expectSeen(3.6, film, 0.4 * 1.5);
  });
});

describe('layers', () => {
  test.each([
    [3.0, [0.4, 0.2, 0.1]],
    [3.6, [0.48, 0.24, 0.12]],
  ])("a filter takes from its own colour by %s's rule", (version, expected) =>
    expectSeen(version, sheet(0, glowing('rgbf <.8,.4,.2,.5>')), expected),
  );

  const CLEAR_PAIR = `${glowing('rgbf 1')} ${glowing('rgbt 1')}`;

  test('pure transmit over pure filter is opaque only in 3.0', async () => {
    await expectSeen(3.0, backdrop() + sheet(0, CLEAR_PAIR), 0);
    await expectSeen(3.6, backdrop() + sheet(0, CLEAR_PAIR), 1);
  });

  test.each([
    [3.0, 0],
    [3.5, 1],
  ])('a 3.0 scene takes a texture by the layer rules of its #version, %s', (version, expected) =>
    expectSeen(
      3.0,
      `#version ${version}; #declare T = ${CLEAR_PAIR} #version 3.0; ${backdrop()} ${sheet(0, 'texture { T }')}`,
      expected,
    ),
  );

  test("an upper layer's filter tints those below only from 3.5", async () => {
    const stack = sheet(0, glowing('rgb 1') + glowing('rgbf <1,0,0,1>'));
    await expectSeen(3.0, stack, 1);
    await expectSeen(3.1, stack, 1);
    await expectSeen(3.5, stack, [1, 0, 0]);
  });

  test('a texture of textures cannot be a layer', async () => {
    const error = await errorFrom('a.pov', sheet(0, `${RED} texture { checker ${RED} ${GREEN} }`));
    expect(`${error}`).toContain('cannot be layered');
  });
});

describe('choosing a texture', () => {
  const RAMP = `texture { gradient x texture_map { [0 pigment { rgb <1,0,0> } ${GLOWING}] [1 pigment { rgb <0,1,0> } ${GLOWING}] } }`;

  test('a texture map blends, and moves with its object', () =>
    expectSeen(3.6, sheet(0, `${RAMP} translate -.25*x`), [0.75, 0.25, 0]));

  test('transforms before a texture leave it alone', () =>
    expectSeen(3.6, sheet(0, `translate -.5*x ${RAMP} translate -.25*x`), [0.75, 0.25, 0]));

  test('a finish that is added later keeps the pigment where it was put', () =>
    expectSeen(3.6, sheet(0, `pigment { gradient x } translate -.25*x ${GLOWING} scale 3`), 0.25));

  test('textures at the limit of nesting can be seen 256 deep, and one more level is refused', async () => {
    const nested = (levels) => `#declare T = texture { pigment { rgbt 1 } }
      #for (I, 1, ${levels}) #declare T = texture { average texture_map { [1 T] } } #end`;
    const sheets = `#for (I, 1, 250) ${sheet('I/100', 'texture { T }')} #end`;
    await expectSeen(3.6, `${nested(16)} ${sheets} ${backdrop()}`, 1);
    expect(await errorFrom('a.pov', nested(17))).toContain('past the limit');
  });

  test('tiles alternate', async () => {
    const tiles = (shift) =>
      sheet(0, `texture { tiles { ${RED} tile2 ${GREEN} } translate <${shift}, .5, .5> }`);
    const colors = [await seen(3.0, tiles(0.5)), await seen(3.0, tiles(1.5))];
    expect(colors.map(([red]) => Math.round(red)).sort()).toEqual([0, 1]);
  });

  test('interior_texture shows from inside', async () => {
    await expectSeen(3.6, `sphere { 0, 1 ${RED} interior_${GREEN} }`, [1, 0, 0]);
    await expectSeen(3.6, `sphere { 0, 20 material { ${RED} interior_${GREEN} } }`, [0, 1, 0]);
  });

  test('an object takes the #default of its own moment', () =>
    expectSeen(3.0, `#default { ${RED} } ${sheet(0, '')} #default { ${GREEN} }`, [1, 0, 0]));

  test("version 1.0's items stand straight in a texture", () =>
    expectSeen(1.0, sheet(0, 'texture { 0 color red 1 green .5 ambient .8 diffuse 0 }'), [0.8, 0.4, 0]));

  test('objects with one plain texture share a material, however they are moved', async () => {
    const { shapes } = await sceneFrom(
      'a.pov',
      `#declare T = ${RED} sphere { 0, 1 texture { T } } sphere { 0, 1 texture { T } translate x }`,
    );
    expect(shapes[0].material).toBeDefined();
    expect(shapes[1].material).toBe(shapes[0].material);
  });
});

describe('passing through', () => {
  test('clear sheets use up trace levels only in 3.0', async () => {
    const sheets = backdrop() + [0, 1, 2, 3, 4].map((z) => sheet(z, 'pigment { rgbt 1 }')).join('');
    await expectSeen(3.0, sheets, 0);
    await expectSeen(3.0, `global_settings { max_trace_level 6 } ${sheets}`, 1);
    await expectSeen(3.6, sheets, 1);
  });

  test('a ray that weighs less than adc_bailout is black', async () => {
    const dim = backdrop() + sheet(0, 'pigment { rgbt <0,0,0,.2> }');
    await expectSeen(3.0, dim, 0.2);
    await expectSeen(3.0, `global_settings { adc_bailout .3 } ${dim}`, 0);
  });

  test('in 3.0, ior bends rays only with refraction', async () => {
    const pane = (finish) =>
      `box { <-9,-9,0>, <9,9,2> rotate 45*y pigment { rgbf 1 } finish { ${finish} } } sphere { 9*z, .2 pigment { rgb 1 } ${GLOWING} }`;
    await expectSeen(3.0, pane('ior 1.5'), 1);
    await expectSeen(3.0, pane('ior 1.5 refraction 1'), 0);
    await expectSeen(3.6, pane('ior 1.5'), 0);
  });

  test.each([
    ['fade_power 2', [1, 0.6, 0.2]],
    ['fade_power 200', [1, 0.5, 0]],
    ['fade_power 1001', [1, Math.exp(-1), Math.exp(-2)]],
  ])('light fades to fade_color with %s', (power, expected) =>
    expectSeen(
      3.6,
      `${backdrop()} sphere { 0, 1 pigment { rgbt 1 } interior { fade_distance 1 ${power} fade_color <1,.5,0> } }`,
      expected,
    ),
  );

  test('a tiny reflection exponent leaves a light that is brighter than white at least white', () =>
    expectSeen(
      3.6,
      `background { rgb 3 } ${sheet(0, 'pigment { rgb 0 } finish { reflection { .5 exponent .01 } }')}`,
      1,
    ));

  test('the eye may start within a body', () =>
    expectSeen(
      3.6,
      `${backdrop()} sphere { -10*z, 3 pigment { rgbt 1 } interior { fade_distance 1 fade_power 1 } }`,
      0.25,
    ));

  test('endless clear sheets and mirrors come to an end', async () => {
    const hall = `global_settings { max_trace_level 999 adc_bailout 0 }
      #for (I, 0, 400) ${sheet('I/100', 'pigment { rgbt 1 } finish { reflection 1 }')} #end`;
    expect(await seen(3.6, HEAD_ON + hall)).toHaveLength(3);
  });

  test('effects that only refine the picture are named once', async () => {
    const notes = [];
    const body = 'sphere { 0, 1 interior { dispersion 1.1 } finish { subsurface { translucency 1 } } }';
    await seen(3.7, `global_settings { photons { count 9 } } ${body} ${body}`, {
      notify: (note) => notes.push(JSON.stringify(note)),
    });
    for (const effect of ['dispersion', 'subsurface', 'photons'])
      expect(notes.filter((note) => note.includes(effect))).toHaveLength(1);
  });
});
