import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../support/command';
import { pixelAt } from '../../support/pictures';
import { traced } from '../../support/scenes';

/** The red that a white floor shows at (x, 0.5), under a picture whose left texel is 0.2 and right one 0.6. */
async function redAt(x, options, surface = 'ambient 1 1 1') {
  const folder = scratchFolder();
  writeFileSync(
    join(folder, 'two.mtv'),
    Buffer.concat([Buffer.from('2 1\n'), Buffer.from([51, 51, 51, 153, 153, 153])]),
  );
  const text = `eyep ${x} .5 5 lookp ${x} .5 0 up 0 1 0 fov .001 background 1 1 1 light 0 directional 0 0 1
    plane ${surface} 0 0 0 0 0 1 texture image two.mtv ${options} map planar`;
  const { picture } = await traced(join(folder, 's.ray'), text, { width: 1, height: 1 }, { samples: 1 });
  return pixelAt(picture, 0, 0)[0] / 255;
}

test.each([
  ['', 0.25, 0.2],
  ['', 2.75, 0.6],
  ['tile 2 0', 1.25, 0.2],
  ['tile 2 0', 2.25, 1],
  ['tile -1 -1', 0.25, 1],
  ['tile -1 -1', 1.25, 0.2],
  ['component ambient range 0.5 0.25', 0.75, 0.4],
  ['component diffuse', 0.75, 1],
  ['textsurf ambient .5 .5 .5', 0.75, 0.3],
])("an image with '%s' gives, at x = %d, the level %d", async (options, x, level) => {
  expect(await redAt(x, options)).toBeCloseTo(level, 1.8);
});

test('a smooth image passes evenly from one texel to the next', async () => {
  const levels = await Promise.all([0.125, 0.25, 0.375].map((x) => redAt(x, 'smooth')));
  expect(levels).toEqual([0.3, 0.4, 0.5].map((level) => expect.closeTo(level, 1.8)));
});

test('an image can say how clear a surface is', async () => {
  expect(await redAt(0.75, 'component transp', 'transp 1')).toBeCloseTo(0.6, 1.8);
});

test('a lens is sharp at its focal distance, and blurs an edge elsewhere', async () => {
  const besideEdge = async (focus) => {
    const text = `eyep .05 0 5 lookp .05 0 0 up 0 1 0 fov .001 aperture .5 focaldist ${focus} light 0 directional 0 0 1
      poly ambient 1 1 1  0 -9 0  9 -9 0  9 9 0  0 9 0`;
    return (await traced('s.ray', text, { width: 1, height: 1 }, { samples: 4000 })).picture.rgb[0] / 255;
  };
  // Focused at half the distance, the lens's square is as wide on the floor as it is itself.
  expect([await besideEdge(5), await besideEdge(2.5)]).toEqual([1, expect.closeTo(0.55, 1.5)]);
});
