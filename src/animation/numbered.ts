// Names such as frame%03d.png. Only the last %d of the file's own name counts, so any other % is just a character.
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const PATTERN = /^(.*)%(?:0?([1-9]))?d([^/\\]*)$/s;

export function isNumbered(path: string): boolean {
  return PATTERN.test(path);
}

export function numberedName(pattern: string, number: number): string {
  const [, before, digits = '1', after] = PATTERN.exec(pattern) ?? [];
  return before + `${number}`.padStart(Number(digits), '0') + after;
}

export function withoutNumber(pattern: string): string {
  return pattern.replace(PATTERN, '$1$3');
}

/** The files that a pattern names, by their numbers and in order. */
export function numberedFiles(pattern: string): Map<number, string> {
  const [folder, name] = [dirname(pattern), basename(pattern)];
  const [, before, , after] = PATTERN.exec(name) ?? [];
  const found = (existsSync(folder) ? readdirSync(folder) : []).flatMap((file): [number, string][] => {
    const digits = file.slice(before.length, file.length - after.length);
    return /^\d+$/.test(digits) && numberedName(name, Number(digits)) === file
      ? [[Number(digits), join(folder, file)]]
      : [];
  });
  return new Map(found.sort(([a], [b]) => a - b));
}
