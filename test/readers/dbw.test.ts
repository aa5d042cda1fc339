import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../src/package-path';
import { readScene } from '../../src/readers/read-scene';
import { render } from '../../src/render/render';
import { length } from '../../src/scene/vector';
import { pixelAt } from '../support/pictures';
import { errorFrom, savedForms, sceneFrom, traced } from '../support/scenes';

const EYE = 'e 0 0 100  0 0 -100000  0 1 0\n';
const MATT = '0 0 0 1  0 0 0  0 0 0  .5 .5 .5';
const SAMPLES = ['glass.dat', 'fjord.dat', 'marbles.dat'].map((name) =>
  readFileSync(packagePath('samples', name), 'utf8'),
);

const read = (text, options) => sceneFrom('s.dat', text, options);
/** A wall across the view, at z. */
const wall = (surface, z = 0) => `q ${surface}  -500 -500 ${z}  1000 0 0  0 1000 0\n`;

/** The colour that a narrow view down the z axis sees at a point of the plane z = 0, from 0 to 1. */
async function seen(text, [x, y] = [0, 0], options = {}) {
  const { picture } = await traced(
    's.dat',
    `e ${x} ${y} 100  0 0 -1e9  0 1 0\n${text}`,
    { width: 1, height: 1 },
    options,
  );
  return pixelAt(picture, 0, 0).map((byte) => (byte + 0.5) / 256);
}
const about = (...rgb) => rgb.map((value) => expect.closeTo(value, 2));

describe('syntax', () => {
  test.each(Object.keys(savedForms('')))('a file saved with %s is the same scene', async (form) => {
    const withoutOffsets = async (text) => JSON.stringify(await read(text));
    expect(await withoutOffsets(savedForms(SAMPLES[0])[form])).toBe(await withoutOffsets(SAMPLES[0]));
  });

  test.each([
    ['commands that share a line or span several', `b.1 .2\n.3${EYE}s ${MATT} 0 0 0 1`],
    ['a whole number written as a real', `b .1 .2 .3 ${EYE}s 0.0${MATT.slice(1)} 0 0 0 1`],
    [
      'comments between numbers, however long',
      `b .1 ! ${'x'.repeat(400)}\n .2 * green\n .3 ${EYE}s ${MATT} 0 0 0 1`,
    ],
    ['groups, closed or not', `b .1 .2 .3 ${EYE}{ { s ${MATT} 0 0 0 1 }`],
    ['a spare } at the very end', `b .1 .2 .3 ${EYE}s ${MATT} 0 0 0 1 }\n! done`],
    ['a setting given twice', `b 1 1 1 b .1 .2 .3 ${EYE}s ${MATT} 0 0 0 1`],
  ])('%s are read', async (_, text) => {
    const scene = await read(text);
    expect(scene.background).toEqual([0.3, 0.2, 0.1]);
    expect(scene.shapes).toMatchObject([{ kind: 'sphere', radius: 1 }]);
  });

  test.each([
    [`s ${MATT} 0 0 0\nb 0 0 0`, "3:1: expected the radius of the sphere 's', but found 'b'"],
    ['b 0 0 0 0', "2:9: expected a command, since the background 'b' has all its numbers, but found '0'"],
    ['b 0,0,0', "2:4: expected the colour of the background 'b', but found ',0,0'"],
    ['A 1.5 1', "2:3: expected the ray count of the antialiasing 'A' to be a whole number"],
    ['y 1', "2:1: expected a command, but found 'y'"],
    [
      'S 1',
      "2:1: expected a command, but found 'S' (letter case matters: the sphere 's' is another command)",
    ],
    ['}\nb 0 0 0', "2:1: expected a '{' before this '}'"],
    [`c ${MATT}`, "2:1: the cylinder 'c' was never finished"],
    [
      `k 1 1 1 1 1 1\ns 51${MATT.slice(1)} 0 0 0 1`,
      "3:3: expected at least 2 'k' commands to define texture 51",
    ],
    [`s 10${MATT.slice(1)} 0 0 0 1`, "2:3: expected at least 1 'w' command to define texture 10"],
    [`x ${MATT} 0 0 0 1 0 0 0 1 0`, '2:3: expected a texture number from 60 to 69'],
    ['f 0 1 1 1 0', "2:3: expected the level of the fractal 'f' to be at least 1"],
    ['f 30 1 1 1 0', "2:3: expected the level of the fractal 'f' to be within the limit of 12"],
    ['l 1 1 1 0 0 0', "2:1: the light's direction has no length"],
    ['e 0 0 0  0 1 0  0 2 0', "2:1: the eye's view and up vectors must have length and not be parallel"],
  ])('%j is refused with its place', async (text, message) => {
    expect(await errorFrom('s.dat', EYE + text)).toContain(`SceneError: s.dat:${message}`);
  });

  test('a scene needs an eye', async () => {
    expect(await errorFrom('s.dat', 'b 0 0 0')).toContain("s.dat:1:8: expected an eye, the command 'e'");
  });

  test('a shape with no area is named', async () => {
    const messages = [];
    const scene = await read(`${EYE}t ${MATT} 0 0 0 1 0 0 2 0 0 s ${MATT} 0 0 0 1`, {
      notify: (line) => messages.push(line),
    });
    expect([scene.shapes.length, messages]).toEqual([
      1,
      ['s.dat:2:3: this shape has no area and is not drawn'],
    ]);
  });

  test('a damaged scene is either drawn or refused with its place', async () => {
    const edits = fc.array(
      fc.tuple(fc.nat(), fc.constantFrom('', '0', '-1', '1e30', '}', 's', '99999', '.')),
      { maxLength: 3 },
    );
    const property = fc.asyncProperty(fc.constantFrom(...SAMPLES), edits, async (text, changes) => {
      const tokens = text.split(' ');
      for (const [place, token] of changes) tokens[place % tokens.length] = token;
      const outcome = await traced('s.dat', tokens.join(' '), { width: 4, height: 4 }, { samples: 1 }).catch(
        (error) => error,
      );
      expect(outcome.picture?.rgb.length === 48 || outcome.name === 'SceneError').toBe(true);
    });
    await fc.assert(property, { numRuns: 60 });
  });
});

