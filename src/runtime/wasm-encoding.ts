// The pieces of WebAssembly's binary format (core specification, chapter 5) that compiled formulas need.

export const F64 = 0x7c;

/** LEB128. */
export function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

export function sized(bytes: ArrayLike<number>): number[] {
  return unsigned(bytes.length).concat(Array.from(bytes));
}

export function vector(items: readonly number[][]): number[] {
  return unsigned(items.length).concat(items.flat());
}

export function name(text: string): number[] {
  return sized(Buffer.from(text));
}
