import { SceneError, type SourcePosition } from '../runtime/errors';
import { CARRIAGE_RETURN, CONTROL_Z, isLineEnd, LINE_FEED } from './characters';

const BYTE_ORDER_MARK = Buffer.from('\ufeff');
export const LONGEST_QUOTE = 24;
export const ZERO_BYTES = 'zero bytes: the file is binary, or UTF-16 text that must be saved as UTF-8';

/** A text file as any machine saved it, and how to tell the user of a place in it. */
export class SourceText {
  /** The next byte to read. */
  offset = 0;
  protected readonly bytes: Buffer;

  constructor(
    bytes: Uint8Array,
    readonly fileName: string,
  ) {
    const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    const start = file.subarray(0, BYTE_ORDER_MARK.length).equals(BYTE_ORDER_MARK)
      ? BYTE_ORDER_MARK.length
      : 0;
    const end = file.indexOf(CONTROL_Z);
    this.bytes = file.subarray(start, end < 0 ? file.length : end);
  }

  /** What is not UTF-8 is Latin-1, as on an Amiga or in Windows. */
  text(start: number, end: number): string {
    const text = this.bytes.toString('utf8', start, end);
    return text.includes('\ufffd') ? this.bytes.toString('latin1', start, end) : text;
  }

  expected(what: string, offset: number = this.offset): never {
    this.fail(`expected ${what}, but found ${this.describeTokenAt(offset)}`, offset);
  }

  fail(problem: string, offset: number = this.offset): never {
    throw new SceneError(this.positionOf(offset), problem);
  }

  /** Such as "glass.dat:3:1", for a remark. */
  placeOf(offset: number): string {
    const { file, line, column } = this.positionOf(offset);
    return `${file}:${line}:${column}`;
  }

  positionOf(offset: number): SourcePosition {
    let line = 1;
    let lineStart = 0;
    for (let i = 0; i < offset; i++) {
      if (!isLineEnd(this.bytes[i]) || (this.bytes[i] === CARRIAGE_RETURN && this.bytes[i + 1] === LINE_FEED))
        continue;
      line++;
      lineStart = i + 1;
    }
    return { file: this.fileName, line, column: offset - lineStart + 1 };
  }

  describeTokenAt(offset: number): string {
    if (offset >= this.bytes.length) return 'the end of the file';
    const [token] = this.bytes.toString('utf8', offset, offset + LONGEST_QUOTE).split(/[ \t\r\n]/);
    if (token.includes('\0')) return ZERO_BYTES;
    return `'${token.replace(/[\p{C}\p{Z}]/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`)}'`;
  }
}
