// POV-Ray 3.7 prints each pigment's colour at many points, through a pigment function.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { afterAll, expect, test } from 'vitest';
import { needPrograms } from '../../../support/requirements';
import { pigmentOf } from './probing';

const folder = mkdtempSync(join(tmpdir(), 'retroray-patterns-'));
afterAll(() => rmSync(folder, { recursive: true }));
const fileName = join(folder, 'scene.pov');

const NUMBERS = fc.sample(fc.noBias(fc.integer({ min: 0, max: 1e6 })), { seed: 7, numRuns: 600 });
const POINTS = Array.from({ length: 200 }, (_, i) =>
  NUMBERS.slice(3 * i, 3 * i + 3).map((n) => (n / 1e6 - 0.5) * (i % 2 ? 12 : 2.4)),
);

const bytes = Buffer.from(NUMBERS);
writeFileSync(
  join(folder, 'noise.png'),
  PNG.sync.write({ width: 7, height: 5, data: bytes.subarray(0, 140) }),
);
writeFileSync(
  join(folder, 'grey.png'),
  PNG.sync.write(
    { width: 7, height: 5, data: Buffer.from(new Uint8Array(bytes.subarray(0, 280)).buffer) },
    { colorType: 0, bitDepth: 16 },
  ),
);
writeFileSync(
  join(folder, 'noise.ppm'),
  Buffer.concat([Buffer.from('P6\n4 3\n65535\n'), bytes.subarray(0, 72)]),
);
writeFileSync(
  join(folder, 'noise.df3'),
  Buffer.concat([Buffer.of(0, 4, 0, 2, 0, 8), bytes.subarray(0, 128)]),
);

