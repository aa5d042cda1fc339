import { existsSync, readFileSync, rmSync } from 'node:fs';
import {
  decodePart,
  encodePartHeader,
  encodePartLines,
  encodeTmpHeader,
  encodeTmpLines,
  isPart,
  isSameJob,
  type PartRecord,
} from '../../api/formats';
import type { Strip } from '../../api/screens';
import { RetrorayError, type Size } from '../../index';
import { concerning, failureAt, say, sayAbout } from '../messages';
import type { OutputFormat } from './format';
import { Journal } from './journal';

export interface CheckpointPlan {
  output: string;
  format: OutputFormat;
  size: Size;
  /** Called only when needed, since it hashes the scene. */
  record: () => PartRecord;
  resume: boolean;
  /** A shard is one of many, and says only what is wrong. */
  isShard: boolean;
}

/** Keeps a long render's finished lines in a .part file, so that a crash or Ctrl-C loses none. */
export class Checkpoint {
  /** The lines that need not be traced again. */
  readonly resumed: Strip[];
  private readonly part: Journal;
  private readonly journals: Journal[];

  private constructor(
    private readonly plan: CheckpointPlan,
    path: string,
    private readonly earlier: Strip[],
  ) {
    this.resumed = plan.resume ? earlier : [];
    this.part = new Journal(
      path,
      () => encodePartHeader(plan.record()),
      encodePartLines,
      plan.format === 'part' ? this.resumed : earlier,
    );
    this.journals = [this.part];
    if (plan.format === 'tmp') {
      const header = encodeTmpHeader(plan.size);
      this.journals.push(new Journal(plan.output, () => header, encodeTmpLines, this.resumed));
    }
  }

  static async open(plan: CheckpointPlan): Promise<Checkpoint> {
    const path = plan.format === 'part' ? plan.output : `${plan.output}.part`;
    const isOverwritten = plan.format === 'part' && !plan.resume;
    return new Checkpoint(
      plan,
      path,
      isOverwritten ? [] : await concerning(path, () => earlierLines(path, plan)),
    );
  }

  add(strip: Strip): void {
    for (const journal of this.journals) journal.add(strip);
  }

  flush(): void {
    for (const journal of this.journals) {
      if (flushed(journal) && journal === this.part && !this.plan.isShard) {
        say(`finished lines are kept in ${journal.path}; if this is stopped, run it again with --resume`);
      }
    }
  }

  /** Call once the output is saved. A .part file of some other job is left alone. */
  remove(): void {
    const isOurs = this.part.isStarted || this.earlier.length > 0;
    if (isOurs && this.plan.format !== 'part') rmSync(this.part.path, { force: true });
  }
}

function flushed(journal: Journal): boolean {
  try {
    return journal.flush();
  } catch (error) {
    throw failureAt(journal.path, error);
  }
}

function earlierLines(path: string, { record, resume, isShard }: CheckpointPlan): Strip[] {
  if (!existsSync(path)) {
    if (resume && !isShard) say(`there is no ${path} to resume from, so every line is traced`);
    return [];
  }
  const file = readFileSync(path);
  if (!isPart(file))
    throw new RetrorayError("this name is needed for the render's finished lines: move the file away");
  const part = decodePart(file, sayAbout(path));
  if (isSameJob(part.record, record())) {
    const count = part.strip.lines.size;
    if (!isShard)
      say(
        resume
          ? `${count} lines are taken from ${path}`
          : `--resume would take ${count} finished lines from ${path}`,
      );
    return [part.strip];
  }
  if (resume)
    throw new RetrorayError('it was made from another scene or with other options, and cannot be resumed');
  say(`${path} is left from another scene or other options; a long render will replace it`);
  return [];
}
