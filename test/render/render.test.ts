import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../src/package-path';
import { render } from '../../src/render/render';
import { TimeBudget } from '../../src/render/time-budget';
import { identicalShare, psnr } from '../support/pictures';
import { sceneFrom } from '../support/scenes';

const sample = (name, viewport = { width: 90, height: 70 }) =>
  sceneFrom(name, readFileSync(packagePath('samples', name)), { viewport });

describe.each(['marbles.dat', 'cones.nff'])('%s', (name) => {
  test('gives the same bytes and counts on one thread and on three', async () => {
    const scene = await sample(name, { width: 400, height: 300 });
    const samples = name.endsWith('.nff') ? 16 : 2;
    for (const options of [{ samples }, { cutoff: 0.5 }]) {
      const [one, three] = [
        await render(scene, { ...options, threads: 1 }),
        await render(scene, { ...options, threads: 3 }),
      ];
      expect(identicalShare(one.picture, three.picture)).toBe(1);
      if (options.samples) expect(three.rays).toEqual(one.rays);
    }
  });

  test('gives the same bytes in strips, and leaves other lines black', async () => {
    const scene = await sample(name);
    const { rgb } = (await render(scene, { threads: 1 })).picture;
    const reported = [];
    const lines = [
      { first: 3, end: 4 },
      { first: 21, end: 58 },
    ];
    const strips = await render(scene, {
      threads: 1,
      lines,
      onLines: (range) => reported.push(range.first, range.end),
    });
    const isWanted = (y) => lines.some(({ first, end }) => y >= first && y < end);
    expect(strips.picture.rgb).toEqual(rgb.map((byte, i) => (isWanted(Math.floor(i / 270)) ? byte : 0)));
    expect(reported).toEqual([3, 4, 21, 37, 37, 53, 53, 58]);
  });
});

test('another seed gives other noise on the same picture', async () => {
  const scene = await sample('marbles.dat');
  const [a, b] = await Promise.all(
    [1, 2].map(async (seed) => (await render(scene, { seed, threads: 1 })).picture),
  );
  expect(identicalShare(a, b)).toBeLessThan(0.5);
  expect(psnr(a, b)).toBeGreaterThan(28);
});

test('edges are antialiased by default, with far fewer rays than everywhere', async () => {
  const scene = await sample('cones.nff', { width: 200, height: 150 });
  const [plain, adaptive, ideal] = await Promise.all(
    [1, undefined, 64].map((samples) => render(scene, { samples, threads: 1 })),
  );
  expect(plain.rays.eye).toBe(30000);
  expect(ideal.rays.eye).toBe(64 * 30000);
  expect(adaptive.rays.eye).toBeLessThan(3 * 30000);
  expect(psnr(adaptive.picture, ideal.picture)).toBeGreaterThan(psnr(plain.picture, ideal.picture) + 8);
});

test('a budget that cannot be met gives a whole picture, part of it guessed from its neighbours', async () => {
  const scene = await sample('marbles.dat', { width: 330, height: 250 });
  const messages = [];
  let reportedLines = 0;
  const onLines = ({ end }) => {
    reportedLines = end;
  };
  const rushed = await render(scene, {
    threads: 1,
    budgetSeconds: 1e-6,
    onLines,
    notify: (line) => messages.push(line),
  });
  const { computed, guessed } = rushed.pixels;
  expect(guessed).toBeGreaterThan(0);
  expect(reportedLines * 330).toBeLessThanOrEqual(computed);
  expect(computed + guessed).toBe(330 * 250);
  expect(messages).toEqual([
    expect.stringContaining(`${computed} pixels were computed and ${guessed} guessed`),
  ]);
  const whole = await render(scene, { samples: 2 });
  expect(whole.pixels.guessed).toBe(0);
  expect(psnr(rushed.picture, whole.picture)).toBeGreaterThan(17);
});

test('pixels are skipped only when the projected time passes the budget, and no more than is needed', () => {
  const spacingFor = (remaining) => new TimeBudget(10).spacingAt(1, 1000, remaining);
  expect([8900, 9100, 28000, 1e9].map(spacingFor)).toEqual([1, 2, 2, 15]);
});

test('a signal stops a render', async () => {
  const controller = new AbortController();
  const rendering = render(await sample('marbles.dat'), {
    samples: 2000,
    signal: controller.signal,
    onProgress: () => controller.abort(),
  });
  await expect(rendering).rejects.toMatchObject({ name: 'AbortError' });
});

test('sizes, depths and lines past the limits are refused', async () => {
  const scene = await sample('cones.nff');
  await expect(render({ ...scene, size: { width: 40000, height: 9 } })).rejects.toThrow(/past the limit/);
  await expect(render(scene, { depth: 257 })).rejects.toThrow(/limit of 256/);
  await expect(render(scene, { lines: [{ first: 60, end: 71 }] })).rejects.toThrow(/lines 0-69/);
});
