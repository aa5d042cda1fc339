import { isCoordinate } from '../../scene/polygons/polygon-mesh';
import type { TextScanner } from '../text-scanner';

/** How C libraries print what is not a finite number: `nan`, `-inf`, `1.#IND00`. */
const NOT_FINITE = /^[-+]?(nan|inf|1\.#)/i;

/** A number, or NaN for a word that stands for one that is not finite. */
function readNumber(scanner: TextScanner, what: string): number {
  const start = scanner.offset;
  if (!scanner.atLetter()) {
    const value = scanner.number(what);
    if (scanner.atGap() || !NOT_FINITE.test(scanner.text(start, scanner.offset + 1))) return value;
  }
  scanner.offset = start;
  return NOT_FINITE.test(scanner.word()) ? Number.NaN : scanner.expected(what, start);
}

/** The number that starts here, with nothing joined to its end. It may be NaN. */
export function readWholeWord(scanner: TextScanner): number {
  const start = scanner.offset;
  const value = readNumber(scanner, 'a number');
  return scanner.atGap() ? value : scanner.expected('a number', start);
}

/** The next number on the line. It may be NaN. */
export function readOnLine(scanner: TextScanner, what: string): number {
  if (!scanner.hasMoreOnLine()) scanner.fail(`expected ${what}, but the line ends`);
  return readNumber(scanner, what);
}

/** The next number on the line, which must be finite. */
export function readCoordinate(scanner: TextScanner, what: string): number {
  scanner.hasMoreOnLine();
  const start = scanner.offset;
  const value = readOnLine(scanner, what);
  return isCoordinate(value) ? value : scanner.expected(`${what} of a usable size`, start);
}

export function atNumberOnLine(scanner: TextScanner): boolean {
  return scanner.hasMoreOnLine() && scanner.atNumber();
}
