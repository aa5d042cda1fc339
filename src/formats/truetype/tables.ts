// A font starts with a version, a count and a directory of tables: tag, checksum, offset and length. A collection starts
// with "ttcf", a version, a count and the offset of each font (OpenType specification 1.9, "The OpenType Font File").

import { FormatError } from '../../runtime/errors';
import { asBuffer, ByteReader, hasTag } from '../byte-reader';

const DIRECTORY_OFFSET = 12;

/** The tables of a font, or of the first font in a collection. */
export class Tables {
  private readonly offsets = new Map<string, number>();

  constructor(
    private readonly bytes: Uint8Array,
    readonly subject: string,
  ) {
    const start = hasTag(bytes, 0, 'ttcf') ? this.readerAt(DIRECTORY_OFFSET).u32() : 0;
    if (hasTag(bytes, start, 'OTTO'))
      throw new FormatError(`${subject} has PostScript outlines; only TrueType outlines can be read`);
    if (!hasTag(bytes, start, '\0\x01\0\0') && !hasTag(bytes, start, 'true'))
      throw new FormatError(`${subject} is not a TrueType font`);
    const directory = this.readerAt(start + DIRECTORY_OFFSET);
    for (let left = this.readerAt(start + 4).u16(); left > 0; left--) {
      const entry = asBuffer(directory.bytes(16));
      this.offsets.set(entry.toString('latin1', 0, 4), entry.readUInt32BE(8));
    }
  }

  has(tag: string): boolean {
    return this.offsets.has(tag);
  }

  /** A reader that starts so far into a table. */
  at(tag: string, offset: number): ByteReader {
    const start = this.offsets.get(tag);
    if (start === undefined) throw this.damaged(`it has no '${tag}' table`);
    return this.readerAt(start + offset);
  }

  damaged(fault: string): FormatError {
    return new FormatError(`${this.subject} is damaged: ${fault}`);
  }

  private readerAt(offset: number): ByteReader {
    const reader = new ByteReader(this.bytes, this.subject);
    reader.skip(offset);
    return reader;
  }
}
