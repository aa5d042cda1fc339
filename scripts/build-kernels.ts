// Each `src/kernel/NAME.entry.ts` becomes `dist/NAME.wasm`, with its types in `build/NAME.d.ts`.
import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { INITIAL_PAGES, MAXIMUM_PAGES } from '../src/runtime/kernel-module';

/** AssemblyScript's allocator and mathematics, which are compiled into every kernel. */
export const STANDARD_LIBRARY = 'node_modules/assemblyscript/std';

const KERNEL_FOLDER = 'src/kernel';
const ENTRY_SUFFIX = '.entry.ts';

const COMPILER_FLAGS = [
  ['-O3', '--noAssert', '--uncheckedBehavior', 'always'],
  ['--runtime', 'stub', '--use', 'abort=', '--enable', 'simd,threads', '--bindings', 'esm'],
  ['--importMemory', '--sharedMemory', '--noExportMemory', '--exportTable'],
  ['--initialMemory', `${INITIAL_PAGES}`, '--maximumMemory', `${MAXIMUM_PAGES}`],
  // The warning about passing v128 to the host, which also fires between a kernel's own files.
  ['--disableWarning', '112'],
  // Function names, for profilers.
  process.env.RETRORAY_PROFILE ? ['--debug'] : [],
].flat();

export async function buildKernels(): Promise<void> {
  for (const entry of readdirSync(KERNEL_FOLDER).filter((source) => source.endsWith(ENTRY_SUFFIX))) {
    const name = basename(entry, ENTRY_SUFFIX);
    if (isFresh(name)) continue;
    const sources = await compile(join(KERNEL_FOLDER, entry), `build/${name}.wasm`);
    writeFileSync(`build/${name}.sources`, sources.join('\n'));
    copyFileSync(`build/${name}.wasm`, `dist/${name}.wasm`);
  }
}

function isFresh(name: string): boolean {
  const outputs = [`dist/${name}.wasm`, `build/${name}.d.ts`, `build/${name}.sources`];
  if (!outputs.every(existsSync)) return false;
  const builtAt = statSync(outputs[0]).mtimeMs;
  const sources = [import.meta.filename, ...readFileSync(outputs[2], 'utf8').split('\n')];
  return sources.every((source) => existsSync(source) && statSync(source).mtimeMs < builtAt);
}

/** Returns the files that went into it. */
async function compile(entry: string, output: string): Promise<string[]> {
  const asc = await import('assemblyscript/asc');
  const sources: string[] = [];
  const readFile = (name: string, folder: string): string | null => {
    const path = join(folder, name);
    if (!existsSync(path)) return null;
    sources.push(path);
    return readFileSync(path, 'utf8');
  };
  const { error } = await asc.main([entry, '--outFile', output, ...COMPILER_FLAGS], {
    stderr: process.stderr,
    readFile,
  });
  if (error) throw error;
  return sources;
}
