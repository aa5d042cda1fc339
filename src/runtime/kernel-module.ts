import { readFileSync } from 'node:fs';
import { packagePath } from '../package-path';
import { formulaHost } from './formula-linker';

/** WebAssembly pages of 64 kB. The first ones hold a kernel's constants. */
export const INITIAL_PAGES = 4;
export const MAXIMUM_PAGES = 65536;

/** One thread's view of a kernel. Pointers cross the boundary as signed integers: read them with `>>> 0`. */
export interface Kernel<Exports> {
  exports: Exports;
  memory: WebAssembly.Memory;
  module: WebAssembly.Module;
}

const compiledModules = new Map<string, WebAssembly.Module>();

/** Instantiates `src/kernel/NAME.entry.ts` on fresh, zeroed memory, which is freed with the result. */
export function createKernel<Exports>(name: string): Kernel<Exports> {
  const module =
    compiledModules.get(name) ?? new WebAssembly.Module(readFileSync(packagePath('dist', `${name}.wasm`)));
  compiledModules.set(name, module);
  const memory = new WebAssembly.Memory({ initial: INITIAL_PAGES, maximum: MAXIMUM_PAGES, shared: true });
  return joinKernel(module, memory);
}

/** Instantiates a kernel on the memory of another thread's instance. */
export function joinKernel<Exports>(module: WebAssembly.Module, memory: WebAssembly.Memory): Kernel<Exports> {
  const host = formulaHost(memory, () => exports);
  const { exports }: WebAssembly.Instance = new WebAssembly.Instance(module, { env: { memory }, host });
  return { exports: exports as Exports, memory, module };
}