describe('framing', () => {
  const WIDE = 'e 0 0 0  0 0 -256  0 1 0\n';
  const frameOf = ({ camera }) => [512 * length(camera.right), 512 * length(camera.up)];

  test.each([200, 400])(
    'at 320x%i the view is 256 by 185.6 and four lines low, also on the real screen',
    async (height) => {
      const scene = await read(WIDE, {
        viewport: { width: 320, height, pixelAspect: (44 / 52) * (height / 200) },
      });
      expect(frameOf(scene)).toEqual(about(256, 185.6));
      expect(scene.camera.axisPoint).toEqual([0.5, 0.5 + 4 / height]);
    },
  );

  test('on other screens the view widens until round things are round', async () => {
    const [width, height] = frameOf(
      await read(WIDE, { viewport: { width: 320, height: 256, pixelAspect: 1 } }),
    );
    expect([width, width / height]).toEqual(about(256, 1.25));
  });

  test('the size is that of D, or 704x512', async () => {
    expect((await read(`${WIDE}D 40 30`)).size).toEqual({ width: 40, height: 30 });
    expect((await read(WIDE)).size).toEqual({ width: 704, height: 512 });
  });

  test.each([
    ['& 0 200', undefined],
    ['& 0 600', undefined],
    ['& 0 100', { first: 0, end: 100 }],
    ['& 28 50', { first: 28, end: 50 }],
    ['D 800 800 & 100 300', { first: 50, end: 150 }],
  ])('%s at 400 lines is the strip %j', async (text, strip) => {
    expect((await read(WIDE + text, { viewport: { width: 320, height: 400 } })).strip).toEqual(strip);
  });

  test.each([
    ['& 0 400', undefined],
    ['& 0 600', undefined],
    ['D 1000 800 & 0 400', { first: 0, end: 400 }],
  ])("%s at 800 lines is the strip %j, since another version's full screen is whole", async (text, strip) => {
    expect((await read(WIDE + text, { viewport: { width: 1000, height: 800 } })).strip).toEqual(strip);
  });

  test('R counts hours, and R 0 sets no budget', async () => {
    const scenes = await Promise.all(['R .5', 'R 0'].map((text) => read(WIDE + text)));
    expect(scenes.map((scene) => scene.budgetSeconds)).toEqual([1800, undefined]);
  });

  test('scenes that differ only in &, R, comments and layout are the same job', async () => {
    const identity = async (text) => (await readScene(Buffer.from(text), { fileName: 's.dat' })).identity();
    expect(await identity(`R 1 & 5 9 ! top\n${WIDE}`)).toBe('[["e",[0,0,0,0,0,-256,0,1,0]]]');
    expect(await identity(`a .1 ${WIDE}`)).not.toBe(await identity(WIDE));
  });
});

