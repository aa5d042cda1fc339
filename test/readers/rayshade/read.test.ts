import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { decodeUtahRle } from '../../../src/readers/rayshade/utah-rle';
import { render } from '../../../src/render/render';
import { CLI } from '../../support/command';
import { pixelAt } from '../../support/pictures';
import { needPrograms } from '../../support/requirements';
import { errorFrom, savedForms, sceneFrom } from '../../support/scenes';

const folder = mkdtempSync(join(tmpdir(), 'retroray-'));
afterAll(() => rmSync(folder, { recursive: true }));
const SAMPLE = readFileSync('samples/mist.ray', 'utf8');
const read = (text, options) => sceneFrom('a.ray', text, { includeFolders: [folder], ...options });
const draw = async (text, options) => (await render(await read(text, options), { threads: 1 })).picture;
const centre = async (text, options) => pixelAt(await draw(`screen 1 1 sample 1 ${text}`, options), 0, 0);
const WALL = '0 0 0 0 -1 0';
const GLOW = 'ambient 1 1 1';

test.for([
  ['white plastic', `light .5 directional 0 -1 0 plane ${WALL}`, 0.65],
  ['fog at its thinness', `atmosphere fog 0 0 0 10 10 10 plane ${GLOW} ${WALL}`, 0.5],
  ['level mist', `atmosphere mist 0 0 0 5 5 5 0 1 plane ${GLOW} ${WALL}`, 0.25],
  ['extinction', 'background 1 1 1 sphere transp 1 extinct .5 1 0 0 0', 0.25],
  ['a mirror', `background 1 1 1 plane specular .5 .5 .5 specpow 0 reflect .5 ${WALL}`, 0.25],
  ['translucency', `light 1 point 0 5 0 plane body 0 0 0 translu .5 .8 .8 .8 1 ${WALL}`, 0.4],
  ['a spot with no angles', `light .7 spot 0 -5 0 0 0 0 2 plane diffuse 1 1 1 ${WALL}`, 0.7],
  ['an area light', `light .7 area 0 -99 0 1 -99 0 2 0 -99 1 3 plane diffuse 1 1 1 ${WALL}`, 0.7],
  [
    'a filtered shadow',
    `light 1 point 0 -20 0 sphere transp 1 extinct .5 1 0 -15 0 plane diffuse 1 1 1 ${WALL}`,
    0.25,
  ],
  ['bottom-up binding', `define x sphere ambient .3 .3 .3 1 0 0 0 defend object ${GLOW} x object x`, 0.3],
  ['a checker', `plane ${GLOW} ${WALL} texture checker ambient .2 .2 .2 translate .5 .5 .5`, 0.2],
  [
    'the noise',
    'eyep .3 -9 .5 lookp .3 0 .5 plane ambient 0 0 0 0 .4 0 0 1 0 texture blotch 0 ambient 1 1 1',
    0.191956,
  ],
  ['an expression', `define k (-2^2 + 7 % 4 * 1.5) background (k) (k) (k)`, 0.5],
])('%s gives the level that its formula does', async ([, text, level]) => {
  for (const byte of await centre(text)) expect(Math.abs(byte - level * 256)).toBeLessThan(1.5);
});

test.for([
  'marble',
  'wood',
  'bump 1',
  'fbm 0 1 .5 2 4 -1',
  'fbmbump 0 1 .5 2 4',
  'gloss .5',
  'sky 1 .5 2 4 1 0',
  'cloud 1 .5 2 4 .3 .6 .3',
  'windy 1 1 1 1 2 2 .5 1',
  'mount a.map 1 1',
  'stripe diffuse 1 0 0 .2 1 map spherical',
])('texture %s varies a sphere', async (texture) => {
  writeFileSync(join(folder, 'a.map'), '255 9 9\n9 255 9\n'.repeat(128));
  const text = 'screen 16 16 sample 1 fov 14 sphere 1 0 0 0';
  const { rgb } = await draw(`${text} texture ${texture}`);
  expect(rgb).not.toEqual((await draw(text)).rgb);
  expect(new Set(rgb).size).toBeGreaterThan(10);
});

