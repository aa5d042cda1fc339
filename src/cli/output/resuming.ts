// What becomes of the .part file that an earlier render has left, of lines or of frames.
import { existsSync } from 'node:fs';
import { isSameJob, type PartRecord } from '../../api/formats';
import { RetrorayError } from '../../index';
import { say } from '../messages';
import type { Options } from '../options/options';
import type { Destination } from './encode';

export interface EarlierPart<Work> {
  record: PartRecord;
  /** Of finished lines or frames. */
  count: number;
  work: Work;
}

export interface PartKind<Work> {
  unit: 'line' | 'frame';
  /** Gives nothing for a file that is not a part of this kind. */
  read: (path: string) => EarlierPart<Work> | undefined;
}

/** The output itself, or else a file beside it. */
export function partPathOf({ output, format }: Destination): string {
  return format === 'part' ? output : `${output}.part`;
}

/** What is finished of this very job. A shard is one of many, and says only what is wrong. */
export function earlierWork<Work>(
  { unit, read }: PartKind<Work>,
  destination: Destination,
  record: () => PartRecord,
  { resume, shard }: Options,
): Work | undefined {
  const path = partPathOf(destination);
  if (destination.format === 'part' && !resume) return undefined;
  if (!existsSync(path)) {
    if (resume && !shard) say(`there is no ${path} to resume from, so every ${unit} is traced`);
    return undefined;
  }
  const part = read(path);
  if (!part)
    throw new RetrorayError(`this name is needed for the render's finished ${unit}s: move the file away`);
  if (isSameJob(part.record, record())) {
    if (!resume) say(`--resume would take ${part.count} finished ${unit}s from ${path}`);
    else if (!shard) say(`${part.count} ${unit}s are taken from ${path}`);
    return part.work;
  }
  if (resume)
    throw new RetrorayError('it was made from another scene or with other options, and cannot be resumed');
  const fate = unit === 'frame' ? 'it is replaced' : 'a long render will replace it';
  say(`${path} is left from another scene or other options; ${fate}`);
  return undefined;
}

export function sayWorkIsKept({ unit }: PartKind<unknown>, path: string): void {
  say(`finished ${unit}s are kept in ${path}; if this is stopped, run it again with --resume`);
}
