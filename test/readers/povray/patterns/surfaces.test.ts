// Patterns that need a surface, drawn by both programs on a lit, squashed and turned sphere.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { afterAll, expect, test } from 'vitest';
import { needPrograms } from '../../../support/requirements';
import { traced } from '../../../support/scenes';

const folder = mkdtempSync(join(tmpdir(), 'retroray-surfaces-'));
afterAll(() => rmSync(folder, { recursive: true }));
const fileName = join(folder, 'scene.pov');
writeFileSync(join(folder, 'hills.pgm'), 'P2\n4 3\n255\n0 90 200 30 255 10 120 60 40 220 0 170\n');

const CELL = 32;
const PLACED = 'scale <0.3, 0.2, 0.4> rotate <20, 30, 0>';
const normals = (...bodies) => bodies.map((body) => `pigment { rgb 1 } normal { ${body} ${PLACED} }`);
const [BUMPY, RED, BLUE] = [
  'pigment { rgb 1 } normal { bumps 1 }',
  'pigment { red 1 }',
  'pigment { blue 1 }',
];

const FAMILIES = {
  'bumps of their own': normals(
    'bumps 1',
    'dents 3',
    'wrinkles 0.6',
    'ripples 1',
    'waves 0.2',
    'quilted 1',
    'bumps 0.2 no_bump_scale',
    'facets size 0.3',
    'facets coords 0.5 size 0.7',
  ),
  'bumps from a slope': normals(
    'agate 0.5',
    'granite 0.4 accuracy 0.05',
    'crackle 1',
    'leopard 9',
    'wood 1 turbulence 0.1',
    'checker 0.5',
    'onion 2 slope_map { [0 <0, 1>] [0.5 <1, 0>] [1 <0, -1>] }',
  ),
  'mixed normals and bump maps': normals(
    'bozo normal_map { [0.3 ripples 1 scale 0.5] [0.7 bumps 1] }',
    'average normal_map { [2 bumps 1] [onion 3 scale <1, 3, 1>] }',
    'hexagon normal { bumps 1 } normal { ripples 2 } normal { dents 4 }',
    'uv_mapping bumps 1',
    'bump_map { pgm "hills.pgm" interpolate 2 bump_size 2 }',
    'bump_map { pgm "hills.pgm" map_type 1 }',
  ),
  'pigments of the surface': [
    'pigment { slope <1, 2, 0> }',
    'pigment { slope { y, 0.2, 0.9 altitude 0.5 * x, -1, 2 } scale 2 }',
    'pigment { slope { point_at <0, 3, -3> } }',
    'pigment { aoi }',
    'pigment { slope y } normal { bumps 1 scale 0.3 }',
    'pigment { uv_mapping checker scale 0.11 }',
  ],
  textures: [
    `bozo texture_map { [0.4 ${BUMPY}] [0.6 ${RED}] } ${PLACED}`,
    `average texture_map { [${BUMPY}] [2 ${BLUE}] } ${PLACED}`,
    `brick texture { ${BUMPY} } texture { ${RED} } scale 0.1`,
    'uv_mapping pigment { hexagon rotate 90 * x scale 0.1 } normal { bumps 1 scale 0.1 }',
    `material_map { pgm "hills.pgm" texture { ${BUMPY} } texture { ${RED} } texture { ${BLUE} } } ${PLACED}`,
  ],
};

function sceneOf(textures) {
  const spheres = textures.map(
    (texture, i) =>
      `sphere { 0, 1 texture { ${texture} } scale <0.5, 0.4, 0.3> rotate <10, 20, 30> translate ${i + 0.5} * x }`,
  );
  return `#version 3.7; global_settings { assumed_gamma 1 }
    camera { orthographic location <${textures.length / 2}, 0, -5> right ${textures.length} * x up y }
    light_source { <-50, 60, -100> rgb <1, 0.5, 0.2> } light_source { <90, -20, -100> rgb <0.2, 0.5, 1> }
    ${spheres.join('\n')}`;
}

test.for(Object.entries(FAMILIES))('%s look as they do in POV-Ray', async ([, textures], context) => {
  needPrograms(context, 'povray');
  const width = CELL * textures.length;
  writeFileSync(fileName, sceneOf(textures));
  execFileSync('povray', ['+Iscene.pov', `+W${width}`, `+H${CELL}`, '-D', '-A', '+Opeer.png'], {
    cwd: folder,
    stdio: 'pipe',
  });
  const theirs = PNG.sync.read(readFileSync(join(folder, 'peer.png'))).data;
  const { picture } = await traced(fileName, sceneOf(textures), { width, height: CELL }, { samples: 1 });

  const wrongPixels = textures.map(() => 0);
  for (let pixel = 0; pixel < width * CELL; pixel++) {
    if (
      [0, 1, 2].some(
        (channel) => Math.abs(picture.rgb[3 * pixel + channel] - theirs[4 * pixel + channel]) > 3,
      )
    )
      wrongPixels[Math.floor((pixel % width) / CELL)]++;
  }
  expect(
    textures.flatMap((texture, i) => (wrongPixels[i] > 5 ? [`${texture}: ${wrongPixels[i]} pixels`] : [])),
  ).toEqual([]);
});