test('an MTV picture has its first row at v = 0', async () => {
  writeFileSync(join(folder, 'a.mtv'), Buffer.from('1 2\n\xff\0\0\0\0\xff', 'latin1'));
  expect(await centre(`lookp 0 0 -.5 sphere ${GLOW} 1 0 0 0 texture image a.mtv`)).toEqual([255, 0, 0]);
});

test("Utah RLE decodes to what netpbm's encoder was given", (context) => {
  needPrograms(context, 'pnmtorle');
  const rgb = Uint8Array.from({ length: 300 * 3 * 3 }, (_, i) =>
    i % 900 < 60 ? i * 7 : Math.floor(i / 900),
  );
  writeFileSync(join(folder, 'a.ppm'), Buffer.concat([Buffer.from('P6 300 3 255\n'), rgb]));
  const { rgba } = decodeUtahRle(execFileSync('pnmtorle', [join(folder, 'a.ppm')]));
  expect(rgba.filter((_, i) => i % 4 < 3)).toEqual(rgb);
});

test('a big-endian height field is drawn', async () => {
  writeFileSync(join(folder, 'a.hf'), Buffer.concat([Buffer.of(0, 0, 0, 2), Buffer.alloc(16)]));
  expect(await centre(`eyep .3 0 5 lookp .3 .3 0 heightfield ${GLOW} a.hf`)).toEqual([255, 255, 255]);
});

test('the frame moves things, and the shutter blurs them', async () => {
  const ball = `sphere ${GLOW} 1 0 0 0 translate (2 * time) 0 0`;
  expect(await centre(ball)).toEqual([255, 255, 255]);
  expect(await centre(ball, { frame: 1 })).toEqual([0, 0, 0]);
  expect(await centre(`${ball} fov .1 shutter 1 sample 8 contrast -1 -1 -1`)).toEqual([128, 128, 128]);
});

test('a window is that part of the whole picture, counted from the bottom', async () => {
  const text = 'screen 20 20 sample 1 sphere 4 1 0 1';
  expect(pixelAt(await draw(`${text} window 8 15 10 17`), 2, 3)).toEqual(pixelAt(await draw(text), 10, 5));
});

test('the left eye sits half the separation to the left', async () => {
  expect((await read('eyesep 2', { eye: 'left' })).camera.position).toEqual([-1, -10, 0]);
});

test('plain groups are flattened, and a reused name is shared', async () => {
  const { shapes } = await read(
    'name x box 0 0 0 1 1 1 grid 1 1 1 list sphere 1 0 0 0 end end object x object x scale 2 2 2',
  );
  expect(shapes.map(({ kind }) => kind)).toEqual(['sphere', 'instance', 'instance']);
  expect(shapes[1].shapes).toBe(shapes[2].shapes);
});

test('strips give the bytes of the whole picture', async () => {
  const scene = await read(`${SAMPLE} screen 48 36 filter gauss 5 light .3 extended 2 0 -5 9`);
  const whole = await render(scene, { threads: 1 });
  const strip = await render(scene, { threads: 1, lines: [{ first: 13, end: 36 }] });
  expect(strip.picture.rgb.subarray(13 * 144)).toEqual(whole.picture.rgb.subarray(13 * 144));
});

test('a scene reads the same however it was saved', async () => {
  for (const text of Object.values(savedForms(SAMPLE))) expect(await read(text)).toEqual(await read(SAMPLE));
});

