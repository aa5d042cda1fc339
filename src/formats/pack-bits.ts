// Apple's PackBits, which EA IFF 85 calls ByteRun1. A control byte n of 0-127 copies the next n + 1 units,
// 129-255 repeats the next unit 257 - n times, and 128 does nothing. A unit is a byte, or a word in 16-bit PICTs.

const MAX_UNITS = 128;

/** The most bytes that one packed byte can stand for, to refuse a false size before allocating for it. */
export const MAX_EXPANSION = 128;

/** Never longer than the row plus one byte for each 128 units, and never uses the control byte 128. */
export function packBits(row: Uint8Array, unitBytes = 1): Uint8Array {
  const units = row.length / unitBytes;
  const packed = new Uint8Array(row.length + Math.ceil(units / MAX_UNITS));
  let length = 0;
  let literalStart = 0;
  const emit = (control: number, from: number, to: number): void => {
    packed[length++] = control;
    for (let i = from * unitBytes; i < to * unitBytes; i++) packed[length++] = row[i];
  };
  const endLiteral = (end: number): void => {
    if (end > literalStart) emit(end - literalStart - 1, literalStart, end);
    literalStart = end;
  };

  for (let at = 0; at < units; ) {
    const run = runLength(row, at, unitBytes);
    // A run of two bytes saves nothing if it splits a literal.
    if (run * unitBytes > 2 || (run === 2 && at === literalStart)) {
      endLiteral(at);
      emit(257 - run, at, at + 1);
      at += run;
      literalStart = at;
    } else if (++at - literalStart === MAX_UNITS) {
      endLiteral(at);
    }
  }
  endLiteral(units);
  return packed.subarray(0, length);
}

function runLength(row: Uint8Array, unit: number, unitBytes: number): number {
  const start = unit * unitBytes;
  const limit = Math.min(row.length, start + MAX_UNITS * unitBytes);
  let end = start + unitBytes;
  while (end < limit && row[end] === row[end - unitBytes]) end++;
  return Math.floor((end - start) / unitBytes);
}

/** Unpacks until `target` is full or `packed` runs out, and gives the number of bytes filled. */
export function unpackBits(packed: Uint8Array, target: Uint8Array, unitBytes = 1): number {
  let from = 0;
  let to = 0;
  while (to < target.length && from < packed.length) {
    const control = packed[from++];
    if (control < 128) {
      const end = Math.min(from + (control + 1) * unitBytes, packed.length);
      while (from < end && to < target.length) target[to++] = packed[from++];
    } else if (control > 128) {
      if (from + unitBytes > packed.length) break;
      const count = Math.min((257 - control) * unitBytes, target.length - to);
      for (let i = 0; i < count; i++) target[to++] = packed[from + (i % unitBytes)];
      from += unitBytes;
    }
  }
  return to;
}
