// V8 does not count the memory behind WebAssembly instances, and is slow to count that behind large arrays. Left to
// itself it lets tens of megabytes of them pile up over a few hundred frames.

/** A collection takes a few milliseconds. */
const ROUNDS = 12;

let collect: (() => void) | undefined;
let rounds = 0;

/** Call after each round of work that leaves such garbage. Every so often it is collected. */
export function tidyUp(): void {
  if (++rounds % ROUNDS === 0) collectGarbage();
}

export function collectGarbage(): void {
  collect ??= collector();
  collect();
}

function collector(): () => void {
  process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc');
  return process.getBuiltinModule('node:vm').runInNewContext('gc');
}
