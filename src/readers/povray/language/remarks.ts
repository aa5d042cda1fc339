import type { Notify } from '../../../runtime/errors';

const MOST_LINES = 2000;
const LONGEST_LINE = 400;

/** What a reading has to say. It is held back, since a reading may start again. */
export class Remarks {
  private readonly lines: string[] = [];
  private readonly said = new Set<string>();
  private readonly tallies = new Map<string, { place: string; others: number }>();
  private unfinished = '';
  private unshown = 0;

  once(text: string, place: () => string): void {
    if (this.said.has(text) || this.said.size >= MOST_LINES) return;
    this.said.add(text);
    this.add(`${place()}: ${text}`);
  }

  tally(text: string, place: () => string): void {
    const tally = this.tallies.get(text);
    if (tally) tally.others++;
    else this.tallies.set(text, { place: place(), others: 0 });
  }

  /** The scene's own output, which may come a part of a line at a time. */
  print(text: string): void {
    const lines = (this.unfinished + text).split('\n');
    this.unfinished = (lines.pop() as string).slice(0, LONGEST_LINE);
    for (const line of lines) this.add(line);
  }

  deliver(notify: Notify | undefined): void {
    this.print('\n');
    for (const line of this.lines) notify?.(line);
    if (this.unshown > 0) notify?.(`${this.unshown} more lines from the scene are not shown`);
    for (const [text, { place, others }] of this.tallies)
      notify?.(printable(`${place}: ${text}${others > 0 ? ` (and ${others} more like it)` : ''}`));
  }

  private add(line: string): void {
    if (line.trim() === '') return;
    if (this.lines.length < MOST_LINES) this.lines.push(printable(line));
    else this.unshown++;
  }
}

/** A scene's text must not drive the terminal. */
export function printable(text: string): string {
  return text
    .slice(0, LONGEST_LINE)
    .replace(/\p{C}+/gu, ' ')
    .trimEnd();
}
