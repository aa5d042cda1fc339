import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { hills } from '../../../support/free-forms';
import { readPng } from '../../../support/pictures';
import { need, needPrograms } from '../../../support/requirements';
import { errorFrom, sceneFrom, traced } from '../../../support/scenes';
import { tinyFont } from '../../../support/tiny-font';

const folder = mkdtempSync(join(tmpdir(), 'retroray-free-form-'));
afterAll(() => rmSync(folder, { recursive: true }));
const SCENE = join(folder, 'scene.pov');
const FONTS = '/usr/share/povray-3.7/include';

const samples = Buffer.from(hills(12, 9).heights.buffer).swap16();
writeFileSync(join(folder, 'hills.pgm'), Buffer.concat([Buffer.from('P5\n12 9\n65535\n'), samples]));
writeFileSync(join(folder, 'dot.pgm'), 'P2 1 1 255 7\n');
writeFileSync(join(folder, 'tiny.ttf'), tinyFont());

async function printed(text) {
  const lines = [];
  await sceneFrom(SCENE, text, { notify: (line) => lines.push(line) });
  return lines.filter((line) => !line.includes('has no shapes'));
}

function printedByPovray(text) {
  writeFileSync(SCENE, text);
  const options = [`+I${SCENE}`, '+W2', '+H2', '-D', '+Oout.png', '+GDdebug.txt'];
  const { status, stderr } = spawnSync('povray', options, { cwd: folder, encoding: 'utf8' });
  expect(status, stderr.slice(-600)).toBe(0);
  return readFileSync(join(folder, 'debug.txt'), 'utf8').split(/\r?\n/).filter(Boolean);
}

const words = (vector) => `vstr(3, ${vector}, " ", 0, 5), " "`;
const numbersOf = (lines) => lines.map((line) => line.trim().split(' ').map(Number));
const extentOf = (object) => `#declare O = ${object}
  #debug concat(${words('min_extent(O)')}, ${words('max_extent(O)')}, "\\n")\n`;

/** For each of some random rays: the hit, its normal turned to face the ray, and whether a point is inside. */
const survey = (object, reach) => `#version 3.7; global_settings { charset utf8 }
  ${extentOf(object)}
  #declare R = seed(7); #declare N = <0, 0, 0>;
  #for (I, 1, 200)
    #declare P = (min_extent(O) + max_extent(O)) / 2
      + ${reach} * (max_extent(O) - min_extent(O)) * (<rand(R), rand(R), rand(R)> - 0.5);
    #declare D = vnormalize(<rand(R), rand(R), rand(R)> - 0.5);
    #declare H = trace(O, P - 9 * D, D, N);
    #debug concat(${words('H')}, ${words('(vdot(N, D) > 0 ? -N : N)')}, str(${object.startsWith('bicubic') ? 0 : 'inside(O, P)'}, 0, 0), "\\n")
  #end`;

const VASE = '<0, -1>, <0.3, -0.9>, <0.9, -0.3>, <0.3, 0.4>, <0.6, 0.9>, <1, 1.2>';
const BALLS =
  '<-1, 0, 0>, 0.2, <-0.5, 1, 0.3>, 0.3, <0.6, 0.7, -0.4>, 0.5, <1, -0.6, 0>, 0.3, <0, -1, 1>, 0.2';
const NET = Array.from(
  { length: 16 },
  (_, i) => `<${i & 3}, ${i >> 2}, ${Math.sin(i * i).toFixed(2)}>`,
).join();
const JULIA = 'julia_fractal { <-0.2, 0.55, 0.2, 0.1> max_iteration 4 precision 300';

