// Finds the place in the user's own files that an error came from.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { isAbsolute, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';
import { FormatError, RetrorayError, SceneError, type SourcePosition } from '../../runtime/errors';
import { RUN_PARAMETER } from './names';

/** `files` are those that the module is made of, itself first, by their whole paths. */
export function faultIn(files: readonly string[], error: unknown): RetrorayError {
  const scripts = files.filter((file) => /\.[cm]?js$/i.test(file));
  const problem = problemOf(error);
  const place = error instanceof Error ? placeOf(error, scripts) : undefined;
  const fault = place
    ? new SceneError({ ...place, file: shownName(place.file) }, problem)
    : new FormatError(`${shownName(files[0])}: ${problem}`);
  return Object.assign(fault, { cause: error });
}

function shownName(path: string): string {
  const nearby = relative('.', path);
  return nearby.startsWith('..') ? path : nearby;
}

function problemOf(error: unknown): string {
  if (!(error instanceof Error)) return `it threw ${inspect(error, { depth: 0, breakLength: Infinity })}`;
  const [firstLine] = error.message.replace(new RegExp(`\\?${RUN_PARAMETER}=\\d+`, 'g'), '').split('\n');
  return error instanceof RetrorayError || error.name === 'Error' ? firstLine : `${error.name}: ${firstLine}`;
}

function placeOf(error: Error, scripts: readonly string[]): SourcePosition | undefined {
  const { stack = '', code } = error as NodeJS.ErrnoException;
  if (code === 'ERR_MODULE_NOT_FOUND') return placeOfImport(error.message, scripts);
  const place = placeInReport(stack, scripts);
  if (place || error.name !== 'SyntaxError') return place;
  // Node says where an ES module's syntax is wrong only as it exits.
  for (const script of scripts.toReversed()) {
    const { stderr } = spawnSync(process.execPath, ['--check', script], { encoding: 'utf8' });
    const found = placeInReport(stderr ?? '', scripts);
    if (found) return found;
  }
  return undefined;
}

/** A report may start with `file:line`, that line and a row of carets. Then come frames, which end in `file:line:column`. */
function placeInReport(report: string, scripts: readonly string[]): SourcePosition | undefined {
  const places = report.matchAll(
    /^(?:\s+at (?:async )?(?:[^(\n]* \((?=.*\)$))?)?(.+?):(\d+)(?::(\d+))?\)?$(?=(?:\n.*\n(\s*)\^)?)/gm,
  );
  for (const [, name, line, column, indent = ''] of places) {
    const file = name.startsWith('file:///') ? fileURLToPath(name) : name;
    if (scripts.includes(file))
      return { file, line: Number(line), column: Number(column ?? indent.length + 1) };
  }
  return undefined;
}

function placeOfImport(message: string, scripts: readonly string[]): SourcePosition | undefined {
  const [, wanted = '', file] = /'(.*)' imported from (.*)/.exec(message) ?? [];
  if (!scripts.includes(file)) return undefined;
  const name = isAbsolute(wanted) ? (wanted.split(/[\\/]/).at(-1) ?? '') : wanted;
  const lines = readFileSync(file, 'utf8').split(/\r\n?|\n/);
  const index = lines.findIndex((line) => /\b(import|from)\b/.test(line) && line.includes(name));
  return index < 0 ? undefined : { file, line: index + 1, column: lines[index].search(/['"]/) + 1 || 1 };
}
