// CommonJS starts faster than ES modules, and each `import()` becomes a chunk that loads only when it is needed.
import { chmodSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { build, type OutputOptions, type Plugin } from 'rolldown';

/** `src/api/NAME.ts` is `retroray/NAME`. */
export const SUBPATHS = readdirSync('src/api').map((file) => basename(file, '.ts'));

const PUBLIC_ENTRIES = [
  ['index', resolve('src/index.ts')],
  ...SUBPATHS.map((name) => [`api-${name}`, resolve(`src/api/${name}.ts`)]),
];
const COPY = '.published.ts';

const ENTRIES = {
  ...Object.fromEntries(PUBLIC_ENTRIES.map(([name, path]) => [name, path + COPY])),
  cli: 'src/cli/main.ts',
};

/** Each of these starts a thread, which shares no code with the others, so it is one file. */
const THREADS = {
  'module-hooks': 'src/readers/module/hooks.ts',
  'quantizer-worker': 'src/quantize/pool-worker.ts',
  'trace-worker': 'src/render/trace-worker.ts',
};

/**
 * Each file costs as much to load as several kilobytes of code, and modules that many entries share would get one each.
 * So these, with all that they import, are kept together. The earlier chunk takes what two of them need.
 */
const SHARED_CHUNKS = {
  start: [
    'runtime/errors',
    'runtime/address-space',
    'runtime/out-of-memory',
    'picture/fit',
    'picture/rgba',
    'formats/anim/header',
    'quantize/options',
    'render/raster/settings',
    'display/look',
    'display/protocol',
    'library/monitors',
  ],
  screens: [
    'picture/line-range',
    'quantize/quantize',
    'formats/ilbm/encode',
    'formats/pict/encode',
    'formats/adf/encode',
    'formats/anim/encode',
    'formats/png',
    'library/reading',
    'library/drawing',
  ],
  shapes: [
    'scene/scene',
    'scene/camera',
    'scene/shape',
    'scene/shape-bounds',
    'scene/free-form/polylines',
    'scene/triangulate',
    'scene/physical-material',
    'scene/layered/material',
    'scene/layered/shading',
    'scene/layered/turbulence',
    'scene/tessellate/grid',
  ],
  files: [
    'formats/encode-files',
    'formats/file-format',
    'formats/frame-part',
    'formats/decode-picture',
    'formats/palette/load',
    'formats/recorded-source',
    'screen/describe',
    'picture/deflicker',
    'animation/numbered',
    'farm/shard',
    'readers/read-scene',
    'runtime/file-state',
  ],
  tracer: ['render/render', 'render/warm-up'],
};

const groups = Object.entries(SHARED_CHUNKS).map(([name, modules]) => {
  const paths = new Set(modules.map((module) => realpathSync(`src/${module}.ts`)));
  return { name, test: (id: string) => paths.has(id) };
});

/**
 * Whatever imports an entry of the bundle loads all that it offers. So the entries are copies, and the command line's
 * imports of the originals lead straight to the modules that it uses.
 */
const publishCopies: Plugin = {
  name: 'publish-copies',
  resolveId: (id) => (id.endsWith(COPY) ? id : null),
  load: (id) => (id.endsWith(COPY) ? readFileSync(id.slice(0, -COPY.length), 'utf8') : null),
};

const LIVE_EXPORT =
  /Object\.defineProperty\(exports, ['"]([\w$]+)['"], \{[^{}]*\{\s*return ([\w$]+);\s*\}\s*\}\)/g;

/** Chunks pass each other hundreds of names, each by a getter in case it is assigned again. None of ours is. */
const plainExports: Plugin = {
  name: 'plain-exports',
  renderChunk: (code) => code.replace(LIVE_EXPORT, 'exports.$1 = $2'),
};

/** Returns the paths of the modules that were bundled. */
export async function buildBundles(): Promise<string[]> {
  for (const stale of readdirSync('dist').filter((file) => file.endsWith('.cjs'))) rmSync(`dist/${stale}`);
  const modules = await bundle(ENTRIES, { groups });
  for (const [name, path] of Object.entries(THREADS))
    modules.push(...(await bundle({ [name]: path }, false)));
  // In the bundles, each import() has become a require().
  writeFileSync('dist/import.cjs', 'module.exports = (url) => import(url);\n');
  chmodSync('dist/cli.cjs', 0o755);
  return modules;
}

async function bundle(
  input: Record<string, string>,
  codeSplitting: OutputOptions['codeSplitting'],
): Promise<string[]> {
  const { output } = await build({
    input,
    platform: 'node',
    // Of its ES build only what is used is kept; the whole of the other takes 4 ms to load.
    resolve: { alias: { 'gl-matrix': 'gl-matrix/esm/index.js' } },
    plugins: [publishCopies, plainExports],
    treeshake: {
      moduleSideEffects: (id) => (PUBLIC_ENTRIES.some(([, path]) => path === id) ? false : undefined),
    },
    output: {
      dir: 'dist',
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: 'chunk-[name].cjs',
      codeSplitting,
      dynamicImportInCjs: false,
      // Less text to scan at start-up. Names are kept, for stack traces and profiles.
      minify: { compress: false, mangle: false },
      comments: false,
    },
  });
  return output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}
