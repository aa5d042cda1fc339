import { describe, expect, test } from 'vitest';
import * as r from '../../src/index';
import { pixelAt, psnr } from '../support/pictures';

/** From above, 64 pixels span x and y from −1 to 1 at z = 0. */
const VIEW = {
  size: { width: 64, height: 64 },
  camera: { position: [0, 0, 10], focus: [0, 0, 0], lens: 180 },
  lights: [{ direction: [0, 0, 1] }],
  ambient: 0,
};
const sheet = r.grid({ size: [2, 2], columns: 2 }).with({ color: 1, diffusion: 1 });
const RED_BLUE = { width: 2, height: 1, rgb: Uint8Array.of(255, 0, 0, 0, 0, 255) };
const near = (color) => color.map((byte) => expect.closeTo(byte, -0.7));

async function drawn(model, renderer, options = {}) {
  return (await r.render(r.buildScene(model, { ...VIEW, ...options }), { renderer, threads: 1, samples: 1 }))
    .picture;
}

describe.for(['trace', 'zbuffer', 'painter'])('%s', (renderer) => {
  const colorOf = async (model, options) => pixelAt(await drawn(model, renderer, options), 40, 24);

  test('a colour is reflected by its diffusion and ambience, and a patch overrules its group', async () => {
    const model = r
      .group(sheet.with({ color: [1, 0.5, 0], diffusion: 0.5 }))
      .with({ color: 0, ambience: 0.5 });
    expect(await colorOf(model, { ambient: 0.5 })).toEqual(near([192, 96, 0]));
  });

  test('coloured lights add up', async () => {
    const lights = [
      { direction: [0, 0, 1], color: '#f00' },
      { direction: [0, Math.sqrt(3), 1], color: '#00f' },
    ];
    expect(await colorOf(sheet, { lights })).toEqual(near([255, 0, 128]));
  });

  test('a highlight is as bright as the specularity', async () => {
    expect(await colorOf(sheet.with({ diffusion: 0, specularity: 0.5, specularIndex: 1 }))).toEqual(
      near([128, 128, 128]),
    );
  });

  test('transparency mixes in what is behind, textured or not', async () => {
    const glass = sheet.with({ color: '#f00', transparency: 0.25 });
    const textured = glass.with({ texture: r.wood({ colors: ['#f00', '#f00'] }) });
    for (const model of [glass, textured])
      expect(await colorOf(model, { background: '#00f' })).toEqual(near([192, 0, 64]));
  });

  test('a light source glows, and lights others in its colour', async () => {
    const bulb = r.sphere({ radius: 0.2 }).with({ color: '#0f0', lightSource: true }).move([-0.3, -0.3, 4]);
    const picture = await drawn([sheet, bulb], renderer, { lights: [] });
    expect(pixelAt(picture, 16, 48)).toEqual([0, 255, 0]);
    expect(pixelAt(picture, 40, 24)).toEqual([0, expect.closeTo(248, -1.3), 0]);
  });

  test('distance darkens, or fades into the ambient light', async () => {
    const range = { start: 5, end: 15 };
    expect(await colorOf(sheet.with({ distanceEffect: range }))).toEqual(near([128, 128, 128]));
    expect(await colorOf(sheet.with({ ambientEffect: range }), { ambient: '#00f' })).toEqual(
      near([128, 128, 255]),
    );
  });

  test('a pattern fills it, and a grey has as many white dots as it is bright', async () => {
    const stripes = await drawn(
      sheet.with({ fill: [255, 0, 255, 0, 255, 0, 255, 0], ink: '#f00' }),
      renderer,
    );
    expect([pixelAt(stripes, 9, 8), pixelAt(stripes, 9, 9)]).toEqual([
      [255, 0, 0],
      [255, 255, 255],
    ]);
    const { rgb } = await drawn(sheet.with({ fill: 'grey-levels', color: 0.25 }), renderer);
    expect(rgb.filter((byte) => byte === 255).length / rgb.length).toBeCloseTo(0.25, 1);
  });

  test('a projected picture moves with its texture and its group', async () => {
    const texture = (await r.loadTexture(RED_BLUE, { smooth: false })).scale([2, 1, 1]).move([-1, 0, 0]);
    const picture = await drawn(r.group(sheet).with({ texture }).rotate('z', 180), renderer);
    const seen = [
      [16, 48],
      [48, 48],
      [16, 16],
    ].map(([x, y]) => pixelAt(picture, x, y));
    expect(seen).toEqual(
      [
        [0, 0, 255],
        [255, 0, 0],
        [255, 255, 255],
      ].map(near),
    );
  });

  test.for([r.wood, r.rock, r.bumps])('texture %# heeds its grain and roughness', async (make) => {
    const fine = r.grid({ size: [2, 2], columns: 32 });
    const lights = [{ direction: [1, 0, 1] }];
    const [plain, ...others] = await Promise.all(
      [{}, { grain: 0.3 }, { roughness: 1 }].map((options) =>
        drawn(fine.with({ texture: make(options) }), renderer, { lights }),
      ),
    );
    for (const other of others) expect(psnr(plain, other)).toBeLessThan(35);
  });
});

test.for(['trace', 'zbuffer'])('%s repeats a picture on each facet', async (renderer) => {
  const picture = await drawn(
    sheet.with({ texture: await r.loadTexture(RED_BLUE, { repeat: 'facet', smooth: false }) }),
    renderer,
  );
  expect([8, 24, 40, 56].map((x) => pixelAt(picture, x, 20)[0])).toEqual([255, 0, 255, 0]);
});

test.for(['trace', 'zbuffer', 'painter', 'wireframe'])(
  '%s frames facets in their own colour, with no diagonals',
  async (renderer) => {
    const picture = await drawn(sheet.with({ frame: '#f00' }).move([0.01, 0, 0]), renderer);
    const reds = Array.from({ length: 56 }, (_, x) => x + 4).filter(
      (x) => `${pixelAt(picture, x, 20)}` === '255,0,0',
    );
    expect(reds).toEqual([expect.closeTo(32, -0.5)]);
  },
);

test('the painter culls a clockwise facet, mirrored or not, unless it has two sides', async () => {
  const facet = (corners) =>
    r
      .patch(
        [
          [-1, -1, 0],
          [1, -1, 0],
          [0, 1, 0],
        ],
        [corners],
      )
      .with({ color: 1, lightSource: true });
  const [front, back] = [facet([0, 1, 2]), facet([2, 1, 0])];
  const models = [front, front.scale([-1, 1, 1]), back, back.with({ twoSided: true })];
  const pictures = await Promise.all(models.map((model) => drawn(model, 'painter')));
  expect(pictures.map((picture) => pixelAt(picture, 32, 32)[0])).toEqual([255, 255, 0, 255]);
});

test('a lens of half the length shows things half as large', async () => {
  const { rgb } = await drawn(sheet, 'trace', { camera: { ...VIEW.camera, lens: 90 } });
  expect(rgb.filter(Boolean).length).toBe(3 * 32 * 32);
});

test('a spotlight lights only its cone', async () => {
  const picture = await drawn(sheet, 'trace', {
    lights: [{ position: [0, 0, 1], focus: [0, 0, 0], degrees: 60 }],
  });
  expect([pixelAt(picture, 32, 32)[0], pixelAt(picture, 52, 32)[0]]).toEqual([255, 0]);
});
