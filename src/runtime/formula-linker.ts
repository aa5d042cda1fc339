// Compiled formulas lie in the kernel's shared memory. Each thread wraps them in a module of its own when it first
// needs one, and puts them in its kernel's table. That module has no memory, and imports only `FORMULA_HELPERS`.

import { LimitError } from './errors';
import { F64, name, sized, unsigned, vector } from './wasm-encoding';

/** The kernel's exports that a formula may call, and how many numbers each takes. Each gives one number. */
export const FORMULA_HELPERS = {
  spendSteps: 1,
  sampleNoise: 4,
  sampleField: 4,
  samplePigment: 5,
  remainder: 2,
  pow: 2,
  atan2: 2,
  exp: 1,
  ln: 1,
  log10: 1,
  sin: 1,
  cos: 1,
  tan: 1,
  asin: 1,
  acos: 1,
  atan: 1,
  sinh: 1,
  cosh: 1,
  tanh: 1,
  asinh: 1,
  acosh: 1,
  atanh: 1,
};

export type FormulaHelper = keyof typeof FORMULA_HELPERS;

const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const SECTION = { types: 1, imports: 2, functions: 3, exports: 7, code: 10 };
const FUNCTION_TYPE = 0x60;
const FUNCTION = 0;
/** Type `n` takes `n` numbers. */
const TYPE_COUNT = 6;
const POINT_TYPE = 3;

/** What `kernel/functions/host.ts` declares, for one instance of a kernel. */
export function formulaHost(
  memory: WebAssembly.Memory,
  kernel: () => WebAssembly.Exports,
): WebAssembly.ModuleImports {
  const queue: Uint8Array[] = [];
  return {
    queueFormula(address: number, length: number): void {
      queue.push(new Uint8Array(memory.buffer, address >>> 0, length));
    },
    linkQueue(): number {
      const table = kernel().table as WebAssembly.Table;
      const module = new WebAssembly.Module(moduleOf(queue.splice(0)));
      const { exports } = new WebAssembly.Instance(module, { kernel: kernel() });
      for (const formula of Object.values(exports)) table.grow(1, formula);
      return table.length;
    },
    refuseVisits(limit: number): never {
      throw new LimitError(`one object has more than the limit of ${limit} others in one line of sight`);
    },
    refuseWork(limit: number): never {
      throw new LimitError(
        `a function is past the limit of ${limit} steps for one ray; see to its sums and products, or to max_gradient and accuracy`,
      );
    },
  };
}

function moduleOf(bodies: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const helpers = Object.entries(FORMULA_HELPERS);
  const section = (id: number, items: number[][]): number[] => [id].concat(sized(vector(items)));
  const types = Array.from({ length: TYPE_COUNT }, (_, count) => [
    FUNCTION_TYPE,
    ...sized(Array(count).fill(F64)),
    ...sized([F64]),
  ]);
  const imports = helpers.map(([helper, count]) => [...name('kernel'), ...name(helper), FUNCTION, count]);
  const functions = bodies.map(() => [POINT_TYPE]);
  const exports = bodies.map((_, i) => [...name(`${i}`), FUNCTION, ...unsigned(helpers.length + i)]);
  return Uint8Array.from(
    HEADER.concat(
      section(SECTION.types, types),
      section(SECTION.imports, imports),
      section(SECTION.functions, functions),
      section(SECTION.exports, exports),
      section(SECTION.code, bodies.map(sized)),
    ),
  );
}
