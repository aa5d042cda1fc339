import { readFileSync, rmSync } from 'node:fs';
import {
  decodePart,
  encodePartHeader,
  encodePartLines,
  encodeTmpHeader,
  encodeTmpLines,
  isPart,
  type PartRecord,
} from '../../api/formats';
import type { Strip } from '../../api/screens';
import type { Size } from '../../index';
import { concerning, failureAt, sayAbout } from '../messages';
import type { Options } from '../options/options';
import type { Destination } from './encode';
import { Journal } from './journal';
import { earlierWork, type PartKind, partPathOf, sayWorkIsKept } from './resuming';

export interface CheckpointPlan extends Destination, Pick<Options, 'resume' | 'shard'> {
  size: Size;
  /** Called only when needed, since it hashes the scene. */
  record: () => PartRecord;
}

const LINES: PartKind<Strip> = {
  unit: 'line',
  read(path) {
    const file = readFileSync(path);
    if (!isPart(file)) return undefined;
    const { record, strip } = decodePart(file, sayAbout(path));
    return { record, count: strip.lines.size, work: strip };
  },
};

/** Keeps a long render's finished lines in a .part file, so that a crash or Ctrl-C loses none. */
export class Checkpoint {
  /** The lines that need not be traced again. */
  readonly resumed: Strip[];
  private readonly part: Journal;
  private readonly journals: Journal[];

  private constructor(
    private readonly plan: CheckpointPlan,
    private readonly earlier: Strip[],
  ) {
    this.resumed = plan.resume ? earlier : [];
    this.part = new Journal(
      partPathOf(plan),
      () => encodePartHeader(plan.record()),
      encodePartLines,
      earlier,
    );
    this.journals = [this.part];
    if (plan.format === 'tmp') {
      const header = encodeTmpHeader(plan.size);
      this.journals.push(new Journal(plan.output, () => header, encodeTmpLines, this.resumed));
    }
  }

  static async open(plan: CheckpointPlan): Promise<Checkpoint> {
    const earlier = await concerning(partPathOf(plan), () => earlierWork(LINES, plan, plan.record, plan));
    return new Checkpoint(plan, earlier ? [earlier] : []);
  }

  add(strip: Strip): void {
    for (const journal of this.journals) journal.add(strip);
  }

  flush(): void {
    for (const journal of this.journals) {
      if (flushed(journal) && journal === this.part && !this.plan.shard) sayWorkIsKept(LINES, journal.path);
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
