import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { heightsOf } from '../../../../src/readers/povray/patterns/index';
import { needPrograms } from '../../../support/requirements';
import { near, normalOf, patternOf, pictureOf, pigmentOf } from './probing';

const folder = mkdtempSync(join(tmpdir(), 'retroray-pictures-'));
afterAll(() => rmSync(folder, { recursive: true }));
const fileName = join(folder, 'scene.pov');
const ORIGINAL = { fileName, version: 3.0 };

function save(name, ...parts) {
  writeFileSync(join(folder, name), Buffer.concat(parts.map((part) => Buffer.from(part))));
}

// Red and green over blue and red, whose palette holds red twice.
const HEADER = [0, 1, 1, 0, 0, 4, 0, 24, 0, 0, 0, 0, 2, 0, 2, 0, 8, 0x20];
save('flag.tga', HEADER, [0, 0, 255, 0, 255, 0, 255, 0, 0, 0, 0, 255], [0, 1, 2, 3]);
save('grey.pgm', 'P2 2 1 255 0 128');
save('deep.pgm', 'P2 2 1 65535 1 40000');
save('pair.ppm', 'P3 1 1 255 3 7 200');
const CORNERS = [
  [0.25, 0.75, 0],
  [0.75, 0.75, 0],
  [0.25, 0.25, 0],
  [0.75, 0.25, 0],
];
const COLORS = [
  [1, 0, 0, 0, 0],
  [0, 1, 0, 0, 0],
  [0, 0, 1, 0, 0],
  [1, 0, 0, 0, 0],
];

test('a picture fills the unit square, right way up, and repeats unless it is shown once', async () => {
  const repeated = await pigmentOf('image_map { tga "flag" }', ORIGINAL);
  expect(CORNERS.map(([x, y]) => repeated([x - 3, y + 2, 9]))).toEqual(COLORS);
  const once = await pigmentOf('image_map { tga "flag.tga" once }', ORIGINAL);
  expect([CORNERS[1], [1.5, 0.5, 0]].map(once)).toEqual([COLORS[1], [1, 1, 1, 0, 1]]);
});

test('filter and transmit go to palette entries, even where two have one colour', async () => {
  const colorAt = await pigmentOf('image_map { tga "flag.tga" transmit all 0.25 filter 3, 0.5 }', ORIGINAL);
  expect([CORNERS[0], CORNERS[3]].map(colorAt)).toEqual([
    [1, 0, 0, 0, 0.25],
    [1, 0, 0, 0.5, 0.25],
  ]);
});

test("version 1.0's vector lays a picture on other axes", async () => {
  const colorAt = await pigmentOf('image_map { <0, -1, 1> tga "flag.tga" }', ORIGINAL);
  expect(CORNERS.map(([x, y]) => colorAt([0, y, x]))).toEqual(COLORS);
});

test("interpolation starts from a pixel's corner in 3.0, and from its centre later", async () => {
  const body = 'image_map { pgm "grey.pgm" interpolate 2 }';
  expect((await pigmentOf(body, ORIGINAL))([0.5, 0.5, 0])[0]).toBeCloseTo(0.5, 2);
  expect((await pigmentOf(body, { fileName }))([0.5, 0.5, 0])[0]).toBeCloseTo(0.25, 2);
});

test('a picture is sRGB only from version 3.7, or where the scene says', async () => {
  save('half.tga', [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0], [128, 128, 128]);
  const levelBy = async (version, items = '') =>
    (await pigmentOf(`image_map { tga "half.tga" ${items} }`, { fileName, version }))([0, 0, 0])[0];
  expect([await levelBy(3.0), await levelBy(3.6), await levelBy(3.7), await levelBy(3.7, 'gamma 2')]).toEqual(
    near([0.502, 0.502, 0.216, 0.252], 3),
  );
});

test('an image pattern gives greys or indices, and a bump map tilts away from the brighter side', async () => {
  expect((await patternOf('image_pattern { tga "flag.tga" }', { fileName }))(CORNERS[1])).toBeCloseTo(0.589);
  expect(
    (await patternOf('image_pattern { tga "flag.tga" use_index }', { fileName }))(CORNERS[3]),
  ).toBeCloseTo(3 / 255);
  save('ramp.pgm', 'P2 4 1 255 0 1 2 3');
  const tilt = await normalOf('bump_map { pgm "ramp.pgm" use_index bump_size 1 }', { fileName });
  expect(tilt([0, 0, -1], [0.4, 0.5, 0])).toEqual(near([-Math.SQRT1_2, 0, -Math.SQRT1_2]));
});

test('heights come from indices, from 16-bit greys, from red and green, and from a function', async () => {
  const heights = async (text) => [...heightsOf(await pictureOf(text, { fileName }))];
  expect(await heights('tga "flag.tga"')).toEqual([0, 256, 512, 768]);
  expect(await heights('pgm "deep.pgm"')).toEqual([1, 40000]);
  expect(await heights('ppm "pair.ppm"')).toEqual([3 * 256 + 7]);
  expect(await heights('function 2, 2 { x * y }')).toEqual([0, 0, 0, 65535]);
});

test.for([
  ['gif', 'pamtogif'],
  ['png', 'pnmtopng'],
  ['iff', 'ppmtoilbm'],
  ['tga', 'ppmtotga', '-cmap'],
])("Netpbm's %s file keeps its colours and has a palette", async ([type, program, ...options], context) => {
  needPrograms(context, program);
  const input = 'P3 2 2 255  255 0 0  0 255 0  0 0 255  255 0 0\n';
  save(`made.${type}`, execFileSync(program, options, { input, stdio: 'pipe' }));
  const { indices } = await pictureOf(`${type} "made.${type}"`, ORIGINAL);
  expect(new Set(indices).size).toBe(3);
  expect(CORNERS.map(await pigmentOf(`image_map { ${type} "made.${type}" }`, ORIGINAL))).toEqual(COLORS);
  if (type === 'gif') {
    const joined = [256 * indices[0] + indices[1], 256 * indices[2] + indices[3]];
    expect([...heightsOf(await pictureOf('pot "made.gif"', ORIGINAL))]).toEqual(joined);
  }
  // Every cut of the file is either read or refused by name.
  const whole = readFileSync(join(folder, `made.${type}`));
  for (let length = 0; length < whole.length; length++) {
    save(`cut.${type}`, whole.subarray(0, length));
    await pictureOf(`${type} "cut.${type}"`, ORIGINAL).catch((error) =>
      expect(error.message).toContain(`cut.${type}: `),
    );
  }
});

test('a file that has changed is read again', async () => {
  for (const level of [10, 20]) {
    save('changing.pgm', `P2 1 1 255 ${level}`);
    expect((await pictureOf('pgm "changing.pgm"', ORIGINAL)).indices[0]).toBe(level);
  }
});

test.each([
  ['image_map { exr "a.exr" }', 'a picture of type exr is not supported'],
  ['image_map { ppm "pair.ppm" filter 0, 1 }', 'has a palette'],
  ['image_map { tga "flag.tga" transmit 4, 1 }', 'from 0 to 3'],
  ['image_map { tga "flag.tga" map_type 3 }', 'map_type must be'],
  ['image_map { function 1e6, 1e6 { x } }', 'limit'],
  ['density_file df3 "flag.tga"', 'does not fit its size'],
])('%s is refused', async (body, problem) => {
  await expect(pigmentOf(body, { fileName })).rejects.toThrow(problem);
});
