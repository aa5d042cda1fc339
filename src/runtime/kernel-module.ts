import { readFileSync } from 'node:fs';
import { packagePath } from '../package-path';
import { spareAddresses } from './address-space';
import { formulaHost } from './formula-linker';
import { outOfMemory } from './out-of-memory';

/** WebAssembly pages of 64 kB. The first ones hold a kernel's constants. */
export const INITIAL_PAGES = 4;
export const MAXIMUM_PAGES = 65536;
const PAGE_BYTES = 65536;
/** Shared memory takes the addresses for its maximum at once, and other kernels and JavaScript need some too. */
const SHARE_OF_ADDRESSES = 1 / 3;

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
  return joinKernel(module, createMemory(name));
}

function createMemory(name: string): WebAssembly.Memory {
  const affordable = Math.floor((SHARE_OF_ADDRESSES * spareAddresses()) / PAGE_BYTES);
  const maximum = Math.max(INITIAL_PAGES, Math.min(MAXIMUM_PAGES, affordable));
  try {
    return new WebAssembly.Memory({ initial: INITIAL_PAGES, maximum, shared: true });
  } catch {
    throw outOfMemory(`the ${name}`);
  }
}

/** Instantiates a kernel on the memory of another thread's instance. */
export function joinKernel<Exports>(module: WebAssembly.Module, memory: WebAssembly.Memory): Kernel<Exports> {
  const host = formulaHost(memory, () => exports);
  const { exports }: WebAssembly.Instance = new WebAssembly.Instance(module, { env: { memory }, host });
  return { exports: exports as Exports, memory, module };
}
