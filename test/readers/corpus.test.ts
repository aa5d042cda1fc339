// Our pictures and ray counts against those of the original programs.
import { readdirSync, readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { toRgb12 } from '../../src/picture/framebuffer';
import { countsOutOfBounds, HAINES_COUNTS } from '../support/haines';
import { identicalShare, psnr, readPng } from '../support/pictures';
import { corpusPath, needCorpus } from '../support/requirements';
import { traced } from '../support/scenes';

beforeEach(needCorpus);

const traceFile = (path, viewport, options) =>
  traced(path, readFileSync(corpusPath(path)), viewport, options);

/** What DBW_Render scores against itself with another random generator, in dB. Other pictures have no randomness. */
const WITH_ANOTHER_GENERATOR = {
  '07-light-soft': 36.4,
  '19-tex-pebble': 24.4,
  '22-fuzz': 26.9,
  '24-depth-of-field': 29.2,
  '25-interreflection': 33.9,
  'glass-320x400': 29.3,
  'glass-320x200': 29.4,
  'glaslong-320x400': 31.4,
  'glaslong-320x200': 31.3,
  'brick-320x400': 33.1,
  'brick-320x200': 33.4,
  'moonover-320x400': 60.7,
  'moonover-320x200': 59.7,
};

async function expectLikeOriginal(scene, folder, name) {
  const original = readPng(corpusPath(folder, `${name}.png`));
  const ours = toRgb12((await traceFile(scene, { width: original.width, height: original.height })).picture);
  if (name in WITH_ANOTHER_GENERATOR) {
    expect(psnr(ours, original), name).toBeGreaterThan(Math.min(45, WITH_ANOTHER_GENERATOR[name] - 0.5));
  } else {
    expect(identicalShare(ours, original), name).toBeGreaterThan(0.999);
  }
}

test("each of the 25 probes matches DBW_Render's picture", async () => {
  const probes = readdirSync(corpusPath('dbw/probes')).filter((file) => file.endsWith('.dat'));
  expect(probes).toHaveLength(25);
  for (const probe of probes)
    await expectLikeOriginal(`dbw/probes/${probe}`, 'dbw/probes', probe.replace('.dat', ''));
});

test.for(['glass', 'glaslong', 'brick', 'island', 'moonover'])(
  "%s matches DBW_Render's picture",
  async (name) => {
    for (const size of ['320x200', '320x400']) {
      await expectLikeOriginal(
        `dbw/scenes/pc-1989/${name.toUpperCase()}.DAT`,
        'dbw/reference',
        `${name}-${size}`,
      );
    }
  },
);

test('all 14 period scenes render', async () => {
  const scenes = readdirSync(corpusPath('dbw/scenes'), { recursive: true }).filter((file) =>
    /\.dat$/i.test(file),
  );
  expect(scenes).toHaveLength(14);
  for (const scene of scenes) {
    const { picture } = await traceFile(`dbw/scenes/${scene}`, { width: 88, height: 64 });
    expect(new Set(picture.rgb).size, scene).toBeGreaterThan(100);
  }
});

test.for(Object.entries(HAINES_COUNTS))("%s traces the rays of Haines's table", async ([name, counts]) => {
  const { rays } = await traceFile(
    `spd/${name}.nff`,
    { width: 513, height: 513 },
    { samples: 1, depth: 5, cutoff: 0 },
  );
  expect(countsOutOfBounds(rays, counts)).toEqual([]);
});
