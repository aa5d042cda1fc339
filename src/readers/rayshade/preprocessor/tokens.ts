/** One of C's preprocessing tokens. */
export interface Token {
  text: string;
  followsSpace: boolean;
  /** It was met within the macro of its own name, and so never expands. */
  isFinal?: boolean;
}

/** Says what is wrong, at a place that the caller knows. */
export type Fail = (problem: string) => never;

const NAME = /[A-Za-z_]\w*/.source;
/** A number with all that C lets cling to it, or a string. No macro is found within these. */
const LITERAL = /\.?\d(?:[eEpP][+-]|[\w.])*|"[^"\n]*"/.source;
const TOKEN = new RegExp(`(\\s*)(${NAME}|${LITERAL}|##|<<|>>|[<>=!]=|&&|\\|\\||\\.\\.\\.|\\S)`, 'y');
/** Passes a stretch of other tokens, short enough for the matcher's stack, and captures any name that ends it. */
export const UP_TO_NAME = `(?:${LITERAL}|[^A-Za-z_]){0,1000}(${NAME})?`;

const LONGEST_NUMBER = 64;

export function spaced(token: Token, followsSpace: boolean): Token {
  return token.followsSpace === followsSpace ? token : { ...token, followsSpace };
}

export function isName(text: string | undefined): boolean {
  return text !== undefined && /^[A-Za-z_]\w*$/.test(text);
}

/** Reads tokens from a text, as they are asked for. */
export class TokenReader {
  constructor(
    private readonly text: string,
    public offset = 0,
  ) {}

  next(): Token | undefined {
    TOKEN.lastIndex = this.offset;
    const match = TOKEN.exec(this.text);
    if (!match) return undefined;
    this.offset = TOKEN.lastIndex;
    return { text: match[2], followsSpace: match[1] !== '' };
  }

  /** Whether the next token is this one. It is left to be read. */
  isAt(text: string): boolean {
    return new TokenReader(this.text, this.offset).next()?.text === text;
  }
}

export function tokenize(text: string): Token[] {
  const reader = new TokenReader(text);
  const tokens: Token[] = [];
  for (let token = reader.next(); token; token = reader.next()) tokens.push(token);
  return tokens;
}

/** Two tokens that must not become one when they are written side by side. */
export function wouldJoin(before: string, after: string): boolean {
  if (after.startsWith('.')) return /(?<![\w.])\d[\w.]*$/.test(before.slice(-LONGEST_NUMBER));
  return /^\w\w$/.test(before.slice(-1) + after.slice(0, 1));
}

export function spell(tokens: readonly Token[]): string {
  return tokens
    .map(({ text, followsSpace }, i) =>
      i > 0 && (followsSpace || wouldJoin(tokens[i - 1].text, text)) ? ` ${text}` : text,
    )
    .join('');
}
