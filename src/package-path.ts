import { join } from 'node:path';

/** The path of a file that ships with retroray. This module lies one folder deep, as source and when bundled. */
export function packagePath(...segments: string[]): string {
  return join(import.meta.dirname, '..', ...segments);
}
