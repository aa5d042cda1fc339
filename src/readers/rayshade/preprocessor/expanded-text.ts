import type { SourceFile } from './source-file';
import { wouldJoin } from './tokens';

const MAX_TEXT_LENGTH = 400_000_000;

interface Piece {
  text: string;
  /** Where it starts in the whole. */
  start: number;
  file: SourceFile;
  offset: number;
  /** All that a macro gives is put down to the place where the macro is used. */
  isFromMacro: boolean;
}

/** What the preprocessor gives, and where each part of it was written. */
export class ExpandedText {
  private readonly pieces: Piece[] = [];
  private length = 0;

  append(text: string, file: SourceFile, offset: number, isFromMacro = false): void {
    if (text === '') return;
    if (wouldJoin(this.pieces.at(-1)?.text ?? '', text)) this.append(' ', file, offset);
    this.pieces.push({ text, start: this.length, file, offset, isFromMacro });
    this.length += text.length;
    if (this.length > MAX_TEXT_LENGTH)
      file.fail(`the scene is past the limit of ${MAX_TEXT_LENGTH} characters`, offset);
  }

  toString(): string {
    return this.pieces.map(({ text }) => text).join('');
  }

  /** There is always a piece, since every file ends with one. */
  originOf(index: number): { file: SourceFile; offset: number } {
    let [low, high] = [0, this.pieces.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.pieces[middle].start <= index) low = middle;
      else high = middle - 1;
    }
    const { file, offset, start, isFromMacro } = this.pieces[low];
    return { file, offset: isFromMacro ? offset : offset + index - start };
  }
}
