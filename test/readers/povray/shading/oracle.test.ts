import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { blockPsnr, readPng } from '../../../support/pictures';
import { needPrograms } from '../../../support/requirements';
import { traced } from '../../../support/scenes';

const VIEWPORT = { width: 128, height: 96 };
const SET = `camera { location <0,3,-8> look_at y/2 angle 50 } background { rgb <.3,.4,.6> }
  plane { y, -.01 pigment { checker rgb .8, rgb .3 translate .1 } }`;
const LAMP = 'light_source { <5,9,-6> rgb 1 }';

const balls = (...modifiers) =>
  modifiers.map((each, index) => `sphere { y, 1 ${each} translate ${2.2 * index - 2.2}*x }`).join('\n');

function povrayPicture(text) {
  const folder = mkdtempSync(join(tmpdir(), 'retroray-'));
  try {
    writeFileSync(join(folder, 'a.pov'), text);
    execFileSync('povray', ['a.pov', `+W${VIEWPORT.width}`, `+H${VIEWPORT.height}`, '-D', '+WT1'], {
      cwd: folder,
      stdio: 'ignore',
    });
    return readPng(join(folder, 'a.png'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const SCENES = {
  'glass, with total reflection, overlaps and fading': `global_settings { max_trace_level 9 } ${LAMP}
    #declare Glass = material {
      texture { pigment { rgbf <.9,1,.9,.95> } finish { specular .6 reflection { 0, 1 fresnel } conserve_energy } }
      interior { ior 1.5 caustics .5 fade_distance 2 fade_power 2 fade_color <.2,.6,1> } }
    ${balls('material { Glass }', 'material { Glass interior { ior 1.2 } } translate -x')}
    box { 0, 1.5 rotate 30*y translate 1.2*x material { Glass } }`,
  'films, metals and bumps':
    LAMP +
    balls(
      'pigment { rgb .7 } finish { phong .5 reflection .3 irid { .4 thickness .6 turbulence .5 } }',
      'pigment { rgb <1,.7,.2> } finish { specular albedo .3 metallic brilliance 3 reflection { .2, .8 falloff 2 metallic } }',
      'pigment { rgb .2 } normal { bumps .8 scale .4 } finish { reflection .6 } translate -y scale <1,.6,1> rotate 20*z translate y',
    ),
  'layers, maps and backs':
    LAMP +
    balls(
      'texture { pigment { marble } } texture { pigment { bozo color_map { [0 rgbf <1,.3,0,.9>] [1 rgbt <0,0,1,.4>] } } finish { phong 1 } }',
      'texture { gradient y texture_map { [0 pigment { rgbt <1,0,0,.7> }] [1 pigment { rgb 1 } finish { reflection .5 }] } }',
      'uv_mapping texture { pigment { checker rgbt 1, rgb <1,1,0> scale .125 } } interior_texture { pigment { checker rgbt 1, rgb <0,1,0> scale .125 } }',
    ),
  'every kind of lamp': `${balls('pigment { rgb 1 }', 'pigment { rgbf <1,0,0,.6> }', 'pigment { rgb 1 } finish { phong 1 }')}
    light_source { <-4,6,-3> rgb <.7,.2,0> spotlight point_at -2*x radius 8 falloff 20 tightness 5 }
    light_source { <2,6,0> rgb <0,.6,0> cylinder point_at 2*x radius 1 falloff 2 }
    light_source { <0,4,-3> rgb .5 area_light 3*x, 3*z, 5, 5 circular orient fade_distance 5 fade_power 2 area_illumination }
    light_source { <9,9,0> rgb <0,0,.4> parallel point_at 0 area_light 3*y, 3*z, 4, 4 adaptive 1 }`,
};

test.for(Object.keys(SCENES))('%s look as in POV-Ray 3.7', async (name, context) => {
  needPrograms(context, 'povray');
  const text = `#version 3.7; global_settings { assumed_gamma 1 } ${SET} ${SCENES[name]}`;
  const { picture } = await traced('a.pov', text, VIEWPORT, { samples: 1 });
  expect(blockPsnr(picture, povrayPicture(text))).toBeGreaterThan(45);
});

test('the installed stones keep their own layer rules in a 3.0 scene', async (context) => {
  needPrograms(context, 'povray');
  const stones = `#include "colors.inc" #include "stones1.inc"
    camera { orthographic location -9*z right 6*x up 4*y } ${LAMP}
    ${Array.from({ length: 24 }, (_, i) => `box { 0, 1 texture { T_Stone${i + 1} } translate <${(i % 6) - 3}, ${Math.floor(i / 6) - 2}, 0> }`).join('\n')}`;
  const { picture } = await traced('a.pov', `#version 3.0; ${stones}`, VIEWPORT, { samples: 1 });
  const theirs = povrayPicture(`#version 3.5; global_settings { noise_generator 1 } ${stones}`);
  expect(blockPsnr(picture, theirs)).toBeGreaterThan(35);
});
