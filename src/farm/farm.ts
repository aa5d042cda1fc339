import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describeLines, linesWhere } from '../picture/line-range';
import { RetrorayError } from '../runtime/errors';
import { writeWhole } from '../runtime/whole-file';
import { Harvest } from './harvest';
import { type Engine, type FarmJob, type FarmOptions, nameOf } from './job';
import { parallelEngine } from './parallel';
import { relay, runProgram } from './run-program';
import { commandLine, packCommand, quoted, shardScript } from './script';
import { framesOfShard, linesOfShard } from './shard';
import { slurmEngine } from './slurm';

const SURVEY_MS = 500;
const QUEUE_POLL_MS = 5000;

/** Hands the shards of a job to a scheduler. Whatever its folder already holds is not traced again. */
export class Farm {
  readonly shardCount: number;
  private readonly name: string;
  private readonly engine: Engine;
  private readonly harvest: Harvest;
  /** The frames or lines of each shard. */
  private readonly shares: number[][];

  constructor(
    private readonly job: FarmJob,
    private readonly options: FarmOptions,
  ) {
    const { height, animation } = job.record;
    this.name = nameOf(job);
    this.engine = (options.engine === 'slurm' ? slurmEngine : parallelEngine)(this.name, options, job);
    this.harvest = new Harvest(options.folder, this.name, job.record);
    const count = Math.min(options.shards ?? this.engine.usualShards, animation?.count ?? height);
    this.shardCount = count;
    this.shares = Array.from({ length: count }, (_, i) =>
      animation
        ? framesOfShard(animation.count, { index: i + 1, count })
        : linesOfShard({ first: 0, end: height }, { index: i + 1, count }).flatMap(({ first, end }) =>
            Array.from({ length: end - first }, (_, line) => first + line),
          ),
    );
  }

  /** Matches the job's parts, in a shell. */
  get partsPattern(): string {
    return `${quoted(resolve(this.options.folder, this.name))}.*.part`;
  }

  /** Numbered from 1. */
  missingShards(held: ReadonlySet<number> = this.harvest.survey()): number[] {
    return this.shares.flatMap((share, i) => (share.every((unit) => held.has(unit)) ? [] : [i + 1]));
  }

  /** What `run` would do, as a shell script. It is empty if nothing is missing. */
  describe(): string {
    const missing = this.missingShards();
    if (missing.length === 0) return '';
    const { name, options } = this;
    const folder = resolve(options.folder);
    return [
      commandLine(['mkdir', '-p', folder]),
      `(${commandLine(['cd', folder])} || exit`,
      `cat > ${name}.sh <<'${name}'\n${this.script}${name}`,
      ...[...this.preparations, this.engine.command(missing, this.shardCount)].map(commandLine),
      ')',
    ].join('\n');
  }

  /** Gives the paths of parts that hold the whole job. */
  async run(): Promise<string[]> {
    const { harvest, shardCount, options } = this;
    const scriptPath = join(options.folder, `${this.name}.sh`);
    if (existsSync(scriptPath) && this.missingShards().length > 0) await this.awaitEarlierRun();
    const missing = this.missingShards();
    if (missing.length < shardCount)
      options.notify?.(
        `${shardCount - missing.length} of ${shardCount} shards are already in ${options.folder}`,
      );
    if (missing.length === 0) return harvest.soundParts;

    mkdirSync(options.folder, { recursive: true });
    for (const path of harvest.strangeParts) rmSync(path);
    writeWhole(scriptPath, this.script);
    for (const command of this.preparations) {
      const { isSuccess } = await runProgram(command, options);
      options.signal?.throwIfAborted();
      if (!isSuccess) throw new RetrorayError("the scene's files could not be packed for the hosts");
    }
    await this.submit(missing);
    options.signal?.throwIfAborted();
    this.checkComplete();
    return harvest.soundParts;
  }

  private get script(): string {
    return shardScript(this.name, this.job, this.options, this.engine, this.shardCount);
  }

  private get preparations(): string[][] {
    return this.engine.sendsFiles ? [packCommand(this.name, this.job)] : [];
  }

  /** A queued job outlives the command that submitted it, and two must not write one part. */
  private async awaitEarlierRun(): Promise<void> {
    const { queueCommand } = this.engine;
    const { notify, signal } = this.options;
    for (
      let polls = 0;
      queueCommand && (await runProgram(queueCommand, this.options)).output !== '';
      polls++
    ) {
      if (polls === 0) notify?.('waiting for the shards that an earlier run submitted');
      this.reportProgress();
      await sleep(QUEUE_POLL_MS, undefined, { signal });
    }
    signal?.throwIfAborted();
  }

  private async submit(shards: number[]): Promise<void> {
    const { engine, options } = this;
    if (engine.log) rmSync(engine.log, { force: true });
    const finished = new AbortController();
    const signal = options.signal ? AbortSignal.any([options.signal, finished.signal]) : finished.signal;
    const running = runProgram(engine.command(shards, this.shardCount), { ...options, signal });
    for (let hasEnded = false; !hasEnded; ) {
      const isComplete = this.reportProgress();
      // A queue's command may take half a minute to notice that its jobs have ended.
      if (isComplete && engine.queueCommand) finished.abort();
      hasEnded = Boolean(await Promise.race([running, sleep(SURVEY_MS, false, { ref: false })]));
    }
    this.reportProgress();
    if (engine.log && existsSync(engine.log))
      for (const line of readFileSync(engine.log, 'utf8').split('\n')) relay(line, options.notify);
  }

  /** Returns whether all is there. */
  private reportProgress(): boolean {
    const held = this.harvest.survey();
    const missing = this.missingShards(held).length;
    this.options.onProgress?.(held.size / this.shares.flat().length, this.shardCount - missing);
    return missing === 0;
  }

  private checkComplete(): void {
    const missing = new Set(this.missingShards());
    if (missing.size === 0) return;
    for (const path of this.harvest.strangeParts)
      this.options.notify?.(`${path} is not of this job: its host read other files, or has another retroray`);
    const shards = describeLines(
      linesWhere({ first: 1, end: this.shardCount + 1 }, (i) => missing.has(i)),
      'shard',
    );
    throw new RetrorayError(
      `${shards} of ${this.shardCount} did not finish; the same command again does only what is missing`,
    );
  }
}
