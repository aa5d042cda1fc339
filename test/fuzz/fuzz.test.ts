import { beforeAll, expect, test } from 'vitest';
import { buildRunner, fuzz } from './fuzz';
import { TARGETS } from './targets';

const LANGUAGES = ['povray', 'rayshade', 'dbw', 'nff', 'gltf'];

beforeAll(buildRunner);

test.each(Object.keys(TARGETS))('damaged %s files are read or refused, and do no worse', async (name) => {
  const end = LANGUAGES.includes(name) ? 350 : 150;
  const { cases, accepted, distinct } = await fuzz(name, { seed: 1, end });
  expect(distinct).toEqual([]);
  expect(cases).toBe(end);
  expect(accepted).toBeGreaterThan(5);
});
