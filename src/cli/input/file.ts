import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { isNumbered, numberedFiles, withoutMacBinary } from '../../api/formats';
import { describeLines } from '../../api/screens';
import { RetrorayError } from '../../index';
import { concerning, sayAbout } from '../messages';

export const STANDARD_INPUT = '-';

export interface InputFile {
  /** As found, for messages; `stdin` for standard input. */
  path: string;
  bytes: Uint8Array;
  /** The file's own name, for outputs to record. Standard input has none. */
  name?: string;
}

/** As in 1987, a name may leave out one of the extensions, and letter case does not matter. */
export function findInput(name: string, extensions: readonly string[], advice = ''): string {
  if (name === STANDARD_INPUT) return name;
  const entry = statSync(name, { throwIfNoEntry: false });
  if (entry && !entry.isDirectory()) return name;

  const folder = dirname(name);
  const files = existsSync(folder) ? readdirSync(folder).map((file) => join(folder, file)) : [];
  for (const wanted of ['', ...extensions].map((extension) => join(folder, basename(name) + extension))) {
    const matches = files.filter(
      (file) => file.toLowerCase() === wanted.toLowerCase() && statSync(file).isFile(),
    );
    if (matches.includes(wanted)) return wanted;
    if (matches.length === 1) return matches[0];
    if (matches.length > 1) throw new RetrorayError(`${name} could mean ${matches.join(' or ')}`);
  }
  throw new RetrorayError(`${name}: ${entry ? 'this is a folder, not a file' : `no such file${advice}`}`);
}

/** A name such as frame%03d.png stands for all the files that are numbered so. */
export function findInputs(name: string, extensions: readonly string[], advice?: string): string[] {
  if (!isNumbered(name) || existsSync(name)) return [findInput(name, extensions, advice)];
  const files = numberedFiles(name);
  if (files.size === 0) throw new RetrorayError(`${name}: no files are numbered so`);
  const numbers = [...files.keys()];
  const gaps = numbers
    .slice(1)
    .map((end, i) => ({ first: numbers[i] + 1, end }))
    .filter(({ first, end }) => first < end);
  if (gaps.length > 0) sayAbout(name)(`there is no file for ${describeLines(gaps, 'number')}`);
  return [...files.values()];
}

export async function readInput(path: string): Promise<InputFile> {
  if (path === STANDARD_INPUT) return { path: 'stdin', bytes: withoutMacBinary(await buffer(process.stdin)) };
  const bytes = await concerning(path, () => withoutMacBinary(readFileSync(path)));
  return { path, bytes, name: basename(path) };
}
