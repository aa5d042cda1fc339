// Conditions and loops. Each starts after its keyword; `start` is where its `#` stands.
import type { Block } from './blocks';
import { isDefined, readName } from './declarations';
import { refuseIfEndless } from './endless-loops';
import { readCondition } from './expressions';
import { listedFloat } from './lists';
import type { Parser } from './parser';
import { skipToBranch, skipToEnd } from './skipping';
import { isTrue, TOLERANCE } from './values';

/** A #while that takes more is looked into, once. */
const STEPS_BEFORE_DOUBT = 200_000;

export type Directive = (parser: Parser, start: number) => void;

export const CONTROL_DIRECTIVES: Readonly<Record<string, Directive>> = {
  if: (parser, start) => openIf(parser, start, isTrue(readCondition(parser))),
  ifdef: (parser, start) => openIf(parser, start, isDefined(parser)),
  ifndef: (parser, start) => openIf(parser, start, !isDefined(parser)),
  else: (parser) => {
    // A case with no #break runs on into the #else.
    if (innermost(parser, 'else', ['if', 'switch']).kind === 'if') closeUnread(parser);
  },
  elseif: (parser) => {
    innermost(parser, 'elseif', ['if']);
    closeUnread(parser);
  },
  switch: openSwitch,
  case: (parser) => passLabel(parser, 'case'),
  range: (parser) => passLabel(parser, 'range'),
  break: breakOut,
  while: (parser, start) => {
    const { lexer } = parser;
    const doubtAt = parser.taken + STEPS_BEFORE_DOUBT;
    parser.blocks.push({ kind: 'while', file: lexer, start, conditionOffset: lexer.offset, doubtAt });
    if (!isTrue(readCondition(parser))) closeUnread(parser);
  },
  for: openFor,
  end: closeBlock,
};

function innermost(parser: Parser, directive: string, kinds: readonly Block['kind'][]): Block {
  const block = parser.blocks.at(-1);
  return block && kinds.includes(block.kind) ? block : parser.fail(`this #${directive} belongs to nothing`);
}

/** Ends the innermost block without reading the rest of it. */
function closeUnread(parser: Parser): void {
  skipToEnd(parser, (parser.blocks.pop() as Block).start);
}

function openIf(parser: Parser, start: number, isMet: boolean): void {
  const { lexer } = parser;
  for (let isChosen = isMet; !isChosen; ) {
    const branch = skipToBranch(parser, start);
    if (branch === 'end') return;
    isChosen = branch === 'else' || (branch === 'elseif' && isTrue(readCondition(parser)));
  }
  parser.blocks.push({ kind: 'if', file: lexer, start });
}

function openSwitch(parser: Parser, start: number): void {
  const value = readCondition(parser);
  const { lexer } = parser;
  for (let isChosen = false; !isChosen; ) {
    const branch = skipToBranch(parser, start);
    if (branch === 'end') return;
    isChosen = branch === 'else' || labelMatches(parser, branch, value);
  }
  parser.blocks.push({ kind: 'switch', file: lexer, start });
}

function labelMatches(parser: Parser, label: string, value: number): boolean {
  if (label === 'case') return !isTrue(readCondition(parser) - value);
  parser.expect('(');
  const low = listedFloat(parser);
  const high = parser.float();
  parser.expect(')');
  return low <= value && value <= high;
}

function passLabel(parser: Parser, label: string): void {
  innermost(parser, label, ['switch']);
  labelMatches(parser, label, 0);
}

function breakOut(parser: Parser): void {
  while (parser.blocks.at(-1)?.kind === 'if') closeUnread(parser);
  const block = innermost(parser, 'break', ['switch', 'while', 'for', 'macro']);
  if (block.kind === 'macro') parser.leave(block);
  else closeUnread(parser);
}

function openFor(parser: Parser, start: number): void {
  parser.expect('(');
  const name = readName(parser);
  parser.comma();
  const first = listedFloat(parser);
  const last = listedFloat(parser);
  const step = parser.optionalFloat(1);
  parser.expect(')');
  if (!isTrue(step)) parser.fail('the step of a #for loop cannot be 0');
  const counter = parser.names.cellToSet(name, parser.names.level);
  counter.value = first;
  const { lexer } = parser;
  parser.blocks.push({ kind: 'for', file: lexer, start, bodyOffset: lexer.offset, counter, last, step });
  if (isPast(first, last, step)) closeUnread(parser);
}

function isPast(count: number, last: number, step: number): boolean {
  return (count - last) * Math.sign(step) > TOLERANCE;
}

function closeBlock(parser: Parser): void {
  const block = innermost(parser, 'end', ['while', 'for', 'macro', 'if', 'switch']);
  const after = parser.lexer.offset;
  if (block.kind === 'macro') parser.leave(block);
  else if (!repeats(parser, block)) {
    parser.lexer.offset = after;
    parser.blocks.pop();
  }
}

/** Goes back to the start of a loop, and says whether it runs again. */
function repeats(parser: Parser, block: Block): boolean {
  if (block.kind === 'while') {
    const end = parser.lexer.offset;
    parser.lexer.offset = block.conditionOffset;
    const isMet = isTrue(readCondition(parser));
    if (isMet && parser.taken > block.doubtAt) {
      block.doubtAt = Number.POSITIVE_INFINITY;
      refuseIfEndless(parser, block, end);
    }
    return isMet;
  }
  if (block.kind !== 'for') return false;
  const { counter, last, step } = block;
  if (typeof counter.value !== 'number') parser.fail('the counter of a #for loop must stay a number');
  counter.value += step;
  parser.lexer.offset = block.bodyOffset;
  return !isPast(counter.value, last, step);
}
