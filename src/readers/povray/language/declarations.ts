import { copyOf, readArray, readElement } from './arrays';
import { COLOR_WORDS, withChannels } from './colors';
import { readArithmetic } from './expressions';
import { Lexeme } from './lexer';
import type { Name } from './names';
import type { Parser } from './parser';
import { UnsupportedError } from './unsupported';
import { type Cell, callableOf, isDeclared, type Value, valueOfKind } from './values';

const NO_OMISSIONS: readonly string[] = [];

/** After `#declare` or `#local`. */
export function declare(parser: Parser, isLocal: boolean): void {
  const level = isLocal ? parser.names.level : undefined;
  const name = readDeclaredName(parser);
  const element = readElementOf(parser, name);
  parser.expect('=');
  const outerOmissions = parser.omissions;
  parser.omissions = NO_OMISSIONS;
  parser.guarded(() => {
    const value = readValueOrFailure(parser);
    const cell = element ?? parser.names.cellToSet(name, level);
    cell.value = value;
    if (cell.omissions || parser.omissions !== NO_OMISSIONS) cell.omissions = parser.omissions;
    parser.omissions = outerOmissions;
    parser.accept(';');
  });
}

/** Anything that a name can stand for. */
export function readValue(parser: Parser): Value {
  const { value, word } = parser;
  const read = parser.grammar.declarations.get(word);
  if (read) {
    parser.advance();
    return read(parser);
  }
  if (isDeclared(value) && !(callableOf(value) && parser.lexer.comesNext('('))) {
    parser.advance();
    return copyOf(parser, value);
  }
  if (parser.accept('array')) return readArray(parser, readValue);
  if (COLOR_WORDS.has(word)) return parser.color();
  if (parser.atString) return parser.string();
  const numeric = parser.atNumber ? readArithmetic(parser) : parser.expected('a value');
  return typeof numeric !== 'number' && numeric.length === 5 ? withChannels(parser, numeric) : numeric;
}

function readValueOrFailure(parser: Parser): Value {
  const { nesting } = parser;
  try {
    return readValue(parser);
  } catch (error) {
    if (!(error instanceof UnsupportedError)) throw error;
    parser.skipOutTo(nesting);
    // The rest of a layered texture, or the block of a keyword that was refused at sight.
    while (parser.accept('texture') || parser.word === '{') parser.skipBlock();
    return { kind: 'failure', value: error };
  }
}

/** A name as it is written: a macro's is not called. */
export function readName(parser: Parser): Name {
  const { lexer } = parser;
  if (lexer.next() !== Lexeme.Name) lexer.expected('a name', lexer.start);
  if (lexer.name.isReservedIn(parser.rules.keywordVersion))
    parser.fail(`expected a name, but found the reserved '${lexer.name.text}'`);
  return lexer.name;
}

function readDeclaredName(parser: Parser): Name {
  const name = readName(parser);
  if (name.text !== 'deprecated' || parser.lexer.comesNext('=')) return name;
  parser.lexer.takesWord('once');
  if (parser.lexer.comesNext('"')) parser.string();
  return readName(parser);
}

/** The element that is meant, if subscripts follow the name. */
export function readElementOf(parser: Parser, name: Name): Cell | undefined {
  let element: Cell | undefined;
  while (parser.lexer.comesNext('[')) {
    const array = valueOfKind((element ?? name.binding?.cell)?.value, 'array');
    element = readElement(parser, array ?? parser.fail(`'${name.text.slice(0, 40)}' is not an array`));
  }
  return element;
}

/** Reads `(Name)`. */
export function isDefined(parser: Parser): boolean {
  parser.expect('(');
  const { lexer } = parser;
  if (lexer.next() !== Lexeme.Name) lexer.expected('a name', lexer.start);
  const { name } = lexer;
  const isBuiltIn =
    name.isLater && parser.grammar.builtIns.has(name.text) && parser.rules.hasRenderIdentifiers;
  if (!name.binding && lexer.comesNext('[')) {
    parser.skipOutTo(parser.nesting - 1);
    return false;
  }
  const cell = readElementOf(parser, name) ?? name.binding?.cell;
  parser.expect(')');
  return cell?.value !== undefined || isBuiltIn;
}
