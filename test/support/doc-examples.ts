import { readFileSync } from 'node:fs';
import { packagePath } from '../../src/package-path';

/** The JavaScript and TypeScript examples of a page. */
export function examplesOf(page: string): { language: string; code: string }[] {
  const blocks = readFileSync(packagePath('docs', page), 'utf8').matchAll(/^```(js|ts)\n(.*?)^```/gms);
  return [...blocks].map(([, language, code]) => ({ language, code }));
}
