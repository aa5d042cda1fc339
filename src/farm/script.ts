// The shell script that traces one shard. The user's file names and options are written only here, in single quotes.
// On a scheduler's own command line, {} or % in them would be taken for its patterns.
import { resolve } from 'node:path';
import { packagePath } from '../package-path';
import type { Engine, FarmJob, FarmOptions } from './job';

/** One word for a POSIX shell. */
export function quoted(word: string): string {
  return /^[\w%+,./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

export function commandLine(words: readonly string[]): string {
  return words.map(quoted).join(' ');
}

export function shardScript(
  name: string,
  job: FarmJob,
  options: FarmOptions,
  engine: Engine,
  count: number,
): string {
  const folder = quoted(job.workingFolder);
  const unpacking = [
    'parts=$PWD',
    'copy=$(mktemp -d)',
    `trap 'rm -rf "$copy"' EXIT`,
    `tar -xf ${name}.tar -C "$copy"`,
    `mkdir -p "$copy"${folder}`,
    `cd "$copy"${folder}`,
  ];
  const trace = [
    `"$@" ${commandLine(job.arguments)}`,
    engine.shardOptions ?? [],
    `--shard "$shard/${count}" --resume -o "$parts"/${quoted(name + job.outputEnding)}`,
  ];
  return [
    '#!/bin/sh',
    'set -e',
    'shard=$1',
    '[ -n "$shard" ] || shard=$SLURM_ARRAY_TASK_ID',
    ...programLines(options.program),
    ...(engine.sendsFiles ? unpacking : [`parts=${quoted(resolve(options.folder))}`, `cd ${folder}`]),
    trace.flat().join(' '),
    '',
  ].join('\n');
}

/** Leaves the words that start retroray in "$@". */
function programLines(program: string | undefined): string[] {
  if (program !== undefined) return [`set -- ${quoted(program)}`];
  return [
    `set -- ${commandLine([process.execPath, packagePath('dist', 'cli.cjs')])}`,
    '[ -x "$1" ] && [ -f "$2" ] || set -- retroray',
  ];
}

/** Packs the scene's files under their whole paths, so that relative names still lead from one to another. */
export function packCommand(name: string, { files, workingFolder }: FarmJob): string[] {
  const paths = new Set(files.map((file) => `.${resolve(workingFolder, file)}`));
  // GNU tar would read backslashes in names as escapes. Other tars do not, and have no such option.
  return ['env', 'TAR_OPTIONS=--no-unquote', 'tar', '-chf', `${name}.tar`, '-C', '/', ...paths];
}
