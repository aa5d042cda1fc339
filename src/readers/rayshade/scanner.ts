import type { Notify } from '../../runtime/errors';
import { KEYWORDS } from './keywords';
import type { ExpandedText } from './preprocessor/expanded-text';
import { quoteToken, type SourceFile } from './preprocessor/source-file';

const SPACE = 32;
const TAB = 9;
const CARRIAGE_RETURN = 13;
const OPENING = 40;
const PLUS = 43;
const MINUS = 45;
const POINT = 46;
const ZERO = 48;
const LOWER_E = 101;
const LOWER_CASE_BIT = 32;

const WORD = /[A-Za-z_][\w.-]*/y;
const FILE_NAME = /"[^"\n]+"|[^\s()"]+/y;
const NUMBER = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy;
/** Up to this many digits, one division gives the nearest double. */
const EXACT_DIGITS = 15;
const MOST_REMARKS = 20;

/** Reads Rayshade's words and numbers from preprocessed text. */
export class Scanner {
  readonly text: string;
  /** The next character to read. */
  offset = 0;
  private wordOffset = -1;
  private wordThere = '';
  private remarkCount = 0;

  constructor(
    private readonly expanded: ExpandedText,
    private readonly notify?: Notify,
  ) {
    this.text = expanded.toString();
  }

  /** Skips white space, and gives the offset of what follows. */
  start(): number {
    const { text } = this;
    let at = this.offset;
    while (at < text.length && isSpace(text.charCodeAt(at))) at++;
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
      this.wordThere = this.match(WORD);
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
    const code = this.text.charCodeAt(this.start());
    return isDigit(code) || code === MINUS || code === POINT || code === OPENING || code === PLUS;
  }

  /** A real with its sign, if one comes next. */
  literal(): number | undefined {
    const { text } = this;
    const isNegative = text.charCodeAt(this.start()) === MINUS;
    const first = isNegative ? this.offset + 1 : this.offset;
    let at = first;
    let mantissa = 0;
    let divisor = 1;
    for (; isDigit(text.charCodeAt(at)); at++) mantissa = mantissa * 10 + (text.charCodeAt(at) - ZERO);
    if (text.charCodeAt(at) === POINT) {
      for (at++; isDigit(text.charCodeAt(at)); at++, divisor *= 10)
        mantissa = mantissa * 10 + (text.charCodeAt(at) - ZERO);
      if (at === first + 1 && text.charCodeAt(first) === POINT) return undefined;
    }
    if (at === first) return undefined;
    let value = mantissa / divisor;
    if (at - first > EXACT_DIGITS || (text.charCodeAt(at) | LOWER_CASE_BIT) === LOWER_E) {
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
    if (++this.remarkCount > MOST_REMARKS) return;
    const origin = this.expanded.originOf(offset);
    this.notify?.(`${origin.file.placeOf(origin.offset)}: ${message}`);
  }

  /** Call at the end. */
  countUnshownRemarks(): void {
    if (this.remarkCount > MOST_REMARKS)
      this.notify?.(`${this.remarkCount - MOST_REMARKS} more remarks are not shown`);
  }

  private match(pattern: RegExp, offset: number = this.offset): string {
    pattern.lastIndex = offset;
    return pattern.test(this.text) ? this.text.slice(offset, pattern.lastIndex) : '';
  }
}

function isSpace(code: number): boolean {
  return code === SPACE || (code >= TAB && code <= CARRIAGE_RETURN);
}

function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9;
}