/** Each with how near the numbers must be, and the share of its box that rays go through. */
const OBJECTS = [
  [`lathe { 6, ${VASE} }`],
  [`lathe { quadratic_spline 6, ${VASE} sturm }`],
  [`lathe { cubic_spline 6, ${VASE} sturm }`],
  [`lathe { bezier_spline 8, ${VASE}, <0.4, 1.5>, <0, 1.3> sturm }`],
  [`sor { 6, ${VASE} sturm }`],
  [`sor { 6, ${VASE} open sturm }`],
  ['prism { 1, -1, 8, <0, 0>, <3, 0>, <0, 3>, <0, 0>, <0.5, 0.5>, <4, 1>, <1, 1.5>, <0.5, 0.5> }'],
  ['prism { 0, 1, 3, <0, 0>, <3, 0>, <0, 3> open }'],
  ['prism { quadratic_spline conic_sweep 0.2, 1, 5, <0, 1>, <-1, -1>, <1, -1>, <0, 1>, <-1, -1> }'],
  ['prism { cubic_spline 0, 1, 6, <0, 1>, <-1, -1>, <1, -1>, <0, 1>, <-1, -1>, <1, -1> sturm }'],
  [
    'prism { bezier_spline 0, 1, 8, <0, 0>, <1, 2>, <2, -1>, <3, 1>, <3, 1>, <3, -3>, <0, -2>, <0, 0> sturm }',
  ],
  ['superellipsoid { <0.3, 0.7> }'],
  ['superellipsoid { <2.4, 1.2> }'],
  ['ovus { 1, 0.6 }'],
  ['ovus { 1, 1.4 }'],
  [`sphere_sweep { linear_spline 5, ${BALLS} }`],
  [`sphere_sweep { b_spline 5, ${BALLS} tolerance 1e-4 }`],
  [`sphere_sweep { cubic_spline 5, ${BALLS} }`],
  ['height_field { pgm "hills.pgm" }'],
  ['height_field { pgm "hills.pgm" gamma 2 water_level 0.2 }'],
  ['height_field { pgm "hills.pgm" smooth scale <3, 1, 2> }'],
  [`bicubic_patch { type 1 u_steps 3 v_steps 1 ${NET} }`],
  [`bicubic_patch { type 0 flatness 0.1 u_steps 4 v_steps 4 ${NET} scale 2 }`],
  [`${JULIA} slice <0.3, 0, 0.4, 2>, 0.2 }`, 0.002, 0.5],
  [`${JULIA} cube }`, 0.002, 0.5],
  [`${JULIA} hypercomplex }`, 0.01, 0.2],
  ['text { ttf "timrom.ttf" "AV g&" 0.3, <0.05, 0.02, 0.01> }', 0.002],
  ['text { ttf "cyrvetic.ttf" "éÆ ü" 0.5, 0 }', 0.002],
  ['text { internal 3 "To 8 " 0.5, 0 }', 0.002],
  ['text { ttf "tiny.ttf" "AC A" 0.5, 0 }', 0.002],
];

describe('POV-Ray finds the same box, hits, normals and inside', () => {
  test.for(OBJECTS)('%s', async ([object, tolerance = 0.001, reach = 1], context) => {
    needPrograms(context, 'povray');
    need(context, existsSync(join(FONTS, 'timrom.ttf')), "POV-Ray's fonts");
    const text = survey(object, reach);
    const [ours, theirs] = [await printed(text), printedByPovray(text)].map(numbersOf);
    const differing = theirs
      .map((numbers, i) => ({ theirs: numbers, ours: ours[i] }))
      .filter((pair) => !pair.theirs.every((value, i) => Math.abs(value - pair.ours[i]) < tolerance));
    expect(theirs.filter((numbers) => numbers[3] !== 0 || numbers[5] !== 0).length).toBeGreaterThan(20);
    expect(ours[0]).toEqual(theirs[0].map((value) => expect.closeTo(value, 3)));
    expect(differing.length, JSON.stringify(differing)).toBeLessThanOrEqual(2);
  });
});

test('POV-Ray finds the same points inside the Julia set of each hypercomplex function', async (context) => {
  needPrograms(context, 'povray');
  const names =
    'exp ln reciprocal pwr(1.5,0.3) sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh'.split(' ');
  const text = `#version 3.7; #declare R = seed(1);\n${names
    .map(
      (name) => `#declare O = julia_fractal { <1.2, 1.7, 0.3, -0.4> hypercomplex ${name} max_iteration 4 }
      #for (I, 1, 70) #debug str(inside(O, 4 * <rand(R), rand(R), rand(R)> - 2), 0, 0) #end #debug "\\n"`,
    )
    .join('\n')}`;
  const theirs = printedByPovray(text);
  expect(new Set(theirs).size).toBeGreaterThan(12);
  expect(await printed(text)).toEqual(theirs);
});

const DRAWN = {
  'a lathe': `lathe { cubic_spline 6, ${VASE} }`,
  'a sor and its lids': `sor { 6, ${VASE} rotate -50 * x }`,
  'the underside of a sor': `sor { 6, ${VASE} rotate 70 * x }`,
  'an ovus': 'ovus { 0.8, 0.5 rotate 20 * x }',
  'a patch': `bicubic_patch { type 1 u_steps 3 v_steps 3 uv_vectors <0, 0>, <2, 0>, <1, 1>, <0, 0.5> ${NET} translate -1.5 scale 0.6 }`,
};

test.for(Object.entries(DRAWN))('POV-Ray maps %s in the same way', async ([, object], context) => {
  needPrograms(context, 'povray');
  const chart =
    'uv_mapping pigment { checker rgb <1, 0, 0> rgb <0, 1, 1> scale <0.13, 0.21, 1> translate z / 2 }';
  const text = `#version 3.7; global_settings { assumed_gamma 1 } camera { location -3 * z right x }
    ${object.replace(/( (rotate|translate) .*)? }$/, ` texture { ${chart} finish { ambient 1 } }$1 }`)}`;
  writeFileSync(SCENE, text);
  spawnSync('povray', [`+I${SCENE}`, '+W64', '+H64', '-D', '+Oout.png'], { cwd: folder });
  const theirs = readPng(join(folder, 'out.png')).rgb;
  const { rgb } = (await traced(SCENE, text, { width: 64, height: 64 }, { samples: 1 })).picture;
  const pixels = Array.from({ length: 64 * 64 }, (_, i) => [rgb[3 * i], theirs[3 * i]]);
  expect(pixels.filter(([, red]) => red > 128).length).toBeGreaterThan(200);
  expect(pixels.filter(([ours, red]) => Math.abs(ours - red) > 8).length).toBeLessThan(8);
});

const extent = async (object, version = '3.7') =>
  numbersOf(await printed(`#version ${version};\n${extentOf(object)}`))[0];

