// A #while whose counter is never raised is the commonest runaway. Its text shows that long before a limit is reached.
import { LimitError } from '../../../runtime/errors';
import type { Block } from './blocks';
import { Lexeme, type Lexer } from './lexer';
import { MAX_STEPS } from './limits';
import type { Name } from './names';
import type { Parser } from './parser';
import { type Macro, valueOfKind } from './values';

/** Each sets the name that follows it. */
const SETTERS = new Set(['declare', 'local', 'for', 'undef', 'fopen', 'fclose']);
/** Each may end a loop, or set a name in a way that is not followed here. */
const ESCAPES = new Set(['break', 'error', 'include', 'macro', 'read', 'trace', 'deprecated', 'version']);
/** With one of these, a condition may change though no name does. */
const UNSTEADY = new Set(['rand', 'seed', 'now', '#']);

/** Call between the condition and the body of a loop that goes on. It refuses only what can never end. */
export function refuseIfEndless(parser: Parser, loop: Extract<Block, { kind: 'while' }>, end: number): void {
  const { file } = loop;
  const bodyOffset = file.offset;
  const condition = namesIn(parser, file, loop.conditionOffset, bodyOffset);
  const set = namesSetBy(parser, namesIn(parser, file, loop.conditionOffset, end));
  file.offset = bodyOffset;
  if (!set || condition.some((name) => UNSTEADY.has(name.text) || macroOf(name))) return;
  if (mayOverlap(parser, condition, set)) return;
  throw new LimitError(
    `${file.placeOf(loop.start)}: nothing in this #while changes its condition, so it would pass the limit of ${MAX_STEPS} steps`,
  );
}

/** The keywords, symbols and identifiers in a stretch of text. */
function namesIn(parser: Parser, lexer: Lexer, start: number, end: number): Name[] {
  const names: Name[] = [];
  for (lexer.offset = start; lexer.offset < end; parser.countSteps(1))
    if (lexer.next() === Lexeme.Name) names.push(lexer.name);
  return names;
}

/** All that a text and the macros that it calls may set; or undefined, if that cannot be told. */
function namesSetBy(parser: Parser, text: Name[]): Set<Name> | undefined {
  const set = new Set<Name>();
  const macros = new Set<Macro>();
  const texts = [text];
  for (const names of texts) {
    for (const [index, name] of names.entries()) {
      if (ESCAPES.has(name.text)) return undefined;
      if (SETTERS.has(name.text)) set.add(names[index + (name.text === 'for' ? 2 : 1)] ?? name);
      const macro = macroOf(name);
      if (!macro || macros.has(macro)) continue;
      macros.add(macro);
      texts.push(namesIn(parser, macro.file, macro.bodyOffset, macro.endOffset));
    }
  }
  // A parameter stands for whichever name was passed.
  const setsParameter = [...macros].some(({ parameters }) => parameters.some((name) => set.has(name)));
  return setsParameter ? undefined : set;
}

/** Within a macro, two names may share a cell, or one may be an element of the other. */
function mayOverlap({ names }: Parser, read: readonly Name[], set: ReadonlySet<Name>): boolean {
  const isArray = (name: Name): boolean => valueOfKind(name.binding?.cell.value, 'array') !== undefined;
  if (names.level > 0 && [...read, ...set].some(isArray)) return true;
  const cells = new Set(Array.from(set, (name) => name.binding?.cell ?? name));
  return read.some((name) => cells.has(name.binding?.cell ?? name));
}

function macroOf({ binding }: Name): Macro | undefined {
  return valueOfKind(binding?.cell.value, 'macro');
}
