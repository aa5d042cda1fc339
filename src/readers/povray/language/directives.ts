import { CONTROL_DIRECTIVES, type Directive } from './control';
import { DATA_FILE_DIRECTIVES } from './data-files';
import { declare, readElementOf, readName } from './declarations';
import { include } from './includes';
import { Lexeme } from './lexer';
import { defineMacro } from './macros';
import type { Parser } from './parser';
import { printable } from './remarks';
import { readMessage } from './strings';

const print: Directive = (parser) => parser.reading.remarks.print(readMessage(parser));

export const DIRECTIVES: Readonly<Record<string, Directive>> = {
  ...CONTROL_DIRECTIVES,
  ...DATA_FILE_DIRECTIVES,
  declare: (parser) => declare(parser, false),
  local: (parser) => declare(parser, true),
  undef: (parser) => {
    const name = readName(parser);
    const element = readElementOf(parser, name);
    if (element) element.value = undefined;
    else parser.names.unbind(name);
  },
  macro: defineMacro,
  include,
  version: (parser) =>
    parser.guarded(() => {
      if (parser.identifier === 'unofficial') parser.unsupported('the language of an unofficial POV-Ray');
      const isInScene = parser.names.level === 0;
      const problem = parser.reading.dialect.setVersion(parser.float(), isInScene);
      if (problem) parser.remarkOnce(problem);
      parser.accept(';');
    }),
  debug: print,
  render: print,
  statistics: print,
  warning: (parser) => parser.remarkOnce(readMessage(parser)),
  error: (parser) => parser.fail(`#error: ${printable(readMessage(parser))}`),
};

const BY_WORD = new Map(Object.entries(DIRECTIVES));

/** After the `#`. */
export function obeyDirective(parser: Parser): void {
  const { lexer } = parser;
  const { start } = lexer;
  parser.countSteps(1);
  const afterHash = lexer.offset;
  const name = lexer.next() === Lexeme.Name ? lexer.name : undefined;
  const directive = name && BY_WORD.get(name.text);
  if (directive) {
    if (name.isLater) parser.noteLaterSyntax();
    directive(parser, start);
  } else if (name?.isKeyword && parser.grammar.statements.has(name.text)) {
    // Such as #default, and 2.x's #max_trace_level.
    parser.grammar.statements.get(name.text)?.(parser);
  } else if (name?.binding || name?.isKeyword) {
    // POV-Ray passes over a '#' before anything else that it knows, such as a macro's name.
    lexer.offset = afterHash;
  } else lexer.expected("a directive after '#'", lexer.start);
}
