import { addressLimit, isCramped, missingNodeFlags } from './address-space';
import { LimitError } from './errors';

/** A kernel's allocator traps when its memory cannot grow. The rest are V8's words for memory that it cannot get. */
export function isOutOfMemory(error: unknown): boolean {
  if (error instanceof WebAssembly.RuntimeError) return error.message === 'unreachable';
  return error instanceof RangeError && /allocation failed|not allocate|out of memory/i.test(error.message);
}

export function outOfMemory(what: string): LimitError {
  const bound = isCramped()
    ? `is left of the ${Math.round(addressLimit() / 2 ** 20)} MB that ulimit -v allows`
    : "the machine has free, or than WebAssembly's limit of 4 GB";
  const advice = missingNodeFlags().map((flag) => `; start Node with ${flag}`);
  return new LimitError(`${what} needs more memory than ${bound}${advice.join('')}`);
}
