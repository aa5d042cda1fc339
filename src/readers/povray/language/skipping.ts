// Passing over text that a directive leaves out.
import { Lexeme, type Lexer } from './lexer';
import type { Parser } from './parser';

const OPENERS = new Set(['if', 'ifdef', 'ifndef', 'while', 'for', 'switch', 'macro']);
const BRANCHES = new Set(['else', 'elseif', 'case', 'range', 'end']);

/** Moves past the next `#else`, `#elseif`, `#case`, `#range` or `#end` of the construct that began at `start`. */
export function skipToBranch(parser: Parser, start: number): string {
  const { lexer } = parser;
  const from = lexer.offset;
  // Loops pass over the same text many times.
  let branch = lexer.branches.get(from);
  if (!branch) {
    branch = { word: findBranch(lexer, start), offset: lexer.offset };
    lexer.branches.set(from, branch);
  }
  lexer.offset = branch.offset;
  parser.countSteps(1);
  return branch.word;
}

export function skipToEnd(parser: Parser, start: number): void {
  while (skipToBranch(parser, start) !== 'end');
}

function findBranch(lexer: Lexer, start: number): string {
  let depth = 0;
  let isAfterHash = false;
  for (let lexeme = lexer.next(); lexeme !== Lexeme.End; lexeme = lexer.next()) {
    const word = lexeme === Lexeme.Name ? lexer.name.text : '';
    if (isAfterHash) {
      if (depth === 0 && BRANCHES.has(word)) return word;
      if (OPENERS.has(word)) depth++;
      else if (word === 'end') depth--;
    }
    isAfterHash = word === '#';
  }
  return lexer.fail('this directive has no #end', start);
}
