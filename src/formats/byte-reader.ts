import { FormatError } from '../runtime/errors';

/** The same memory as a Buffer, for its string and number methods. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function hasTag(bytes: Uint8Array, offset: number, tag: string): boolean {
  return asBuffer(bytes).toString('latin1', offset, offset + tag.length) === tag;
}

export function cutShort(subject: string): FormatError {
  return new FormatError(`${subject} is cut short`);
}

/** Reads big-endian fields in order. Reading past the end is a FormatError that names `subject`. */
export class ByteReader {
  offset = 0;
  private readonly buffer: Buffer;

  constructor(
    bytes: Uint8Array,
    private readonly subject: string,
  ) {
    this.buffer = asBuffer(bytes);
  }

  get remaining(): number {
    return this.buffer.length - this.offset;
  }

  u8(): number {
    return this.buffer[this.skip(1)];
  }

  u16(): number {
    return this.buffer.readUInt16BE(this.skip(2));
  }

  s16(): number {
    return this.buffer.readInt16BE(this.skip(2));
  }

  u32(): number {
    return this.buffer.readUInt32BE(this.skip(4));
  }

  bytes(count: number): Uint8Array {
    return new Uint8Array(this.buffer.buffer, this.buffer.byteOffset + this.skip(count), count);
  }

  /** Gives the offset of the bytes that it passed. */
  skip(count: number): number {
    if (count < 0) throw new FormatError(`${this.subject} is damaged: a length in it is too small`);
    if (count > this.remaining) throw cutShort(this.subject);
    this.offset += count;
    return this.offset - count;
  }
}
