/** Picture lines from `first` up to, but not including, `end`. */
export interface LineRange {
  first: number;
  end: number;
}

export function countLines(ranges: readonly LineRange[]): number {
  return ranges.reduce((sum, { first, end }) => sum + end - first, 0);
}

/** The runs of lines within `range` that pass a test. */
export function linesWhere(range: LineRange, test: (line: number) => boolean): LineRange[] {
  const runs: LineRange[] = [];
  for (let line = range.first; line < range.end; line++) {
    if (!test(line)) continue;
    const last = runs.at(-1);
    if (last?.end === line) last.end++;
    else runs.push({ first: line, end: line + 1 });
  }
  return runs;
}

/** Such as "lines 0-27, 54, 175-199". */
export function describeLines(ranges: readonly LineRange[], noun = 'line'): string {
  const runs = ranges.map(({ first, end }) => (end === first + 1 ? `${first}` : `${first}-${end - 1}`));
  return `${countLines(ranges) === 1 ? noun : `${noun}s`} ${runs.join(', ')}`;
}
