// CommonJS starts faster than ES modules, and each `import()` becomes a chunk that loads only when it is needed.
import { chmodSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';

const ENTRIES = {
  cli: 'src/cli/main.ts',
  index: 'src/index.ts',
  'module-hooks': 'src/readers/module/hooks.ts',
  'trace-worker': 'src/render/trace-worker.ts',
};

/** Returns the paths of the modules that were bundled. */
export async function buildBundles(): Promise<string[]> {
  for (const stale of readdirSync('dist').filter((file) => file.endsWith('.cjs'))) rmSync(`dist/${stale}`);
  const { output } = await build({
    input: ENTRIES,
    platform: 'node',
    // Of its ES build only what is used is kept; the whole of the other takes 4 ms to load.
    resolve: { alias: { 'gl-matrix': 'gl-matrix/esm/index.js' } },
    output: {
      dir: 'dist',
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: 'chunk-[name].cjs',
      dynamicImportInCjs: false,
      // Less text to scan at start-up. Names are kept, for stack traces and profiles.
      minify: { compress: false, mangle: false },
      comments: false,
    },
  });
  // In the bundles, each import() has become a require().
  writeFileSync('dist/import.cjs', 'module.exports = (url) => import(url);\n');
  chmodSync('dist/cli.cjs', 0o755);
  return output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}