test.for(
  [
    ['#include "bad.h"', 'bad.h:2:10: expected three numbers for a point'],
    ['#include "self.h"', 'includes are nested past the limit'],
    ['#define R oops\n\n  sphere R 0 0 0', "a.ray:3:10: there is no surface 'oops'"],
    ['/* open', 'a.ray:1:1: this comment'],
    ['#if 1', 'has no #endif'],
    ['sphere (time) 0 0 0', 'only transforms and variables'],
    ['sphere (1/0) 0 0 0', 'usable number'],
    ['list '.repeat(9999), 'nested past the limit'],
    [`fov ${'('.repeat(9999)}`, 'nested past the limit'],
  ].map(([text, message]) => [message, text]),
)('bad input says: %s', async ([message, text]) => {
  writeFileSync(join(folder, 'bad.h'), '/* a */\nsphere 1 end');
  writeFileSync(join(folder, 'self.h'), '#include "self.h"');
  expect(await errorFrom(join(folder, 'a.ray'), text)).toContain(message);
});

test('the command takes -I, -D and --frame, and threads do not change the picture', () => {
  const parts = mkdtempSync(join(folder, 'parts'));
  writeFileSync(join(parts, 'terrace.h'), SAMPLE);
  writeFileSync(
    join(folder, 'b.rs'),
    '#include <terrace.h>\nscreen SIDE SIDE sphere 1 0 0 0 translate 0 0 (frame)',
  );
  const run = (...options) => {
    const args = [CLI, 'b.rs', '-I', parts, '-D', 'SIDE=64', '-o', 'b.ppm', ...options];
    execFileSync(process.execPath, args, { cwd: folder, stdio: 'pipe' });
    return readFileSync(join(folder, 'b.ppm'));
  };
  expect(run('--threads', '1')).toEqual(run('--threads', '3'));
  expect(run('--frame', '2')).not.toEqual(run());
});

test("the air's index keeps its fraction", async () => {
  expect((await read('atmosphere 1.33')).shading.airIndex).toBe(1.33);
});

test('a fog deck may leave out its octaves', async () => {
  const deck = (octaves) => read(`atmosphere fogdeck 1 0 1 1 1 2 ${octaves} .5 .5 .5 9 9 9`);
  expect(await deck('')).toEqual(await deck('6'));
  expect((await deck('2')).shading.fogs[0].noise.octaves).toBe(2);
});

test('triangles of one look share a mesh, but not as the operands of a combination', async () => {
  const triangle = (surface = '') => `triangle ${surface} 0 0 0 1 0 0 0 0 1 `;
  const pair = triangle() + triangle();
  const { shapes } = await read(`${pair} ${triangle(GLOW)} ${triangle()} translate 0 1 0 union ${pair} end`);
  expect(shapes.map(({ kind, positions }) => positions?.length ?? kind)).toEqual([
    18,
    9,
    'instance',
    'combination',
  ]);
  expect(shapes[3].operands.map(([{ positions }]) => positions.length)).toEqual([9, 9]);
});

test('each of many like names finds its own surface', async () => {
  const numbers = Array.from({ length: 2000 }, (_, n) => n);
  const surfaces = numbers.map((n) => `surface s${n} specpow ${n}`);
  const { shapes } = await read([...surfaces, ...numbers.map((n) => `sphere s${n} 1 0 0 0`)].join('\n'));
  expect(shapes.map(({ material }) => material.shininess)).toEqual(numbers);
});

test('a character beyond Latin-1 is never taken for a digit', async () => {
  await expect(read('sphere \u0131 0 0 0')).rejects.toThrow(
    ":1:8: expected a surface or a number, but found '\u0131'",
  );
});

test('a scene with no objects is remarked on once', async () => {
  const remarks = [];
  await read('eyep 0 -5 0', { notify: (remark) => remarks.push(remark) });
  expect(remarks).toEqual([expect.stringContaining('no shapes')]);
});

test('past twenty, warnings and other remarks are only counted', async () => {
  const remarks = [];
  await read(`${'#warning a\n'.repeat(99_999)}sphere 0 0 0 0 sphere 1 0 0 0`, {
    notify: (remark) => remarks.push(remark),
  });
  expect(remarks.slice(19)).toEqual(["a.ray:20:1: #warning 'a'", '99980 more remarks are not shown']);
});
