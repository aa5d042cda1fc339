import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest';
import { Dialect } from '../../../src/readers/povray/rules/dialect';
import { readScene } from '../../../src/readers/read-scene';
import { pixelAt } from '../../support/pictures';
import { need } from '../../support/requirements';
import { sceneFrom, traced } from '../../support/scenes';

const folder = mkdtempSync(join(tmpdir(), 'retroray-versions-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());
const SCENE = join(folder, 'old.pov');
const INCLUDES = '/usr/share/povray-3.7/include';

/** What is said of a scene, with its fault last. */
async function said(text, options = {}) {
  const lines = [];
  await sceneFrom(SCENE, text, { ...options, notify: (line) => lines.push(line) }).catch((error) =>
    lines.push(error.message),
  );
  return lines
    .filter((line) => !line.includes('has no shapes'))
    .map((line) => line.replaceAll(`${folder}/`, ''));
}

const show = (expression) => ` #debug concat(str((${expression}), 0, 2), "\\n") `;
const readAs = (version) => `old.pov has no #version, and is read as POV-Ray ${version}`;
const pictureOf = async (text) =>
  (await traced(SCENE, text, { width: 24, height: 18 }, { samples: 1 })).picture;
const STAGE = 'camera { location <0, 0, -4> } light_source { <5, 5, -9> color rgb 1 }';

describe('a scene with no #version', () => {
  test.for([
    ['bare items in a texture', 'sphere { 0, 1 texture { color red 1 phong 1 } }', ['2.0']],
    ["a name that is one of 3.0's keywords", `#declare pi = 3 ${show('pi * 2')}`, ['2.0', '6.00']],
    ["a name that is one of 2.0's keywords", `#declare version = 7 ${show('version')}`, ['1.0', '7.00']],
    ['a vector that has one term with operators', `#declare V = <1 -2 -3> ${show('V.z')}`, ['1.0', '-3.00']],
    ['a vector that has two terms with operators', `#declare V = <0 1 -2> ${show('V.z')}`, ['1.0', '-2.00']],
    ['a plane below the origin', 'object { plane { <0 1 0> -1 } }', ['1.0']],
  ])('is read in the version that allows %s', async ([, text, [version, ...lines]]) => {
    expect(await said(text)).toEqual([readAs(version), ...lines]);
  });

  test("stays in 3.0's language if it has operators that 1.0 lacks", async () => {
    expect(await said(`#declare V = <0 1 -2> * 2 ${show('V.y')}`)).toEqual(['-2.00']);
  });

  test.for([
    ['sphere { 0, 1 pigment { Nothing } }', /^old.pov:1:25: .* 'Nothing', which is not declared$/],
    ['#declare x = 1 sphere { 0, 1 pigment { rgb 1 } scale 2 * x }', /^old.pov:1:10: .* the reserved 'x'$/],
    ['#version 3.0 sphere { 0, 1 texture { phong 1 } }', /^old.pov:1:38: .* 'phong'$/],
  ])('has its fault placed by 3.0 when no older version does better (%#)', async ([text, fault]) => {
    expect(await said(text)).toEqual([expect.stringMatching(fault)]);
  });

  test('has its real fault placed when it is old and broken', async () => {
    expect(await said('object { sphere { <0 -1 -1> 1 } }\nobject { Nothing }')).toEqual([
      expect.stringContaining(`${readAs('1.0')}; 3.0 stops at old.pov:1:27: `),
      expect.stringMatching(/^old.pov:2:10: .* 'Nothing'/),
    ]);
  });

  test('takes the version that it is given, though its own wins', async () => {
    expect(await said(`#declare V = <3 2 -1 4> ${show('V.z')}`, { languageVersion: 1 })).toEqual(['-1.00']);
    expect(await said(`#local A = 1; ${show('version')}`, { languageVersion: 3.1 })).toEqual(['3.10']);
    expect(await said(`#version 3.7; ${show('log(100)')}`, { languageVersion: 2 })).toEqual(['2.00']);
  });
});

describe('the language up to 3.0', () => {
  test('passes over a semicolon anywhere', async () => {
    expect(await said('sphere { 0, 1; translate x; pigment { rgb 1; }; }')).toEqual([]);
  });

  test("lets a colour's channels come first", async () => {
    expect(await said(`#declare A = color filter 0.5 rgb 1 ${show('A.filter + A.red')}`)).toEqual(['1.50']);
    const ball = (color) =>
      pictureOf(`${STAGE} #declare G = color green 1 sphere { 0, 1 pigment { ${color} } }`);
    expect(await ball('color red 1 G')).toEqual(await ball('G'));
  });

  test('keeps the backslashes of a string, and a declared DOS path is found in any version', async () => {
    writeFileSync(join(folder, 'table.inc'), show('1'));
    expect(await said(show('strlen("a\\nb\\\\\\"")'))).toEqual(['6.00']);
    for (const version of [3.0, 3.7])
      expect(await said(`#version ${version}; #declare F = "c:\\new\\table.inc" #include F`)).toEqual([
        '1.00',
      ]);
  });

  test("leaves today's includes their keywords, where a scene has them as names", async () => {
    writeFileSync(
      join(folder, 'new.inc'),
      '#declare Old = version; #version 3.5; #declare M = material { interior { ior 2 } } #version Old;',
    );
    expect(await said(`#declare material = 4 #include "new.inc" ${show('material')}`)).toEqual(['4.00']);
  });

  test("passes over 1.0's finish round tiles", async () => {
    const tiles = (more) =>
      `${STAGE} sphere { 0, 1 texture { tiles { texture { color red 1 } tile2 texture { color blue 1 } } ${more} } }`;
    expect(await said(tiles('phong 1'))).toEqual([
      readAs('2.0'),
      expect.stringMatching(/keeps its own finish/),
    ]);
    expect(await pictureOf(tiles('phong 1'))).toEqual(await pictureOf(tiles('')));
  });

  test("wraps a picture round a torus of the radius that 1.0's vector gives", async () => {
    writeFileSync(join(folder, 'bands.pgm'), 'P2 1 4 255 40 100 160 250');
    const ring = (map) =>
      pictureOf(`${STAGE} torus { 2, 0.5 pigment { image_map ${map} } finish { ambient 1 } rotate 60 * x }`);
    const sized = await ring('{ 5 <2, 1, 0> pgm "bands" }');
    expect(sized).toEqual(await ring('{ pgm "bands" map_type 5 } scale 2'));
    expect(sized).not.toEqual(await ring('{ pgm "bands" map_type 5 }'));
  });

  test('shows a union only to rays that meet its bounded_by', async () => {
    const bounded = (radius) =>
      pictureOf(`${STAGE} union { sphere { 0, 1.5 } sphere { 9 * z, 1 } bounded_by { sphere { 0, ${radius} } }
        pigment { rgb 1 } finish { ambient 1 } }`);
    const across = (picture) => [12, 17].map((x) => pixelAt(picture, x, 9)[0]);
    expect(across(await bounded(0.5))).toEqual([255, 0]);
    expect(across(await bounded(11))).toEqual([255, 255]);
  });
});

describe('Latin-1', () => {
  const latin1 = (text) => Buffer.from(text, 'latin1');

  test('names a file', async () => {
    writeFileSync(join(folder, 'tür.inc'), show('strlen("é")'));
    expect(await said(latin1('#include "TÜR.INC"'))).toEqual(['1.00']);
  });

  test('and UTF-8 may have no-break spaces, and zero bytes may pad a file', async () => {
    const text = `#declare\u00a0\u00a0A = 2 ${show('A')}\0\0\0`;
    expect([await said(text), await said(latin1(text))]).toEqual([['2.00'], ['2.00']]);
  });

  test('gives the glyphs that Unicode does', async (context) => {
    need(context, existsSync(`${INCLUDES}/timrom.ttf`), "POV-Ray's fonts");
    const text = (string) => `text { ttf "timrom.ttf" ${string} 1, 0 }`;
    const shapesOf = async (scene) =>
      JSON.stringify((await sceneFrom(SCENE, scene)).shapes, (key, value) =>
        key === 'material' ? undefined : value,
      );
    const wanted = await shapesOf(`#version 3.7; ${text('chr(233)')}`);
    expect(await shapesOf(latin1(text('"é"')))).toBe(wanted);
    expect(await shapesOf(text('"é"'))).toBe(wanted);
    expect(await shapesOf(text('"e\u0301"'))).toBe(wanted);
    expect(await shapesOf(text('"e"'))).not.toBe(wanted);
  });
});

describe("today's standard includes", () => {
  const ball = (include, texture) =>
    pictureOf(`${STAGE} #include "colors.inc" #include "${include}" sphere { 0, 1.5 texture { ${texture} } }
      plane { -z, -4 pigment { checker rgb 0, rgb 1 } }`);

  test('give an old scene the names that they have lost', async (context) => {
    need(context, existsSync(INCLUDES), "POV-Ray's includes");
    expect(await ball('stones.inc', 'Stone18')).toEqual(await ball('stones.inc', 'T_Stone18'));
    expect(
      await said(`#declare Stone1 = 5 #include "colors.inc" #include "stones.inc" ${show('Stone1')}`),
    ).toEqual(['5.00']);
    const text = `#include "colors.inc" #include "ior.inc" #include "fov.inc" ${show('Bi + Water_Ior + FoV_90')}`;
    expect(await said(text)).toEqual([readAs('2.0'), '4.33']);
  });

  test.for([
    ['textures.inc', 'Glass'],
    ['glass.inc', 'T_Glass1'],
  ])('give an old scene glass that bends light (%s)', async ([include, name], context) => {
    need(context, existsSync(INCLUDES), "POV-Ray's includes");
    const glass = await ball(include, name);
    expect(glass).toEqual(await ball(include, `${name} finish { refraction 1 ior 1.5 }`));
    expect(glass).not.toEqual(await ball(include, `${name} finish { refraction 0 }`));
  });

  test('are named where one declares what a scene lacks', async (context) => {
    need(context, existsSync(INCLUDES), "POV-Ray's includes");
    expect(await said('sphere { 0, 1 texture { T_Wood7 } }')).toEqual([
      expect.stringContaining("'T_Wood7', which is not declared (woods.inc declares it)"),
    ]);
  });
});

describe('pictures', () => {
  test('start the reading again once, however many there are', async () => {
    const balls = Array.from({ length: 40 }, (_, level) => {
      writeFileSync(join(folder, `level${level}.pgm`), `P2 1 1 255 ${level}`);
      return `sphere { 0, 1 pigment { image_map { pgm "level${level}" } } }`;
    });
    const readings = vi.spyOn(Dialect.prototype, 'setVersion');
    const { scene } = await readScene(Buffer.from(`#version 3.0 ${balls.join('\n')}`), { fileName: SCENE });
    expect(readings).toHaveBeenCalledTimes(2);
    const levels = scene.shapes.map(
      ({ material }) => material.texture.value.layers[0].pigment.pattern.image.raster.indices[0],
    );
    expect(levels).toEqual([...balls.keys()]);
  });

  test('may steer a loop, which then ends as their real pixels say', async () => {
    writeFileSync(join(folder, 'dark.pgm'), 'P2 1 1 255 0');
    const text = `#version 3.7; #declare F = function { pigment { image_map { pgm "dark" } } }
      #while (F(0.5, 0.5, 0).red > 0.5) #end ${show('1')}`;
    expect(await said(text)).toEqual(['1.00']);
  });
});

test('textures within textures may not need more patterns than any picture could wait for', async () => {
  const text = `#version 3.7; #declare T = texture { pigment { rgb 1 } }
    #for (I, 1, 10) #declare T = texture { average texture_map { [T] [T] [T] [T] } } #end`;
  expect(await said(text)).toEqual([expect.stringMatching(/more patterns than the limit/)]);
});
