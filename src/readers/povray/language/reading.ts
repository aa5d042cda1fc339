import type { ReadOptions } from '../../reader';
import { Dialect, LaterSyntax } from '../rules/dialect';
import { Remarks } from './remarks';
import { SceneFiles } from './scene-files';

type Loader = () => Promise<unknown>;

const loadedResults = new Map<Loader, unknown>();

class NotYetLoaded {
  constructor(readonly loader: Loader) {}
}

/** One go at a scene. Parsing cannot wait or go back, so it starts again when it needs a library or other rules. */
export class Reading {
  readonly remarks = new Remarks();
  /** Nothing has asked for the time yet. */
  isSteady = true;

  private constructor(
    readonly bytes: Uint8Array,
    readonly options: ReadOptions,
    readonly files: SceneFiles,
    readonly dialect: Dialect,
  ) {}

  static async run<T>(bytes: Uint8Array, options: ReadOptions, read: (reading: Reading) => T): Promise<T> {
    const files = new SceneFiles(options);
    let isOriginal = true;
    while (true) {
      const reading = new Reading(bytes, options, files, new Dialect(isOriginal));
      try {
        const result = read(reading);
        reading.remarks.deliver(options.notify);
        return result;
      } catch (reason) {
        if (reason instanceof LaterSyntax) isOriginal = false;
        else if (reason instanceof NotYetLoaded) loadedResults.set(reason.loader, await reason.loader());
        else {
          reading.remarks.deliver(options.notify);
          throw reason;
        }
      }
    }
  }

  loaded<T>(loader: () => Promise<T>): T {
    if (!loadedResults.has(loader)) throw new NotYetLoaded(loader);
    return loadedResults.get(loader) as T;
  }
}
