import type { Vec3 } from '../scene/vector';
import {
  BACKSLASH,
  CARRIAGE_RETURN,
  isDigit,
  isLetter,
  isLineEnd,
  isSpace,
  LINE_FEED,
  LOWER_CASE_BIT,
  LOWER_E,
  MINUS,
  PLUS,
  POINT,
  SPACE,
  ZERO,
} from './characters';
import { LONGEST_QUOTE, SourceText } from './source-text';

const POWERS_OF_TEN = Float64Array.from({ length: 309 }, (_, power) => Number(`1e${power}`));

/** Reads words and numbers straight from a file's bytes, which is several times faster than through strings. */
export class TextScanner extends SourceText {
  private readonly startsComment = new Uint8Array(256);

  /** Each of `commentMarks` starts a comment that runs to the end of its line. */
  constructor(bytes: Uint8Array, fileName: string, commentMarks: string) {
    super(bytes, fileName);
    for (const mark of Buffer.from(commentMarks)) this.startsComment[mark] = 1;
  }

  /** Skips white space and comments, and says whether anything follows. */
  hasMore(): boolean {
    const { bytes } = this;
    while (this.offset < bytes.length) {
      const byte = bytes[this.offset];
      if (isSpace(byte)) this.offset++;
      else if (this.startsComment[byte]) this.skipLine();
      else return true;
    }
    return false;
  }

  /** Moves to the end of the line. */
  skipLine(): void {
    while (this.offset < this.bytes.length && !isLineEnd(this.bytes[this.offset])) this.offset++;
  }

  /** Skips blanks, a comment and a backslash that joins two lines, and says whether anything follows on the line. */
  hasMoreOnLine(): boolean {
    const { bytes } = this;
    while (this.offset < bytes.length && !isLineEnd(bytes[this.offset])) {
      const byte = bytes[this.offset];
      if (isSpace(byte)) this.offset++;
      else if (this.startsComment[byte]) this.skipLine();
      else if (byte !== BACKSLASH || !isLineEnd(bytes[this.offset + 1])) return true;
      else
        this.offset +=
          bytes[this.offset + 1] === CARRIAGE_RETURN && bytes[this.offset + 2] === LINE_FEED ? 3 : 2;
    }
    return false;
  }

  /** The next run of anything but white space on this line, which is empty at the line's end. */
  word(): string {
    this.hasMoreOnLine();
    const start = this.offset;
    this.skipWord();
    return this.text(start, this.offset);
  }

  /** Moves to the next white space. */
  skipWord(): void {
    while (!this.atGap()) this.offset++;
  }

  /** Passes the next word, in any letter case, if it is this lower-case one. */
  takesWord(word: string): boolean {
    this.hasMore();
    const start = this.offset;
    let matched = 0;
    while (
      matched < word.length &&
      (this.bytes[start + matched] | LOWER_CASE_BIT) === (word.charCodeAt(matched) | LOWER_CASE_BIT)
    )
      matched++;
    this.offset += matched;
    if (matched === word.length && this.atGap()) return true;
    this.offset = start;
    return false;
  }

  /** Whether a letter comes next, with or without a sign before it. */
  atLetter(): boolean {
    const byte = this.bytes[this.offset];
    return isLetter(byte === MINUS || byte === PLUS ? this.bytes[this.offset + 1] : byte);
  }

  /** The rest of the line, comment marks and all, without the blanks round it. */
  restOfLine(): string {
    const start = this.offset;
    this.skipLine();
    return this.text(start, this.offset).trim();
  }

  /** Whether white space, or the end of the file, comes next. */
  atGap(): boolean {
    return this.offset >= this.bytes.length || isSpace(this.bytes[this.offset]);
  }

  /** Passes the next character, if it is this one. */
  takes(character: string): boolean {
    const isNext = this.offset < this.bytes.length && this.bytes[this.offset] === character.charCodeAt(0);
    if (isNext) this.offset++;
    return isNext;
  }

  /** The next character. Call `hasMore` first. */
  character(): string {
    return String.fromCharCode(this.bytes[this.offset++]);
  }

  /** The next run of letters in lower case, which is empty if something else comes first. */
  keyword(): string {
    this.hasMore();
    let word = '';
    while (
      this.offset < this.bytes.length &&
      isLetter(this.bytes[this.offset]) &&
      word.length < LONGEST_QUOTE
    ) {
      word += String.fromCharCode(this.bytes[this.offset++] | LOWER_CASE_BIT);
    }
    return word;
  }

  atNumber(): boolean {
    if (!this.hasMore()) return false;
    const byte = this.bytes[this.offset];
    return isDigit(byte) || byte === MINUS || byte === PLUS || byte === POINT;
  }

  /** A real in C's form. `what` names it in an error. */
  number(what: string): number {
    this.hasMore();
    const { bytes } = this;
    const start = this.offset;
    const sign = this.sign();
    let at = this.offset;
    let mantissa = 0;
    let digits = 0;
    let power = 0;
    for (; at < bytes.length && isDigit(bytes[at]); at++, digits++)
      mantissa = mantissa * 10 + (bytes[at] - ZERO);
    if (at < bytes.length && bytes[at] === POINT) {
      for (at++; at < bytes.length && isDigit(bytes[at]); at++, power--)
        mantissa = mantissa * 10 + (bytes[at] - ZERO);
    }
    if (digits === 0 && power === 0) this.expected(what, start);
    this.offset = at;
    if (at < bytes.length && (bytes[at] | LOWER_CASE_BIT) === LOWER_E) power += this.exponent();

    const scale = POWERS_OF_TEN[Math.abs(power)] ?? Infinity;
    const value = sign * (power < 0 ? mantissa / scale : mantissa * scale);
    if (!Number.isFinite(value)) this.expected(`${what} of a usable size`, start);
    return value;
  }

  /** A number that passes a test; `demand` says what the test asks. */
  checkedNumber(what: string, demand: string, isAllowed: (value: number) => boolean): number {
    this.hasMore();
    const start = this.offset;
    const value = this.number(what);
    if (!isAllowed(value)) this.expected(`${what} to be ${demand}`, start);
    return value;
  }

  /** A whole number, which may be written as `1.0`. */
  integer(what: string, least: number, most: number): number {
    this.hasMore();
    const start = this.offset;
    const value = this.number(what);
    if (!Number.isInteger(value)) this.expected(`${what} to be a whole number`, start);
    if (value < least) this.expected(`${what} to be at least ${least}`, start);
    if (value > most) this.expected(`${what} to be within the limit of ${most}`, start);
    return value;
  }

  vector(what: string): Vec3 {
    return [this.number(what), this.number(what), this.number(what)];
  }

  private sign(): number {
    const byte = this.offset < this.bytes.length ? this.bytes[this.offset] : SPACE;
    if (byte === MINUS || byte === PLUS) this.offset++;
    return byte === MINUS ? -1 : 1;
  }

  /** An `e` with no digits after it is left to be read as something else. */
  private exponent(): number {
    const start = this.offset++;
    const sign = this.sign();
    if (!isDigit(this.bytes[this.offset])) this.offset = start;
    let power = 0;
    while (isDigit(this.bytes[this.offset])) power = power * 10 + (this.bytes[this.offset++] - ZERO);
    return sign * power;
  }
}
