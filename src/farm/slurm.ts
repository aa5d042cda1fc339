import { resolve } from 'node:path';
import { linesWhere } from '../picture/line-range';
import { OptionError } from '../runtime/errors';
import type { Engine, FarmJob, FarmOptions } from './job';

const USUAL_SHARDS = 16;

/** A job array, with a task for each shard. */
export function slurmEngine(
  name: string,
  { folder, hosts, engineOptions = [] }: FarmOptions,
  job: FarmJob,
): Engine {
  if (hosts) throw new OptionError('--hosts is for GNU Parallel; Slurm chooses its own nodes');
  const log = resolve(folder, `${name}.log`);
  // Slurm expands % anywhere in a log's whole path, unless that has a backslash.
  const logOptions = [`--output=${log.replace(/[%\\]/g, '\\$&')}`, '--open-mode=append'];
  const command: Engine['command'] = (shards, count) => {
    const wanted = new Set(shards);
    const runs = linesWhere({ first: 1, end: count + 1 }, (shard) => wanted.has(shard));
    const array = runs
      .map(({ first, end }) => (end === first + 1 ? `${first}` : `${first}-${end - 1}`))
      .join();
    return [
      ...['sbatch', '--wait', '--quiet', `--job-name=${name}`, `--array=${array}`, ...logOptions],
      ...engineOptions,
      `${name}.sh`,
    ];
  };
  const namesThreads = job.arguments.some((word) => /^--threads(=|$)/.test(word));
  return {
    usualShards: USUAL_SHARDS,
    sendsFiles: false,
    shardOptions: namesThreads ? undefined : '--threads "$SLURM_CPUS_ON_NODE"',
    command,
    queueCommand: ['squeue', '--noheader', `--name=${name}`, '--format=%i'],
    log,
  };
}
