// Every reader, renderer, quantizer, dither, writer and command, as a command line and as a call of the built library.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Colors, Framebuffer, QuantizeOptions, Size } from '../../../src/index';
import { packagePath } from '../../../src/package-path';
import { CLI } from '../../support/command';
import { corpusPath } from '../../support/requirements';
import { FOLDER, runProcess } from '../measure';
import { SCENES } from './scenes';

const load = createRequire(import.meta.url);
const library: typeof import('../../../src/index') = load(packagePath('dist', 'index.cjs'));
const windows: typeof import('../../../src/api/window') = load(packagePath('dist', 'api-window.cjs'));

export interface Job {
  name: string;
  /** Writes the inputs for so many times the usual size. A call that draws gives its picture, to be checked. */
  prepare: (scale: number) => Promise<{ args: string; call?: () => Promise<Framebuffer | undefined> }>;
}

const MODE = library.DEFAULT_AMIGA_MODE;
const HAM: Colors = { kind: 'ham', depth: 6 };
const USUAL_SHAPES = 10_000;
const USUAL_FRAMES = 6;
const THUMBNAIL = { width: 64, height: 48 };

const inFolder = (name: string): string => join(FOLDER, name);
const run = (args: string): unknown => runProcess(process.execPath, [CLI, ...args.split(' ')]);
const sizeText = ({ width, height }: Size): string => `${width}x${height}`;
const sizeAt = (scale: number): Size => ({
  width: Math.round(320 * Math.sqrt(scale)),
  height: Math.round(400 * Math.sqrt(scale)),
});

/** A photograph, with grain so that the large one is no smoother than the small. */
function photograph(scale: number, extension: string, size = sizeAt(scale)): string {
  const name = `photo${scale}.${extension}`;
  const source = [corpusPath('pictures', 'astronaut.png'), '-resize', `${sizeText(size)}!`];
  runProcess('convert', [...source, ...'-seed 1 -attenuate 0.1 +noise Gaussian -depth 8'.split(' '), name]);
  return name;
}

async function decoded(name: string): Promise<Framebuffer> {
  const result = await library.decodePicture(inFolder(name));
  return 'screen' in result ? library.scanOut(result.screen) : result.picture;
}

const sceneReaders = SCENES.map(
  ([name, extension, contents]): Job => ({
    name,
    prepare: async (scale) => {
      const file = `scene${scale}-${name.replace(/\W/g, '')}.${extension}`;
      writeFileSync(inFolder(file), await contents(scale * USUAL_SHAPES));
      const read = extension === 'mjs' ? library.importScene : library.readScene;
      return {
        args: `${file} --size ${sizeText(THUMBNAIL)} --samples 1 -o out.ppm`,
        call: async () => {
          const { scene } = await read(inFolder(file), { viewport: THUMBNAIL });
          return (await library.render(scene, { samples: 1 })).picture;
        },
      };
    },
  }),
);

const pictureReaders = ['png', 'jpg', 'webp', 'gif', 'tga', 'ppm', 'iff', 'pict'].map(
  (extension): Job => ({
    name: `From .${extension}`,
    prepare: async (scale) => {
      const isOurs = extension === 'iff' || extension === 'pict';
      const file = isOurs ? `photo${scale}.${extension}` : photograph(scale, extension);
      if (isOurs)
        run(`${photograph(scale, 'ppm')} --size ${sizeText(sizeAt(scale))} --dither none -o ${file}`);
      return { args: `${file} -o out.ppm`, call: () => decoded(file) };
    },
  }),
);

const renderers = (['trace', 'zbuffer', 'painter', 'wireframe'] as const).map(
  (renderer): Job => ({
    name: `\`--renderer ${renderer}\``,
    prepare: async (scale) => {
      const [path, viewport] = [corpusPath('spd', 'teapot.nff'), sizeAt(scale)];
      const { scene } = await library.readScene(path, { viewport });
      return {
        args: `${path} --renderer ${renderer} --size ${sizeText(viewport)} -o out.ppm`,
        call: async () => (await library.render(scene, { renderer })).picture,
      };
    },
  }),
);

const FOLDINGS: [string, Partial<QuantizeOptions>][] = [
  ['--ham', {}],
  ['--ham8', { colors: { kind: 'ham', depth: 8 } }],
  ['--sham', { colors: { ...HAM, sliced: 'sham' } }],
  ['--pchg', { colors: { ...HAM, sliced: 'pchg' } }],
  ['--ehb', { colors: { kind: 'ehb' } }],
  ['--colors 32', { colors: { kind: 'fitted', count: 32 } }],
  ['--colors 256', { colors: { kind: 'fitted', count: 256 } }],
  ['--mac --bits 16', { mode: { machine: 'mac' }, colors: { kind: 'direct', depth: 16 } }],
  ...(['none', 'floyd', 'ordered', 'atkinson'] as const).flatMap((dither): typeof FOLDINGS => [
    [`--ham --dither ${dither}`, { dither }],
    [`--colors 32 --dither ${dither}`, { dither, colors: { kind: 'fitted', count: 32 } }],
  ]),
];

