// The constructs that are open as a scene is read, innermost last.
import type { Lexer } from './lexer';
import type { Cell } from './values';

interface Opened {
  file: Lexer;
  /** Where its directive or call stands. */
  start: number;
}

export type Block = Opened &
  (
    | { kind: 'if' | 'switch' }
    /** Past `doubtAt` steps of the reading, the loop may be endless. */
    | { kind: 'while'; conditionOffset: number; doubtAt: number }
    | { kind: 'for'; bodyOffset: number; counter: Cell; last: number; step: number }
    /** These two have a scope, and go back to `file` when they end. */
    | { kind: 'macro'; returnOffset: number }
    | { kind: 'include'; returnOffset: number }
  );
