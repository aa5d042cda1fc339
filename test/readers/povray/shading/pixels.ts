import { expect } from 'vitest';
import { render } from '../../../../src/render/render';
import { pixelAt } from '../../../support/pictures';
import { sceneFrom } from '../../../support/scenes';

export const VIEWPORT = { width: 9, height: 9 };
export const CAMERA = 'camera { location <0,0,-10> right <1,0,0> up <0,1,0> direction <0,0,20> }';
export const HEAD_ON = 'light_source { -100*z rgb 1 }';
export const GLOWING = 'finish { ambient 1 diffuse 0 }';

/** A wide sheet across the view. */
export const sheet = (z, modifiers) => `disc { <0,0,${z}>, <0,0,-1>, 50 ${modifiers} }`;
export const backdrop = (color = 'rgb 1') => sheet(5, `pigment { ${color} } ${GLOWING}`);

/** The colour along the z axis, from 0 to 1. */
export async function seen(version, text, options = {}) {
  const scene = await sceneFrom('a.pov', `#version ${version}; ${CAMERA} ${text}`, {
    viewport: VIEWPORT,
    ...options,
  });
  const { picture } = await render(scene, { threads: 1, samples: 1 });
  return pixelAt(picture, 4, 4).map((byte) => (byte + 0.5) / 256);
}

export async function expectSeen(version, text, expected, tolerance = 0.004) {
  const color = await seen(version, text);
  const wanted = typeof expected === 'number' ? [expected, expected, expected] : expected;
  const error = Math.max(...color.map((level, channel) => Math.abs(level - wanted[channel])));
  expect(error, `${color} is not ${wanted}`).toBeLessThan(tolerance);
}
