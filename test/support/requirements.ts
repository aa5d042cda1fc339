// Outside programs and files that some tests need. Without them a test skips and says why; under CI it fails.
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import type { TestContext } from 'vitest';

const CORPUS = resolve(process.env.RETRORAY_CORPUS ?? join(import.meta.dirname, '../../../shared/corpus'));

export function corpusPath(...segments: string[]): string {
  return join(CORPUS, ...segments);
}

export function hasProgram(name: string): boolean {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, name)));
}

export function need(context: TestContext, isPresent: boolean, what: string): void {
  if (isPresent) return;
  if (process.env.CI) throw new Error(`needs ${what}`);
  context.skip(`needs ${what}`);
}

export function needPrograms(context: TestContext, ...names: string[]): void {
  for (const name of names) need(context, hasProgram(name), `the program ${name}`);
}

export function needCorpus(context: TestContext): void {
  need(context, existsSync(CORPUS), 'the test corpus (set RETRORAY_CORPUS)');
}