describe('light', () => {
  test('diffuse light follows the cosine, and a lamp the square of distance', async () => {
    expect(await seen(`l 0 .5 1  0 4 3\n${wall(MATT)}`)).toEqual(about(0.3, 0.15, 0));
    expect(await seen(`L 1 1 1  0 0 20  10 0\n${wall(MATT)}`)).toEqual(about(0.125, 0.125, 0.125));
  });

  test("'a' replaces a surface's own ambient colour", async () => {
    const glowing = wall('0 0 0 1  0 0 0  .1 .2 .3  .8 .8 .4');
    expect(await seen(glowing)).toEqual(about(0.3, 0.2, 0.1));
    expect(await seen(`a .5\n${glowing}`)).toEqual(about(0.2, 0.4, 0.4));
  });

  test('a glass ball filters sight twice and a shadow once', async () => {
    const glass = '0 0 0 1  .5 .5 .5  0 0 0  0 0 0';
    expect(await seen(`b 1 1 1\ns ${glass}  0 0 0 5`)).toEqual(about(0.25, 0.25, 0.25));
    expect(await seen(`l 1 1 1  0 4 3\ns ${glass}  0 40 30 5\n${wall(MATT)}`)).toEqual(
      about(0.15, 0.15, 0.15),
    );
  });

  test('mirror weights compound from bounce to bounce', async () => {
    const mirror = '0 0 .5 1  0 0 0  .4 .4 .4  0 0 0';
    const sum = 0.4 * (1 + 0.5 + 0.5 ** 3 + 0.5 ** 6);
    expect(await seen(wall(mirror) + wall(mirror, 200))).toEqual(about(sum, sum, sum));
    expect(await seen(wall(mirror) + wall(mirror, 200), [0, 0], { depth: 2 })).toEqual(about(0.6, 0.6, 0.6));
  });

  test('haze grows with distance from the eye', async () => {
    expect(await seen(`H 1 0 0 400\n${wall('0 0 0 1  0 0 0  0 0 .8  0 0 0')}`)).toEqual(about(0.6, 0, 0.25));
  });

  test('gathered light is summed, not averaged', async () => {
    const [red] = await seen(`b .1 .1 .1 M 8 0 1\n${wall(MATT)}`, [0, 0], { samples: 500 });
    // The mean cosine is a little over a half, since directions come from a cube.
    expect(red).toBeCloseTo(8 * 0.5 * 0.1 * 0.515, 2);
  });

  test('endless recursion is capped, and the cap is named', async () => {
    const perfect = '0 0 1 1  0 0 0  .005 .005 .005  0 0 0';
    expect(await seen(wall(perfect) + wall(perfect, 200))).toEqual(about(0.5, 0.5, 0.5));

    const messages = [];
    const notify = (line) => messages.push(line);
    const endless = await read(`${EYE}M 4 1 1\ns ${MATT} 0 0 0 500`, {
      notify,
      viewport: { width: 1, height: 1 },
    });
    expect((await render(endless, { threads: 1 })).rays.reflect).toBe(4 + 16 + 64 + 256);
    const explosive = await traced(
      's.dat',
      `${EYE}M 100 9 10\ns ${MATT} 0 0 0 500`,
      { width: 1, height: 1 },
      { notify },
    );
    expect(explosive.rays.reflect).toBe(32767);
    expect(messages).toEqual([
      expect.stringContaining('depth of 4'),
      expect.stringContaining('limit of 32767'),
      expect.stringContaining('all black'),
    ]);
  });

  test("the manual's 100 lights, 100 waves and 10 of each texture are accepted", async () => {
    const tables = 'l .01 .01 .01 0 0 1\nw 0 0 9 1 0 1 0\n'.repeat(100) + 'k 0 0 0 1 1 1 0 0 0\n'.repeat(9);
    const last = `k .2 .2 .2  1 0 0  0 0 0\n${wall('59 0 0 1  0 0 0  0 0 0  0 0 0')}`;
    expect(await seen(tables + last, [1.5, 0])).toEqual(about(0.2, 0.2, 0.2));
  });
});

