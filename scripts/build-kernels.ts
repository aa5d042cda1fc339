// Each `src/kernel/NAME.entry.ts` becomes `dist/NAME.wasm`, with its types in `build/NAME.d.ts`.
import { copyFileSync, existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { INITIAL_PAGES, MAXIMUM_PAGES } from '../src/runtime/kernel-module';

const KERNEL_FOLDER = 'src/kernel';
const ENTRY_SUFFIX = '.entry.ts';

const COMPILER_FLAGS = [
  ['-O3', '--noAssert', '--uncheckedBehavior', 'always'],
  ['--runtime', 'stub', '--use', 'abort=', '--enable', 'simd,threads', '--bindings', 'esm'],
  ['--importMemory', '--sharedMemory', '--noExportMemory'],
  ['--initialMemory', `${INITIAL_PAGES}`, '--maximumMemory', `${MAXIMUM_PAGES}`],
  // The warning about passing v128 to the host, which also fires between a kernel's own files.
  ['--disableWarning', '112'],
  // Function names, for profilers.
  process.env.RETRORAY_PROFILE ? ['--debug'] : [],
].flat();

export async function buildKernels(): Promise<void> {
  const sources = readdirSync(KERNEL_FOLDER, { recursive: true, encoding: 'utf8' });
  const inputs = [import.meta.filename, ...sources.map((source) => join(KERNEL_FOLDER, source))];
  const lastEdit = Math.max(...inputs.map((input) => statSync(input).mtimeMs));

  for (const entry of sources.filter((source) => source.endsWith(ENTRY_SUFFIX))) {
    const name = basename(entry, ENTRY_SUFFIX);
    const output = `dist/${name}.wasm`;
    const isFresh = [output, `build/${name}.d.ts`].every(
      (f) => existsSync(f) && statSync(f).mtimeMs > lastEdit,
    );
    if (isFresh) continue;
    await compile(join(KERNEL_FOLDER, entry), `build/${name}.wasm`);
    copyFileSync(`build/${name}.wasm`, output);
  }
}

async function compile(entry: string, output: string): Promise<void> {
  const asc = await import('assemblyscript/asc');
  const { error } = await asc.main([entry, '--outFile', output, ...COMPILER_FLAGS], {
    stderr: process.stderr,
  });
  if (error) throw error;
}
