// retroray/farm: shards of a job, and running them through GNU Parallel or Slurm.

export { Farm } from '../farm/farm';
export type { FarmJob, FarmOptions } from '../farm/job';
export { commandLine } from '../farm/script';
export { framesOfShard, linesOfShard, type Shard, shardName, withoutShard } from '../farm/shard';