test('text starts at the origin, and kerning moves what follows only after POV-Ray 3.0', async () => {
  expect(await extent('text { ttf "tiny.ttf" "ABA" 2, 0 }')).toEqual([0, 0, 0, 1.6, 0.5, 2]);
  const { shapes } = await sceneFrom(SCENE, '#version 3.0\ntext { ttf "tiny.ttf" "ABA" 2, 0 }');
  expect(shapes.map(({ shift }) => +shift[0].toFixed(3))).toEqual([-0.1, 0.4, 1.1]);
});

test('an ovus whose top would swallow its bottom is a sphere', async () => {
  expect(await extent('ovus { 1, 3 }')).toEqual([-3, -2, -3, 3, 4, 3]);
});

test('the oldest spelling of a patch, and of a water level, are read', async () => {
  const text = `#version 1.0\nbicubic_patch { 2 0.5 3 4 ${NET} } height_field { pgm "hills.pgm" water_level 64 }`;
  const { shapes } = await sceneFrom(SCENE, text);
  expect(shapes).toMatchObject([{ flatness: 0.5, halvings: [3, 4] }, { waterLevel: 0.25 }]);
});

test.each([
  [
    'prism { cubic_spline 0, 1, 6, <0, 0>, <1, 0>, <2, 1>, <1, 2>, <0, 2>, <0, 1> }',
    'not closed is left out',
  ],
  ['text { ttf "tiny.ttf" "Az" 1, 0 }', 'lacks some characters'],
])('%s gets a remark', async (text, remark) => {
  expect((await printed(text)).join()).toContain(remark);
});

test.each([
  ['lathe { cubic_spline 3, <0, 0>, <1, 1>, <0, 2> }', 'needs at least 4 points, but has 3'],
  ['lathe { bezier_spline 5 }', 'needs 4 points for each curve'],
  ['prism { 0, 1, 1e9 }', 'past the limit of 1000000 points'],
  ['sor { 4, <1, 0>, <1, 2>, <1, 1>, <1, 3> }', 'point 3 of this sor is no higher'],
  ['sor { 4, <1, 0>, <-1, 1>, <1, 2>, <1, 3> }', 'negative radius'],
  ['sphere_sweep { 2, 0, 1, x, 1 }', "expected 'linear_spline', 'b_spline' or 'cubic_spline'"],
  ['superellipsoid { <-1, 1> }', 'cannot be negative'],
  ['ovus { -1, 1 }', 'cannot be negative'],
  ['julia_fractal { <0, 0, 0, 0> sin }', "takes only 'sqr' or 'cube'"],
  ['julia_fractal { <0, 0, 0, 0> slice <1, 0, 0, 0>, 0 }', 'last term of a slice'],
  ['julia_fractal { <0, 0, 0, 0> precision 1e9 }', 'past the limit'],
  ['height_field { pgm "dot.pgm" }', 'at least 2×2'],
  ['text { ttf "hills.pgm" "A" 1, 0 }', 'is not a TrueType font'],
  ['text { ttf "absent.ttf" "A" 1, 0 }', 'cannot find'],
])('%s is refused at its place', async (text, problem) => {
  const message = await errorFrom(SCENE, text);
  expect(message).toContain(problem);
  expect(message).toMatch(/scene\.pov:1:\d+/);
});
