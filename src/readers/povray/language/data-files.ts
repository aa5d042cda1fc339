import { type NamedFile, quoteName } from '../../named-files';
import type { Directive } from './control';
import { readElementOf, readName } from './declarations';
import { readArithmetic } from './expressions';
import { Lexeme, Lexer } from './lexer';
import type { Parser } from './parser';
import { readMessage, unescaped } from './strings';
import { type DataFile, type Numeric, type Value, valueOfKind } from './values';

export const DATA_FILE_DIRECTIVES: Readonly<Record<string, Directive>> = {
  fopen: (parser) => {
    const name = readName(parser);
    const fileName = parser.fileName();
    parser.names.cellToSet(name, undefined).value = { kind: 'file', value: open(parser, fileName) };
  },
  fclose: (parser) => parser.names.unbind(readName(parser)),
  read: readData,
  write: writeData,
};

function open(parser: Parser, fileName: string): DataFile {
  if (parser.accept('read')) {
    const { bytes, path } = readable(parser, fileName);
    return { lexer: new Lexer(bytes, path, parser.names) };
  }
  const isKept = parser.accept('append');
  if (!isKept && !parser.accept('write')) parser.expected("'read', 'write' or 'append'");
  parser.remarkOnce(`${quoteName(fileName)} is written only to memory, and is gone once this frame is read`);
  const earlier = isKept && parser.findFile(fileName) ? readable(parser, fileName).bytes : undefined;
  return { written: parser.reading.writtenFiles.open(fileName, earlier) };
}

function readable(parser: Parser, fileName: string): NamedFile {
  const file = parser.file(fileName);
  const { files, writtenFiles } = parser.reading;
  if (!writtenFiles.find(fileName, []) && !files.isWithinReach(file.path))
    parser.fail(
      `#fopen reads only below the scene's folder and the -I folders, and ${quoteName(fileName)} is outside them`,
    );
  return file;
}

function writeData(parser: Parser): void {
  parser.expect('(');
  const file =
    parser.declared('file')?.written ?? parser.fail('#write needs a file that is open for writing');
  for (parser.comma(); !parser.accept(')'); parser.comma()) {
    if (/^[su]int\d/.test(parser.word)) parser.unsupported('writing binary numbers');
    const text = parser.atString ? readMessage(parser) : textOf(readArithmetic(parser));
    parser.reading.writtenFiles.append(file, text, parser);
  }
}

/** POV-Ray writes six digits. */
function textOf(value: Numeric): string {
  return typeof value === 'number' ? `${Number(value.toPrecision(6))}` : `<${value.map(textOf)}> `;
}

/** The file's name stops being defined at its end, which is how a scene's loop ends. */
function readData(parser: Parser): void {
  parser.expect('(');
  const handle = readName(parser);
  const lexer =
    valueOfKind(handle.binding?.cell.value, 'file')?.lexer ??
    parser.fail('#read needs a file that is open for reading');
  let hasMore = true;
  while (parser.comma()) {
    const name = readName(parser);
    const element = readElementOf(parser, name);
    const value = readDatum(lexer);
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
