import { quoteName } from '../../named-files';
import type { Directive } from './control';
import { readElementOf, readName } from './declarations';
import { Lexeme, Lexer } from './lexer';
import { STEPS } from './limits';
import type { Parser } from './parser';
import { unescaped } from './strings';
import { type DataFile, type Value, valueOfKind } from './values';

const NO_WRITING = '#write and opening a file to write are refused: a scene may not write files';

export const DATA_FILE_DIRECTIVES: Readonly<Record<string, Directive>> = {
  fopen: (parser) => {
    const name = readName(parser);
    const fileName = parser.fileName();
    parser.names.cellToSet(name, undefined).value = { kind: 'file', value: open(parser, fileName) };
  },
  fclose: (parser) => parser.names.unbind(readName(parser)),
  read: readData,
  write: (parser) => parser.fail(NO_WRITING),
};

function open(parser: Parser, fileName: string): DataFile {
  if (parser.accept('write') || parser.accept('append')) parser.fail(NO_WRITING);
  parser.expect('read');
  const { bytes, path } = parser.file(fileName);
  if (!parser.reading.files.isWithinReach(path))
    parser.fail(
      `#fopen reads only below the scene's folder and the -I folders, and ${quoteName(fileName)} is outside them`,
    );
  parser.countSteps(STEPS.file + (bytes.length >> 9));
  return { lexer: new Lexer(bytes, path, parser.names) };
}

/** The file's name stops being defined at its end, which is how a scene's loop ends. */
function readData(parser: Parser): void {
  parser.expect('(');
  const handle = readName(parser);
  const lexer =
    valueOfKind(handle.binding?.cell.value, 'file')?.lexer ?? parser.fail('#read needs a file that is open');
  let hasMore = true;
  while (parser.comma()) {
    const name = readName(parser);
    const element = readElementOf(parser, name);
    const from = lexer.offset;
    const value = readDatum(lexer);
    parser.countSteps(2 + ((lexer.offset - from) >> 2));
    if (value !== undefined) (element ?? parser.names.cellToSet(name, undefined)).value = value;
    hasMore = value !== undefined && !isAtEnd(lexer);
  }
  parser.expect(')');
  if (!hasMore) parser.names.unbind(handle);
}

function isAtEnd(lexer: Lexer): boolean {
  const { offset } = lexer;
  const isEnd = lexer.next() === Lexeme.End;
  lexer.offset = offset;
  return isEnd;
}

/** A number, a vector or a string, and the comma after it. */
function readDatum(lexer: Lexer): Value | undefined {
  if (isAtEnd(lexer)) return undefined;
  let value: Value;
  if (lexer.comesNext('"')) {
    lexer.next();
    value = unescaped(lexer.quoted);
  } else if (passes(lexer, '<')) {
    const terms: number[] = [];
    do terms.push(readNumber(lexer));
    while (passes(lexer, ',') && terms.length < 5);
    if (!passes(lexer, '>')) lexer.expected("'>'");
    value = terms.length === 1 ? terms[0] : terms;
  } else value = readNumber(lexer);
  passes(lexer, ',');
  return value;
}

function readNumber(lexer: Lexer): number {
  const sign = passes(lexer, '-') ? -1 : 1;
  passes(lexer, '+');
  if (lexer.next() !== Lexeme.Number) lexer.expected('a number, a vector or a string', lexer.start);
  return sign * lexer.value;
}

function passes(lexer: Lexer, symbol: string): boolean {
  const isNext = lexer.comesNext(symbol);
  if (isNext) lexer.next();
  return isNext;
}
