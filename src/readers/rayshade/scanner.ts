import { isDigit, isLetter, isSpace, LOWER_CASE_BIT, LOWER_E, MINUS, PLUS, POINT, ZERO } from '../characters';
import { interned } from '../interned';
import { KEYWORDS } from './keywords';
import type { ExpandedText } from './preprocessor/expanded-text';
import { quoteToken, type SourceFile } from './preprocessor/source-file';
import type { Remarks } from './remarks';

const OPENING = 40;
const UNDERSCORE = 95;

const FILE_NAME = /"[^"\n]+"|[^\s()"]+/y;
const NUMBER = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy;
/** Up to this many digits, one division gives the nearest double. */
const EXACT_DIGITS = 15;
const RECENT_WORDS = 256;

/** Reads Rayshade's words and numbers from preprocessed text. */
export class Scanner {
  readonly text: string;
  /** A byte for each character, which is quicker to read than the text. */
  private readonly codes: Uint8Array;
  /** The next character to read. */
  offset = 0;
  private wordOffset = -1;
  private wordThere = '';
  /** By hash, so that a word is seldom made again. */
  private readonly recentWords = new Array<string>(RECENT_WORDS).fill('');

  constructor(
    private readonly expanded: ExpandedText,
    private readonly remarks: Remarks,
  ) {
    this.text = expanded.toString();
    this.codes = Buffer.from(this.text.replace(/[\u0100-\uffff]/g, '?'), 'latin1');
  }

  /** Skips white space, and gives the offset of what follows. */
  start(): number {
    const { codes } = this;
    let at = this.offset;
    while (at < codes.length && isSpace(codes[at])) at++;
    this.offset = at;
    return at;
  }

  hasMore(): boolean {
    return this.start() < this.text.length;
  }

  /** The keyword or name that comes next, or ''. It is left to be read. */
  peek(): string {
    if (this.start() !== this.wordOffset) {
      this.wordOffset = this.offset;
      this.wordThere = this.wordAt(this.offset);
    }
    return this.wordThere;
  }

  word(): string {
    const word = this.peek();
    this.offset += word.length;
    return word;
  }

  takes(word: string): boolean {
    const isThere = this.peek() === word;
    if (isThere) this.offset += word.length;
    return isThere;
  }

  /** Passes the next word if the table has it, and gives its entry. */
  takesFrom<Entry>(table: Readonly<Record<string, Entry>>): Entry | undefined {
    return Object.hasOwn(table, this.peek()) ? table[this.word()] : undefined;
  }

  takesMark(mark: string): boolean {
    const isThere = this.text[this.start()] === mark;
    if (isThere) this.offset++;
    return isThere;
  }

  atName(): boolean {
    return this.peek() !== '' && !KEYWORDS.has(this.peek());
  }

  name(what: string): string {
    if (KEYWORDS.has(this.peek())) this.fail(`expected ${what}, but '${this.peek()}' is a keyword`);
    return this.word() || this.expected(what);
  }

  atFileName(): boolean {
    this.start();
    const name = this.match(FILE_NAME);
    return name !== '' && !KEYWORDS.has(name);
  }

  fileName(what: string): string {
    if (!this.atFileName()) this.expected(what);
    const name = this.match(FILE_NAME);
    this.offset += name.length;
    return name.replaceAll('"', '');
  }

  /** Whether a number, or an expression in parentheses, comes next. */
  atNumber(): boolean {
    const code = this.codes[this.start()];
    return isDigit(code) || code === MINUS || code === POINT || code === OPENING || code === PLUS;
  }

  /** A real with its sign, or NaN if none comes next. An undefined would make every result an object on the heap. */
  literal(): number {
    const { codes } = this;
    const isNegative = codes[this.start()] === MINUS;
    const first = isNegative ? this.offset + 1 : this.offset;
    let at = first;
    let mantissa = 0;
    let divisor = 1;
    for (; isDigit(codes[at]); at++) mantissa = mantissa * 10 + (codes[at] - ZERO);
    if (codes[at] === POINT) {
      for (at++; isDigit(codes[at]); at++, divisor *= 10) mantissa = mantissa * 10 + (codes[at] - ZERO);
      if (at === first + 1 && codes[first] === POINT) return NaN;
    }
    if (at === first) return NaN;
    let value = mantissa / divisor;
    if (at - first > EXACT_DIGITS || (codes[at] | LOWER_CASE_BIT) === LOWER_E) {
      const digits = this.match(NUMBER, first);
      value = Number(digits);
      at = first + digits.length;
    }
    this.offset = at;
    return isNegative ? -value : value;
  }

  /** The file in which something was written. */
  fileAt(offset: number): SourceFile {
    return this.expanded.originOf(offset).file;
  }

  expected(what: string, offset: number = this.start()): never {
    const found = offset < this.text.length ? quoteToken(this.text.slice(offset)) : 'the end of the file';
    this.fail(`expected ${what}, but found ${found}`, offset);
  }

  fail(problem: string, offset: number = this.start()): never {
    const origin = this.expanded.originOf(offset);
    return origin.file.fail(problem, origin.offset);
  }

  remark(message: string, offset: number): void {
    const origin = this.expanded.originOf(offset);
    this.remarks.add(message, origin.file, origin.offset);
  }

  private wordAt(start: number): string {
    const { codes, recentWords } = this;
    if (start === codes.length || !startsWord(codes[start])) return '';
    let end = start;
    let hash = 0;
    for (; continuesWord(codes[end]); end++) hash = (hash * 31 + codes[end]) & (RECENT_WORDS - 1);
    const recent = recentWords[hash];
    let isSame = recent.length === end - start;
    for (let i = 0; isSame && i < recent.length; i++) isSame = recent.charCodeAt(i) === codes[start + i];
    if (!isSame) recentWords[hash] = interned(this.text.slice(start, end));
    return recentWords[hash];
  }

  private match(pattern: RegExp, offset: number = this.offset): string {
    pattern.lastIndex = offset;
    return pattern.test(this.text) ? this.text.slice(offset, pattern.lastIndex) : '';
  }
}

function startsWord(code: number): boolean {
  return isLetter(code) || code === UNDERSCORE;
}

function continuesWord(code: number): boolean {
  return startsWord(code) || isDigit(code) || code === POINT || code === MINUS;
}
