import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FramePart } from '../formats/frame-part';
import { decodePart, isSameJob, type PartRecord } from '../formats/part';
import { FormatError } from '../runtime/errors';
import { stateOf } from '../runtime/file-state';

/** The frames or lines that a part holds. Undefined if its header is damaged, or is another job's. */
type Holding = readonly number[] | undefined;

/** What the parts in a farm's folder hold so far, however the job was shared out when they were made. */
export class Harvest {
  private readonly parts = new Map<string, { state: string; holding: Holding }>();

  constructor(
    private readonly folder: string,
    private readonly name: string,
    private readonly record: PartRecord,
  ) {}

  get soundParts(): string[] {
    return [...this.parts].flatMap(([path, { holding }]) => (holding?.length ? [path] : []));
  }

  get strangeParts(): string[] {
    return [...this.parts].flatMap(([path, { holding }]) => (holding ? [] : [path]));
  }

  /** Reads the parts that have changed, and gives all the frames or lines that are there. */
  survey(): Set<number> {
    const { folder, name, parts } = this;
    const names = existsSync(folder) ? readdirSync(folder).sort() : [];
    const paths = new Set(
      names
        .filter((file) => file.startsWith(name) && file.endsWith('.part'))
        .map((file) => join(folder, file)),
    );
    for (const path of parts.keys()) if (!paths.has(path)) parts.delete(path);
    for (const path of paths) {
      const state = stateOf(path);
      if (parts.get(path)?.state !== state) parts.set(path, { state, holding: this.holdingOf(path) });
    }
    return new Set([...parts.values()].flatMap(({ holding }) => holding ?? []));
  }

  private holdingOf(path: string): Holding {
    try {
      if (this.record.animation) {
        const { record, frames } = FramePart.open(path);
        return isSameJob(record, this.record) ? frames : undefined;
      }
      const { record, strip } = decodePart(readFileSync(path));
      return isSameJob(record, this.record) ? [...strip.lines.keys()] : undefined;
    } catch (error) {
      if (error instanceof FormatError) return undefined;
      throw error;
    }
  }
}