const quantizers = FOLDINGS.map(
  ([flags, options]): Job => ({
    name: `\`${flags}\``,
    prepare: async (scale) => {
      // Only taller, since a wide picture is hires, which cannot be sliced.
      const file = photograph(scale, 'ppm', { width: 320, height: 400 * scale });
      const picture = await decoded(file);
      return {
        args: `${file} ${flags} --size ${sizeText(picture)} --fit none -o out.ppm`,
        call: async () => library.scanOut(library.quantize(picture, { mode: MODE, colors: HAM, ...options })),
      };
    },
  }),
);

/** These start from a screen that is folded already. A disk holds only one screen's worth. */
const writers = ['iff', 'pict', 'png', 'raw', 'c', 's', 'adf'].map(
  (extension): Job => ({
    name: `To .${extension}`,
    prepare: async (scale) => {
      const picture = await decoded(photograph(extension === 'adf' ? 1 : scale, 'ppm'));
      const isMac = extension === 'pict';
      const mode = isMac ? ({ machine: 'mac' } as const) : MODE;
      const screen = library.quantize(picture, {
        mode,
        colors: { kind: 'fitted', count: 32 },
        dither: 'floyd',
      });
      const file = isMac ? 'screen.pict' : 'screen.iff';
      await library.save(inFolder(file), screen);
      return {
        args: `${file} -o out.${extension}`,
        call: async () => void (await library.save(inFolder(`out.${extension}`), screen)),
      };
    },
  }),
);

const CONES = packagePath('samples', 'cones.nff');
const turntable = (scale: number): string =>
  `${CONES} --turntable --frames ${scale * USUAL_FRAMES} --no-lace`;

const commands: Job[] = [
  {
    name: 'Resizing to 320×400',
    prepare: async (scale) => {
      const file = photograph(4 * scale, 'ppm');
      const picture = await decoded(file);
      return {
        args: `${file} --size 320x400 -o out.ppm`,
        call: async () => library.fitPicture(picture, { size: sizeAt(1) }),
      };
    },
  },
  {
    name: '`show --screenshot`',
    prepare: async (scale) => {
      const picture = await decoded(photograph(1, 'ppm'));
      const screen = library.quantize(picture, { mode: MODE, colors: HAM });
      await library.save(inFolder('screen.iff'), screen);
      const size = { width: Math.round(1280 * Math.sqrt(scale)), height: Math.round(720 * Math.sqrt(scale)) };
      return {
        args: `show screen.iff --screenshot out.png --screenshot-size ${sizeText(size)}`,
        call: () => windows.screenshot(screen, {}, size),
      };
    },
  },
  {
    name: '`--turntable` to .anim',
    prepare: async (scale) => ({ args: `${turntable(scale)} -o out.anim` }),
  },
  {
    name: 'ANIM to ANIM',
    prepare: async (scale) => {
      run(`${turntable(scale)} --dither none -o turn.anim`);
      const bytes = readFileSync(inFolder('turn.anim'));
      return {
        args: 'turn.anim -o out.anim',
        call: async () => void library.encodeAnim([...(await library.decodeAnim(bytes)).frames()]),
      };
    },
  },
  {
    name: '`merge` of strips',
    prepare: async (scale) => {
      for (const i of [1, 2])
        run(`${CONES} --size ${sizeText(sizeAt(scale))} --shard ${i}/2 -o strip${i}.part`);
      return { args: 'merge strip1.part strip2.part -o out.ppm' };
    },
  },
  {
    name: '`merge` of frames',
    prepare: async (scale) => {
      for (const i of [1, 2]) run(`${turntable(scale)} --shard ${i}/2 -o frames${scale}-${i}.part`);
      return { args: `merge frames${scale}-1.part frames${scale}-2.part -o out.anim` };
    },
  },
  {
    name: '`farm`, on this machine',
    prepare: async (scale) => ({ args: `farm ${turntable(scale)} -o farm.anim` }),
  },
  {
    name: 'A batch of pictures',
    prepare: async (scale) => {
      const bytes = readFileSync(inFolder(photograph(1, 'png')));
      const names = Array.from({ length: 3 * scale }, (_, i) => `batch${i}.png`);
      for (const name of names) writeFileSync(inFolder(name), bytes);
      return { args: `${names.join(' ')} --out-dir batch` };
    },
  },
  {
    name: '`info`',
    prepare: async (scale) => ({ args: `info ${photograph(scale, 'png')}` }),
  },
];

export const JOBS = [sceneReaders, pictureReaders, renderers, quantizers, writers, commands].flat();
