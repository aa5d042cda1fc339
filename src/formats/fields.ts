// Big-endian fields, to be joined with Buffer.concat.

export function bytes(...values: number[]): Uint8Array {
  return Uint8Array.from(values);
}

export function words(...values: number[]): Uint8Array {
  return wordArray(values);
}

export function wordArray(values: readonly number[]): Uint8Array {
  const buffer = Buffer.alloc(values.length * 2);
  for (const [i, value] of values.entries()) buffer.writeUInt16BE(value & 0xffff, i * 2);
  return buffer;
}

export function longs(...values: number[]): Uint8Array {
  return wordArray(values.flatMap((value) => [value >>> 16, value]));
}

export function ascii(text: string): Uint8Array {
  return Buffer.from(text, 'latin1');
}

/** The zero bytes that bring `length` up to a multiple of `unit`. */
export function padding(length: number, unit: number): Uint8Array {
  return new Uint8Array((unit - (length % unit)) % unit);
}
