import { TextScanner } from '../../text-scanner';
import { type Name, type Names, nextHash } from './names';

export enum Lexeme {
  Name,
  Number,
  String,
  End,
  /** A character that the language has no use for. */
  Stray,
}

enum Class {
  Other,
  Space,
  Symbol,
  Letter,
  Digit,
}

const CLASSES = Uint8Array.from({ length: 256 }, (_, byte) => {
  const character = String.fromCharCode(byte);
  if (/[ \t-\r]/.test(character)) return Class.Space;
  if (/[a-z_]/i.test(character)) return Class.Letter;
  if (/\d/.test(character)) return Class.Digit;
  return '{}()[]<>=+-*/!&|?:,;.#'.includes(character) ? Class.Symbol : Class.Other;
});

const [QUOTE, STAR, POINT, SLASH, EQUALS, BACKSLASH, LESS, GREATER, NOT, COMMA, MINUS] =
  Buffer.from('"*./=\\<>!,-');

const [UTF8_LEAD, NO_BREAK_SPACE] = Buffer.from('\u00a0');

/** A lexeme as it was found after the offset `from`. */
interface Found extends Pick<Lexer, 'start' | 'offset' | 'name' | 'value'> {
  from: number;
  lexeme: Lexeme;
}

/** A loop with up to so many bytes of text is cut only twice. */
const MEMO_SIZE = 1 << 13;

/** Cuts one file into lexemes. Loops and macros move `offset` back, and read their text again. */
export class Lexer extends TextScanner {
  /** Where the last lexeme began. */
  start = 0;
  name!: Name;
  value = 0.5;
  /** For `skipToBranch`, by the offset at which it started. */
  readonly branches = new Map<number, { word: string; offset: number }>();
  private furthest = 0;
  private memo: (Found | undefined)[] | undefined = undefined;

  constructor(
    bytes: Uint8Array,
    path: string,
    private readonly names: Names,
  ) {
    super(bytes, path, '');
  }

  next(): Lexeme {
    const from = this.offset;
    if (from >= this.furthest) {
      this.furthest = from + 1;
      return this.cut();
    }
    this.memo ??= new Array(MEMO_SIZE).fill(undefined);
    const found = this.memo[from & (MEMO_SIZE - 1)];
    if (found === undefined || found.from !== from) {
      const lexeme = this.cut();
      const { start, offset, name, value } = this;
      this.memo[from & (MEMO_SIZE - 1)] = { from, lexeme, start, offset, name, value };
      return lexeme;
    }
    this.start = found.start;
    this.offset = found.offset;
    if (found.lexeme === Lexeme.Name) this.name = found.name;
    else this.value = found.value;
    return found.lexeme;
  }

  private cut(): Lexeme {
    const { bytes } = this;
    const start = this.skipGaps();
    this.start = start;
    this.offset = start;
    if (start >= bytes.length) return Lexeme.End;

    const first = bytes[start];
    const kind = CLASSES[first];
    let end = start + 1;
    if (
      kind === Class.Digit ||
      (first === POINT && end < bytes.length && CLASSES[bytes[end]] === Class.Digit)
    ) {
      this.value = this.number('a number');
      return Lexeme.Number;
    }
    if (kind === Class.Other) return first === QUOTE ? this.passString() : this.passStray();

    let hash = first;
    if (kind === Class.Letter) {
      while (end < bytes.length && CLASSES[bytes[end]] >= Class.Letter) hash = nextHash(hash, bytes[end++]);
    } else if (
      (first === LESS || first === GREATER || first === NOT) &&
      end < bytes.length &&
      bytes[end] === EQUALS
    ) {
      hash = nextHash(hash, bytes[end++]);
    }
    const isSign = kind === Class.Symbol && end === start + 1;
    this.name = isSign ? this.names.signs[first] : this.names.find(bytes, start, end, hash);
    this.offset = end;
    return Lexeme.Name;
  }

  /** After a `<`, takes a vector that is only numbers with commas between, as exporters write by the million. */
  plainTerms(): number[] | undefined {
    const { bytes, offset } = this;
    const terms: number[] = [];
    let at = offset;
    while (terms.length < 5) {
      while (CLASSES[bytes[at]] === Class.Space) at++;
      if (CLASSES[bytes[bytes[at] === MINUS ? at + 1 : at]] !== Class.Digit) break;
      this.offset = at;
      terms.push(this.number('a number'));
      for (at = this.offset; CLASSES[bytes[at]] === Class.Space; ) at++;
      if (bytes[at] === GREATER && terms.length > 1) {
        this.offset = at + 1;
        return terms;
      }
      if (bytes[at++] !== COMMA) break;
    }
    this.offset = offset;
    return undefined;
  }

  /** The last string, with its escapes as they were written. */
  get quoted(): string {
    return this.text(this.start + 1, this.offset - 1).normalize();
  }

  comesNext(character: string): boolean {
    return this.bytes[this.skipGaps()] === character.charCodeAt(0);
  }

  private skipGaps(): number {
    const { bytes } = this;
    let at = this.offset;
    while (at < bytes.length) {
      if (CLASSES[bytes[at]] === Class.Space) at++;
      else if (bytes[at] !== SLASH) {
        const after = CLASSES[bytes[at]] === Class.Other ? this.skipOddGap(at) : at;
        if (after === at) break;
        at = after;
      } else if (bytes[at + 1] === STAR) at = this.endOfComment(at);
      else if (bytes[at + 1] !== SLASH) break;
      else {
        this.offset = at;
        this.skipLine();
        at = this.offset;
      }
    }
    return at;
  }

  /** Web pages give no-break spaces, and some transfers pad a file with zero bytes. */
  private skipOddGap(start: number): number {
    const { bytes } = this;
    if (bytes[start] === 0) return bytes.subarray(start).some(Boolean) ? start : bytes.length;
    const at = bytes[start] === UTF8_LEAD ? start + 1 : start;
    return bytes[at] === NO_BREAK_SPACE ? at + 1 : start;
  }

  private endOfComment(start: number): number {
    const { bytes } = this;
    let depth = 1;
    for (let at = start + 2; at + 1 < bytes.length; at++) {
      if (bytes[at] === STAR && bytes[at + 1] === SLASH) depth--;
      else if (bytes[at] === SLASH && bytes[at + 1] === STAR) depth++;
      else continue;
      at++;
      if (depth === 0) return at + 1;
    }
    return this.fail("this comment has no '*/'; comments nest, so each '/*' within it needs one too", start);
  }

  private passString(): Lexeme {
    const { bytes } = this;
    let at = this.start + 1;
    while (at < bytes.length && bytes[at] !== QUOTE) at += bytes[at] === BACKSLASH ? 2 : 1;
    if (at >= bytes.length) this.fail('this string has no closing quote', this.start);
    this.offset = at + 1;
    return Lexeme.String;
  }

  private passStray(): Lexeme {
    do this.offset++;
    while (this.bytes[this.offset] === 0);
    return Lexeme.Stray;
  }
}