describe('textures', () => {
  const band = (x, squarings) => ((Math.sin(x) + 1) / 2) ** (2 ** squarings);
  const towardBlue = (share) => [0.5 - share / 2, 0.5 - share / 2, 0.5 + share / 2];
  // With no waves, noise and turbulence are the same everywhere.
  const noise = (1 + Math.sqrt(3)) / (2 * Math.sqrt(3));
  const turbulence = 1.5;

  test.each([
    ['hue', 1, '', [0, 300], [1, 0.25, 0]],
    ['mottle', 3, '', [0, 0], [noise / 2, noise / 2, noise / 2]],
    ['brick', 5, '', [2, 1], [0.5, 0.5, 0.5]],
    ['mortar', 5, '', [0.2, 1], [0.99, 0.85, 0.8]],
    ['marble', 20, 'm 1 0 0  .5 1 1', [1, 0], towardBlue(band(0.5 + turbulence, 1))],
    ['wood', 40, 'd 1 0 0  .5 2 0 0', [-3, 0], towardBlue(0.5 * band(6, 0))],
    ['an even checker cell', 50, 'k 1 0 0  2 2 2 0 0 0', [-1, -1], [0.5, 0.5, 0.5]],
    ['an odd checker cell', 50, 'k 1 0 0  2 2 2 0 0 0', [-1, 1], [0, 0, 1]],
    ['blend', 70, 'g 1 0 0  10 40', [0, 20], towardBlue(0.25)],
    ['snow on a wall', 80, 'n 0 1 1 .5', [0, 20], [0.5, 0.5, 0.5]],
    ['an unused number', 33, '', [0, 0], [0.5, 0.5, 0.5]],
  ])('%s has the colour of its formula', async (_, number, definition, point, color) => {
    expect(await seen(`a 1 ${definition}\n${wall(number + MATT.slice(1))}`, point)).toEqual(about(...color));
  });

  test("a ripple tilts the normal by the wave's height", async () => {
    // A quarter wavelength from the source is a crest of height 0.5, here times an amplitude of 1.5.
    const rippled = `l 1 1 1 0 0 1\nw 5 0 0  20 1.5 1 0\n${wall(`4${MATT.slice(1)}`)}`;
    expect(await seen(rippled)).toEqual(about(0.4, 0.4, 0.4));
  });

  test('a fractal is shaped only by the waves before it', async () => {
    const wave = 'w 1 2 3  9 .3 1 0\n';
    const scene = await read(`${EYE}${wave}x 60${MATT.slice(1)} 0 0 0 1 0 0 0 1 0\n${wave}f 3 .1 .1 .1 0`);
    expect(scene.shapes[0]).toMatchObject({ subdivisions: 2, waves: [{ wavelength: 9 }] });
  });
});

test('Z shows how many batches each pixel took', async () => {
  const text = `Z 1 A 4 .001 a 1\ne 0 0 100  0 0 -256  0 1 0\ns ${MATT} 0 0 0 20`;
  const { picture } = await traced('s.dat', text, { width: 44, height: 32 });
  expect(pixelAt(picture, 0, 0)).toEqual([17, 17, 17]);
  expect(Math.max(...picture.rgb)).toBe(255);
});

test('shapes with one surface share a material, and an error still points at its own shape', async () => {
  const { shapes } = await read(`${EYE}${wall(MATT)}s ${MATT} 0 0 0 1\n${wall(`${MATT}1`)}`);
  expect(shapes.map(({ material }) => material === shapes[0].material)).toEqual([true, true, false]);
  await expect(read(`${EYE}${wall(MATT)}x ${MATT} 0 0 0 1 0 0 0 1 0`)).rejects.toThrow('s.dat:3:3:');
});

test("a scene's identity is its commands and their numbers, but for those that schedule it", async () => {
  const text = `& 0 9 R 1 ${EYE}{ s ${MATT} 0 0 0 -1 } k 1 2 3 4 5 6 7 8 9`;
  const { identity } = await readScene(Buffer.from(text), { fileName: 's.dat' });
  const expected =
    '[["e",[0,0,100,0,0,-100000,0,1,0]],["s",[0,0,0,1,0,0,0,0,0,0,0.5,0.5,0.5,0,0,0,-1]],["k",[1,2,3,4,5,6]]]';
  expect([identity(), identity()]).toEqual([expected, expected]);
});