const RAMP = 'color_map { [0 rgb 0] [1 rgbft 1] }';
const NOISY = [
  'bozo',
  'granite',
  'wrinkles',
  'dents',
  'agate agate_turb 0.6',
  'marble turbulence 0.7',
  'spiral1 3 turbulence 0.2',
  'crackle solid',
];
const FAMILIES = {
  'patterns with their own colours': [
    'agate',
    'bozo',
    'brick scale 0.2',
    'brick brick_size <1, 0.5, 2> mortar 0.2',
    'checker',
    'cubic',
    'hexagon',
    'mandel 30',
    'marble',
    'radial',
    'square',
    'triangular',
    'wood',
  ],
  'geometric patterns': [
    'boxed',
    'cylindrical',
    'planar',
    'spherical',
    'cells',
    'gradient <1, 2, -3>',
    'leopard',
    'onion',
    'quilted control0 0.2 control1 0.7',
    'spiral1 -2',
    'spiral2 5',
    'ripples frequency 2 phase 0.3',
    'waves',
    'function { x * y }',
    'pigment_pattern { agate }',
    'object { sphere { 0, 1 } }',
  ],
  'noise by each generator': [1, 2, 3].flatMap((generator) =>
    NOISY.map((each) => `${each} noise_generator ${generator} ${RAMP}`),
  ),
  crackle: [
    'crackle',
    'crackle form <1, 0, 0> offset 0.3',
    'crackle form <-1, 0, 1>',
    'crackle metric 1',
    'crackle metric 4',
    'crackle metric 3.5 form <0, 0.5, 0>',
  ],
  // POV-Ray's bevel is a little wider on some sides of tiling 22's dodecagons, so only their outline is compared.
  tilings: Array.from(
    { length: 27 },
    (_, i) => `tiling ${i + 1}${i === 21 ? ' color_map { [0 rgb 0] [2 / 3 rgb 1] }' : ''}`,
  ),
  'Penrose tilings, far from their middle': [25, 26, 27].flatMap((number) =>
    [0.1, 0.001].map((size) => `tiling ${number} scale ${size}`),
  ),
  fractals: [
    'mandel 20 exponent 3',
    'mandel 20 exponent 7 interior 1, 2',
    'julia <0.35, 0.3> 20 interior 6, 0.5 exterior 6, 0.3',
    'julia <0.3, 0.5> 9 exponent 4 exterior 7, 3',
    'mandel 9 exterior 8, 3 interior 3, 0.5',
    'mandel 9 exterior 4, 0.1 interior 2, 1',
    'magnet 1 mandel 20 interior 1, 1',
    'magnet 2 mandel 20',
    'magnet 1 julia <0.5, 1> 20',
    'magnet 2 julia <1, 0.5> 20',
  ],
  waves: [
    'sine_wave',
    'scallop_wave',
    'cubic_wave',
    'poly_wave 2.5',
    'triangle_wave',
    'frequency -3 phase 0.2',
  ].map((wave) => `onion ${wave}`),
  warps: [
    'turbulence <0.3, 0.5, 1> octaves 4 omega 0.6 lambda 2.7 scale 2',
    'scale 2 warp { turbulence 0.4 } rotate <10, 20, 30>',
    'warp { repeat 1.5 * x flip <1, 1, 0> offset <0.1, 0.2, 0.3> }',
    'warp { black_hole 0.2, 3 falloff 3 strength 2 inverse }',
    'warp { black_hole 0.2, 1 repeat <2, 3, 0> turbulence 0.4 }',
    'warp { cylindrical dist_exp 1 }',
    'warp { spherical orientation <1, 2, 3> dist_exp 0.5 }',
    'warp { toroidal major_radius 2 }',
    'warp { planar y, 2 }',
    'warp { planar }',
    'warp { cubic }',
  ].map((warp) => `bozo ${RAMP} ${warp}`),
  maps: [
    'rgb vturbulence(2.5, 0.6, 4, <0.3, -7.2, 1.9>)',
    `wood turbulence 0.2 ${RAMP}`,
    'gradient x turbulence 0.2 pigment_map { [0.2 checker scale 0.5] [0.7 agate] [0.7 rgbt 0.5] }',
    'average pigment_map { [2 radial] [marble] [0.5 rgbf 1] } scale 2',
    'checker pigment { bozo } pigment { radial } scale 2',
    'onion color_map { [0.1, 0.4 color red 1 color blue 1] [0.6, 0.9 color green 1 color filter 1] }',
  ],
  pictures: [
    ...[
      '',
      'interpolate 2',
      'interpolate 3 once',
      'interpolate 4',
      'map_type 1',
      'map_type 2 once',
      'map_type 5',
      'gamma 1.5',
      'gamma 1 premultiplied on',
      'repeat <2, 3> offset <0.2, 0.1>',
      'filter all 0.3',
    ].map((items) => `image_map { png "noise.png" ${items} }`),
    'image_map { ppm "noise.ppm" }',
    'image_map { "grey.png" }',
    'image_map { function 9, 7 { pigment { radial translate 0.4 * z } } }',
    ...['', 'use_alpha'].map((items) => `image_pattern { png "noise.png" ${items} }`),
    ...[0, 1, 2].map((type) => `density_file df3 "noise.df3" interpolate ${type} translate -0.5 scale 3`),
  ],
};

function colorsByPovray(bodies) {
  const lines = bodies.flatMap((body, i) => [
    `#declare F${i} = function { pigment { ${body} } }`,
    ...POINTS.map((point) => `#debug concat(vstr(5, F${i}(${point}), " ", 0, 6), "\\n")`),
  ]);
  writeFileSync(fileName, `#version 3.7;\nglobal_settings { assumed_gamma 1 }\n${lines.join('\n')}`);
  execFileSync('povray', ['+Iscene.pov', '+W1', '+H1', '-D', '-F', '+GDdebug.txt'], {
    cwd: folder,
    stdio: 'pipe',
  });
  const printed = readFileSync(join(folder, 'debug.txt'), 'utf8').trim().split('\n');
  return printed.map((line) => line.split(' ').map(Number));
}

test.for(Object.entries(FAMILIES))('%s give the colours that POV-Ray gives', async ([, bodies], context) => {
  needPrograms(context, 'povray');
  const expected = colorsByPovray(bodies);
  const faults = [];
  for (const [index, body] of bodies.entries()) {
    const colorAt = await pigmentOf(body, { fileName });
    const wrong = POINTS.map((point, i) => ({
      point,
      ours: colorAt(point),
      theirs: expected[index * POINTS.length + i],
    })).filter(
      ({ ours, theirs }) =>
        !ours.every((level, i) => Math.abs(level - theirs[i]) < 5e-4 * Math.max(1, level)),
    );
    if (wrong.length > 0) faults.push(`${body}: ${wrong.length} points, such as ${JSON.stringify(wrong[0])}`);
  }
  expect(faults).toEqual([]);
});
