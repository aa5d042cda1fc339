// Passing over text that a directive leaves out.
import { Lexeme, type Lexer } from './lexer';

const OPENERS = new Set(['if', 'ifdef', 'ifndef', 'while', 'for', 'switch', 'macro']);
const BRANCHES = new Set(['else', 'elseif', 'case', 'range', 'end']);

/** Loops pass over the same text many times. */
const knownBranches = new WeakMap<Lexer, Map<number, { word: string; offset: number }>>();

/** Moves past the next `#else`, `#elseif`, `#case`, `#range` or `#end` of the construct that began at `start`. */
export function skipToBranch(lexer: Lexer, start: number): string {
  const known = knownBranches.get(lexer) ?? new Map();
  knownBranches.set(lexer, known);
  const from = lexer.offset;
  const branch = known.get(from) ?? { word: findBranch(lexer, start), offset: lexer.offset };
  known.set(from, branch);
  lexer.offset = branch.offset;
  return branch.word;
}

export function skipToEnd(lexer: Lexer, start: number): void {
  while (skipToBranch(lexer, start) !== 'end');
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
