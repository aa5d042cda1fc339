import { basename } from 'node:path';
import { packagePath } from '../../../package-path';
import type { Parser } from './parser';

/** For each of these, a file of the same name in include/restore puts back what it has lost since 3.0. */
const CHANGED_INCLUDES = new Set(['colors.inc', 'glass.inc', 'ior.inc', 'stones.inc', 'textures.inc']);

/** After `#include`. */
export function include(parser: Parser): void {
  const file = parser.file(parser.fileName(), '.inc');
  const name = basename(file.path).toLowerCase();
  const { restoredIncludes } = parser.reading;
  if (parser.rules.restoresIncludes && CHANGED_INCLUDES.has(name) && !restoredIncludes.has(name)) {
    restoredIncludes.add(name);
    // What is entered first is read last.
    parser.enterFile(parser.file(packagePath(`include/restore/${name}`)));
  }
  parser.enterFile(file);
}
