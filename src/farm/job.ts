import { hash } from 'node:crypto';
import type { PartRecord } from '../formats/part';
import type { Notify } from '../runtime/errors';

/** One still or animation, to be traced in shards. */
export interface FarmJob {
  /** What each of its parts must say of itself. */
  record: PartRecord;
  /** retroray's arguments, without `--shard` and `-o`. Paths in them are relative to `workingFolder`. */
  arguments: readonly string[];
  workingFolder: string;
  /** How the output's name ends, such as `.anim`, or `%d.png` for numbered stills. */
  outputEnding: string;
  /** The scene, and every file that it names. */
  files: readonly string[];
}

export interface FarmOptions {
  /** Where the script, the parts and the logs are kept. */
  folder: string;
  engine: 'parallel' | 'slurm';
  /** For GNU Parallel: each `[SLOTS/][USER@]HOST`, where `:` is this machine. Default: this machine. */
  hosts?: readonly string[];
  /** The hosts see this machine's files under the same names, so nothing is sent. Slurm's nodes always must. */
  isShared?: boolean;
  /** Default: four for each slot of GNU Parallel, or 16 for Slurm. */
  shards?: number;
  /** retroray on the hosts. Default: this very one where they have it, and otherwise the one on their PATH. */
  program?: string;
  /** Passed to `parallel` or `sbatch` as they are. */
  engineOptions?: readonly string[];
  notify?: Notify;
  /** Ends GNU Parallel with its shards, or the wait for Slurm's. */
  signal?: AbortSignal;
  /** From 0 to 1, with the number of shards that are finished. */
  onProgress?: (share: number, finished: number) => void;
}

/** What a scheduler does for a farm. Its commands run in the farm's folder, and name only files of ours there. */
export interface Engine {
  usualShards: number;
  /** Whether a shard may run where the scene's files are not. */
  sendsFiles: boolean;
  /** Shell text that follows retroray's arguments. */
  shardOptions?: string;
  /** Ends when all the shards have. */
  command: (shards: readonly number[], count: number) => string[];
  /** Prints something for as long as shards of an earlier run are still queued. */
  queueCommand?: string[];
  /** Where the shards' messages go, if the command does not pass them on. */
  log?: string;
}

/** Starts the name of each of a job's files. It needs no quoting anywhere, and no other job has it. */
export function nameOf({ record: { width, height, sceneDigest, trace, animation } }: FarmJob): string {
  const identity = JSON.stringify([width, height, sceneDigest, trace, animation?.count, animation?.fps]);
  return `retroray-${hash('sha256', identity).slice(0, 12)}`;
}
