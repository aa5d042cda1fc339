import { expect, test } from 'vitest';
import { render } from '../../../src/render/render';
import { Studio } from '../../../src/render/studio';
import { sceneFrom } from '../../support/scenes';

const viewport = { width: 96, height: 96 };
const sceneOf = (object) =>
  sceneFrom(
    'functions.pov',
    `#version 3.7; global_settings { assumed_gamma 1 }
    camera { location <0, 2, -5> look_at 0 } light_source { <4, 6, -3> rgb 1 } plane { y, -1.2 pigment { rgb 1 } }
    #declare Noise = function { internal(76) } ${object}`,
    { viewport },
  );
const rock = (roughness) => `isosurface {
  function { sqrt(x*x + y*y + z*z) - 1 + ${roughness}*Noise(3*x, 3*y, 3*z) } max_gradient 3
  pigment { function { abs(sin(${roughness}*9*y)) } } }`;
const bytesOf = async (rendering) => Buffer.from((await rendering).picture.rgb);

test('an isosurface is lit and casts its shadow as the same plain shape does', async () => {
  const [plain, implicit] = await Promise.all(
    [
      'torus { 1, 0.4',
      'isosurface { function { sqrt(pow(sqrt(x*x + z*z) - 1, 2) + y*y) - 0.4 } contained_by { box { -2, 2 } }',
    ].map(async (shape) =>
      bytesOf(render(await sceneOf(`${shape} pigment { rgb 1 } rotate -30*x }`), { threads: 1 })),
    ),
  );
  expect(new Set(plain).size).toBeGreaterThan(50);
  expect(plain.filter((level, i) => Math.abs(level - implicit[i]) > 8).length / plain.length).toBeLessThan(
    0.003,
  );
});

test('threads that go on from scene to scene run the right formulas, and change no byte', async () => {
  const studio = new Studio();
  try {
    for (const roughness of [0.2, 0.5, 0.3]) {
      const scene = await sceneOf(rock(roughness));
      const alone = await bytesOf(render(scene, { threads: 1 }));
      expect((await bytesOf(studio.render(scene, { threads: 3 }))).equals(alone)).toBe(true);
    }
  } finally {
    await studio.close();
  }
});
