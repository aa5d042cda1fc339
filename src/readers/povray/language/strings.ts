import { basename } from 'node:path';
import { LimitError } from '../../../runtime/errors';
import { formatDate, formatNumber } from './formatting';
import { MAX_STRING_LENGTH, STEPS } from './limits';
import type { Parser } from './parser';
import { Token } from './token-stream';

const ESCAPES: Readonly<Record<string, string>> = {
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
  '0': '',
  "'": "'",
  '"': '"',
  '\\': '\\',
};

/** Each reads its arguments, between the brackets. */
const FUNCTIONS: Readonly<Record<string, (parser: Parser, isPath: boolean) => string>> = {
  chr: (parser) => String.fromCharCode(parser.integer()),
  concat: (parser, isPath) => {
    let text = '';
    do {
      text = withinLimit(parser, text + readString(parser, isPath));
      parser.comma();
    } while (parser.word !== ')');
    return text;
  },
  datetime: (parser) => formatDate(parser.float(), parser.comma() ? parser.string() : '%Y-%m-%d %H:%M:%SZ'),
  str: (parser) => formatNumber(parser.float(), nextInteger(parser), nextInteger(parser)),
  strlwr: (parser, isPath) => readString(parser, isPath).toLowerCase(),
  strupr: (parser, isPath) => readString(parser, isPath).toUpperCase(),
  substr: (parser, isPath) => {
    const [text, first, length] = [readString(parser, isPath), nextInteger(parser), nextInteger(parser)];
    if (first < 1 || length < 0 || first + length - 1 > text.length)
      parser.fail(`substr cannot take ${length} characters from place ${first} of ${text.length}`);
    return text.slice(first - 1, first - 1 + length);
  },
  vstr: (parser) => {
    const terms = Math.min(5, Math.max(2, parser.integer()));
    parser.comma();
    const vector = parser.numbers(5).slice(0, terms);
    parser.comma();
    const [separator, width, decimals] = [parser.string(), nextInteger(parser), nextInteger(parser)];
    return vector.map((term) => formatNumber(term, width, decimals)).join(separator);
  },
};

export function atString(parser: Parser): boolean {
  const token = parser.peek();
  if (token === Token.Word) return parser.word in FUNCTIONS || parser.word === 'input_file_name';
  return token === Token.String || typeof parser.value === 'string';
}

export function readString(parser: Parser, isPath: boolean): string {
  if (!atString(parser)) parser.expected('a string');
  const { token, word, value, lexer } = parser;
  const quoted = token === Token.String ? lexer.quoted : '';
  parser.advance();
  if (token === Token.String) {
    parser.countSteps(quoted.length >> 1);
    parser.hasTypedAccents ||= /[\xa0-\xff]/.test(quoted);
    if (isPath) return quoted;
    return parser.rules.stringsKeepEscapes ? quoted.replace(/\\(["\\])/g, '$1') : unescaped(quoted);
  }
  if (typeof value === 'string') return value;
  if (word === 'input_file_name') return basename(parser.options.fileName);
  parser.expect('(');
  const text = withinLimit(parser, FUNCTIONS[word](parser, isPath));
  parser.expect(')');
  // Joining copies nothing until the text is used.
  parser.countSteps(STEPS.stringFunction + (text.length >> (word === 'concat' ? 7 : 4)));
  return text;
}

/** A declared name has lost the backslashes of "c:\fonts\times.ttf" to escapes, which no file's name means. */
export function readFileName(parser: Parser): string {
  return readString(parser, true).replace(/\p{Cc}/gu, (control) => {
    const letter = Object.keys(ESCAPES).find((key) => ESCAPES[key] === control);
    return letter ? `\\${letter}` : control;
  });
}

export function readMessage(parser: Parser): string {
  const text = parser.string();
  parser.countSteps(text.length);
  return parser.rules.stringsKeepEscapes ? unescaped(text) : text;
}

/** An unknown escape stays as it is, since it is most likely part of a DOS path. */
export function unescaped(quoted: string): string {
  return quoted.replace(/\\(u[\da-fA-F]{4}|.)/g, (whole, code: string) =>
    code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? whole),
  );
}

function withinLimit(parser: Parser, text: string): string {
  if (text.length > MAX_STRING_LENGTH)
    throw new LimitError(`${parser.place}: a string is past the limit of ${MAX_STRING_LENGTH} characters`);
  return text;
}

function nextInteger(parser: Parser): number {
  parser.comma();
  return parser.integer();
}
