import { readName, readValue } from './declarations';
import { STEPS } from './limits';
import type { Name } from './names';
import type { Parser } from './parser';
import { skipToEnd } from './skipping';
import { Token } from './token-stream';
import type { Cell, Macro } from './values';

/** After `#macro`. The body stays unread until it is called. */
export function defineMacro(parser: Parser, start: number): void {
  const name = readName(parser);
  parser.expect('(');
  const parameters: Name[] = [];
  while (!parser.lexer.comesNext(')')) {
    parameters.push(readName(parser));
    if (parser.lexer.comesNext(',')) parser.advance();
  }
  parser.expect(')');
  const file = parser.lexer;
  const bodyOffset = file.offset;
  skipToEnd(parser, start);
  const value: Macro = { parameters, file, bodyOffset, endOffset: file.offset };
  parser.names.cellToSet(name, undefined).value = { kind: 'macro', value };
}

export function callMacro(parser: Parser, { parameters, file, bodyOffset }: Macro): void {
  parser.expect('(');
  const cells = parameters.map((_, given) => {
    if (parser.word === ')') parser.fail(`this macro takes ${parameters.length} arguments, not ${given}`);
    const cell = readArgument(parser);
    parser.comma();
    return cell;
  });
  parser.expect(')');
  parser.enter('macro', file, bodyOffset);
  for (let i = 0; i < cells.length; i++) parser.names.bind(parameters[i], cells[i]);
  parser.countSteps(STEPS.macroCall);
}

/** A name by itself is passed by reference, so the macro can set it. */
function readArgument(parser: Parser): Cell {
  const cell = parser.peek() === Token.Identifier ? parser.cell : undefined;
  if (cell?.value === undefined || !(parser.lexer.comesNext(',') || parser.lexer.comesNext(')')))
    return { value: readValue(parser) };
  parser.advance();
  return cell;
}
