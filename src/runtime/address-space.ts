// `ulimit -v`, which clusters often set, counts the addresses that V8 reserves and never uses.
import { readFileSync } from 'node:fs';

/** V8 sets 10 GB aside for each WebAssembly memory. Under this limit, a job may not get all that it needs. */
const ROOMY_BYTES = 2 ** 37;

/** Has V8 check each access in place of setting addresses aside, which is somewhat slower. */
const NO_GUARD_REGIONS = '--disable-wasm-trap-handler';

let limit: number | undefined;

/** In bytes, or Infinity. */
export function addressLimit(): number {
  limit ??= processFigure('limits', /^Max address space\s+(\d+)/m) ?? Infinity;
  return limit;
}

export function isCramped(): boolean {
  return addressLimit() < ROOMY_BYTES;
}

export function spareAddresses(): number {
  if (!isCramped()) return Infinity;
  return addressLimit() - 1024 * (processFigure('status', /^VmSize:\s+(\d+)/m) ?? 0);
}

/** What Node must be started with, to run the kernels within the limit. */
export function neededNodeFlags(): string[] {
  return isCramped() ? [NO_GUARD_REGIONS] : [];
}

export function missingNodeFlags(): string[] {
  return neededNodeFlags().filter((flag) => !process.execArgv.includes(flag));
}

/** Only Linux tells. */
function processFigure(file: string, line: RegExp): number | undefined {
  try {
    const figure = line.exec(readFileSync(`/proc/self/${file}`, 'utf8'))?.[1];
    return figure === undefined ? undefined : Number(figure);
  } catch {
    return undefined;
  }
}
