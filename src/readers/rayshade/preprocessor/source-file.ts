import { SceneError, type SourcePosition } from '../../../runtime/errors';
import { LONGEST_QUOTE, ZERO_BYTES } from '../../source-text';

const COMMENT_OR_STRING = /\/\*[\s\S]*?(?:\*\/|$)|\/\/[^\n]*|"[^"\n]*"/g;
const JOINED_LINE = /\\[ \t]*\n([\w.]*)/g;

/** A file's text, in which comments and joined lines have become blanks, so that every offset still holds. */
export class SourceFile {
  readonly code: string;
  private readonly text: string;

  constructor(
    readonly name: string,
    bytes: Uint8Array,
  ) {
    // DOS ends a text file at Ctrl-Z.
    const [saved] = new TextDecoder().decode(bytes).split('\x1a', 1);
    // Looking for one character is many times faster than looking for a pattern.
    this.text = saved.includes('\r') ? saved.replace(/\r\n?/g, '\n') : saved;
    const joined = this.text.includes('\\')
      ? this.text.replace(JOINED_LINE, (joint, restOfWord: string) => restOfWord.padEnd(joint.length))
      : this.text;
    this.code = joined.replace(COMMENT_OR_STRING, (found: string, offset: number) => {
      if (found.startsWith('/*') && !found.slice(2).endsWith('*/'))
        this.fail("this comment has no '*/'", offset);
      return found.startsWith('"') ? found : ' '.repeat(found.length);
    });
  }

  fail(problem: string, offset: number): never {
    throw new SceneError(this.positionOf(offset), problem);
  }

  /** Such as "pool.ray:3:1", for a remark. */
  placeOf(offset: number): string {
    const { file, line, column } = this.positionOf(offset);
    return `${file}:${line}:${column}`;
  }

  private positionOf(offset: number): SourcePosition {
    const lines = this.text.slice(0, offset).split('\n');
    return { file: this.name, line: lines.length, column: lines[lines.length - 1].length + 1 };
  }
}

/** The first word of a text, as a message may show it. */
export function quoteToken(text: string): string {
  const [token] = text.slice(0, LONGEST_QUOTE).split(/[ \t\n]/);
  if (token.includes('\0')) return ZERO_BYTES;
  return `'${token.replace(/[\p{C}\p{Z}]/gu, '?')}'`;
}
