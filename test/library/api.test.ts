import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import * as retroray from '../../src/index';
import { project } from './project';

const { buildScene, decodePicture, quantize, readScene, render, save, sphere } = retroray;
const size = { width: 16, height: 12 };

test("every name can be imported by name and required, and the first version's names are among them", () => {
  const { node } = project();
  const names = Object.keys(retroray);
  const print = `console.log([${names}].every(Boolean));`;
  expect(node('a.mjs', `import { ${names} } from 'retroray'; ${print}`)).toBe('true\n');
  expect(node('a.cjs', `const { ${names} } = require('retroray'); ${print}`)).toBe('true\n');
  const first = `show encodeAdf decodePicture encodeIlbm encodePict encodePng fitPicture quantize readScene render
    RetrorayError FormatError OptionError LimitError DisplayError SceneError DEFAULT_AMIGA_MODE pixelAspect screenSize scanOut`;
  expect(names).toEqual(expect.arrayContaining(first.split(/\s+/)));
});

test.for(['farm', 'formats', 'scenes', 'screens', 'system', 'window'])(
  'retroray/%s has all its names',
  async (subpath) => {
    const names = Object.keys(await import(`../../src/api/${subpath}.ts`));
    const program = `import { ${names} } from 'retroray/${subpath}'; console.log([${names}].includes(undefined));`;
    expect(project().node('a.mjs', program)).toBe('false\n');
  },
);

test('importing the library loads no tracer, reader or window', () => {
  const program = `require('retroray');
    const code = Object.keys(require.cache).slice(1).map((file) => require('node:fs').readFileSync(file, 'utf8')).join();
    console.log(code.match(/node:worker_threads|node:child_process|class TextScanner/g));`;
  expect(project().node('a.cjs', program)).toBe('null\n');
});

test('a path, a URL and bytes give the same scene', async () => {
  const { path, read } = project();
  const { scene } = await readScene(read('ball.dat'), { fileName: 'ball.dat' });
  expect((await readScene(path('ball.dat'))).scene).toEqual(scene);
  expect((await readScene(pathToFileURL(path('ball.dat')))).scene).toEqual(scene);
});

test.for(['ilbm', 'pict'])('a screen that is saved as .%s is read back from its path', async (extension) => {
  const path = project().path(`a.${extension}`);
  const mode = extension === 'pict' ? { machine: 'mac' } : retroray.DEFAULT_AMIGA_MODE;
  const { picture } = await render(buildScene(sphere(), { size }), { threads: 1 });
  const screen = quantize(picture, { mode, colors: { kind: 'fitted', count: 16 } });
  expect(await save(path, screen)).toEqual([path]);
  expect(retroray.scanOut((await decodePicture(path)).screen)).toEqual(retroray.scanOut(screen));
});

test('each kind of misuse has a typed error', async () => {
  const { path, read } = project();
  const scene = buildScene(sphere(), { size });
  const { picture } = await render(scene, { threads: 1 });
  await expect(readScene(path('none.pov'))).rejects.toThrow(retroray.FileError);
  await expect(save(path('none/a.png'), picture)).rejects.toThrow(retroray.FileError);
  await expect(readScene(read('ball.dat'))).rejects.toThrow(retroray.OptionError);
  await expect(save(path('a.ilbm'), picture)).rejects.toThrow(/quantize/);
  await expect(save(path('a.gif'), picture)).rejects.toThrow(retroray.OptionError);
  await expect(render({ scene })).rejects.toThrow(retroray.OptionError);
  await expect(render(scene, { samples: Number.NaN })).rejects.toThrow(retroray.OptionError);
  await expect(readScene(path('ball.dat'), { signal: AbortSignal.abort('stop') })).rejects.toBe('stop');
  await expect(render(scene, { signal: AbortSignal.abort('stop') })).rejects.toBe('stop');
});

test('200 renders, five at a time and some aborted, leave memory flat and print nothing', () => {
  const program = `
    import { buildScene, DEFAULT_AMIGA_MODE as mode, encodeIlbm, quantize, render, surface, wood } from 'retroray';
    const job = async (i) => {
      const hill = surface((u, v) => Math.sin(i + 9 * u * v) / 4, { columns: 40 }).with({ texture: wood() });
      const renderer = ['trace', 'zbuffer', 'painter', 'wireframe'][i % 4];
      const stop = new AbortController();
      const options = { renderer, threads: 2, signal: stop.signal, onProgress: () => i % 7 || stop.abort('stop') };
      const done = await render(buildScene(hill, { size: { width: 64, height: 48 } }), options).catch((reason) => {
        if (reason !== 'stop') throw reason;
      });
      if (done) encodeIlbm(quantize(done.picture, { mode, colors: { kind: 'fitted', count: 8 }, dither: 'none' }));
    };
    const memoryAfter = async (count) => {
      for (let i = 0; i < count; i += 5) await Promise.all([0, 1, 2, 3, 4].map((j) => job(i + j)));
      gc();
      await new Promise((resolve) => setTimeout(resolve, 200));
      gc();
      return process.memoryUsage();
    };
    console.log(JSON.stringify([await memoryAfter(160), await memoryAfter(200)]));`;
  const [before, after] = JSON.parse(project().node('many.mjs', program, '--expose-gc'));
  // The first renders fill the pool of tracers and let V8's heap grow. After them, the size wanders by about 10 MB.
  expect(after.rss - before.rss).toBeLessThan(30e6);
  expect(after.heapUsed + after.arrayBuffers - before.heapUsed - before.arrayBuffers).toBeLessThan(4e6);
});

test('a slip in a program without types is an OptionError', () => {
  const picture = { width: 1, height: 1, rgb: new Uint8Array(3) };
  const { quantize, encodeIlbm, encodePict, encodeAdf, DEFAULT_AMIGA_MODE: mode } = retroray;
  const slips = [
    () => quantize(picture),
    () => quantize(picture, { mode }),
    ...['ham6', 'ham', 'direct'].map((kind) => () => quantize(picture, { mode, colors: { kind } })),
    () => quantize({ picture }, { mode, colors: { kind: 'ehb' } }),
    ...[encodeIlbm, encodePict, encodeAdf].map((encode) => () => encode(picture)),
  ];
  for (const slip of slips) expect(slip).toThrow(retroray.OptionError);
});

test("what a program holds does not count towards a scene's limit on memory", async () => {
  // Its pages are never touched, so it costs nothing.
  const held = new ArrayBuffer(1500 * 2 ** 20);
  const text = '#for (I, 1, 20000) sphere { I, 1 } #end';
  const { scene } = await retroray.readScene(Buffer.from(text), { fileName: 'row.pov' });
  expect(process.memoryUsage().external).toBeGreaterThan(held.byteLength);
  expect(scene.shapes).toHaveLength(20000);
});
