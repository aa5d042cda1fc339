import type { ReadOptions } from '../../reader';
import type { Dialect } from '../rules/dialect';
import { Remarks } from './remarks';
import type { SceneFiles } from './scene-files';

type Loader = () => Promise<unknown>;

/** In steps. Most scenes name all their pictures within so many, and are read only twice. */
const LEAST_GUESSWORK = 1 << 18;

const loadedResults = new Map<Loader, unknown>();

/** Thrown to end a reading that has something to wait for. */
class MustWait {}

/** One go at a scene. Parsing cannot wait or go back, so it starts again when it needs a library or other rules. */
export class Reading {
  readonly remarks = new Remarks();
  /** Nothing has asked for the time yet. */
  isSteady = true;
  /** How many tokens it took. */
  progress = 0;
  /** If there are any, the result is of no use, and the scene must be read again once they have run. */
  readonly awaited: Loader[] = [];
  /** The includes that have had their lost names put back. */
  readonly restoredIncludes = new Set<string>();
  private firstGuess = Number.POSITIVE_INFINITY;

  constructor(
    readonly bytes: Uint8Array,
    readonly options: ReadOptions,
    readonly files: SceneFiles,
    readonly dialect: Dialect,
  ) {}

  loaded<T>(loader: () => Promise<T>): T {
    if (loadedResults.has(loader)) return loadedResults.get(loader) as T;
    this.awaited.push(async () => loadedResults.set(loader, await loader()));
    throw new MustWait();
  }

  /** The reading goes on with a stand-in for what `loader` makes, to find what else there is to wait for. */
  guessUntil(loader: Loader, tokens: number): void {
    this.awaited.push(loader);
    this.firstGuess = Math.min(this.firstGuess, tokens);
  }

  /** A stand-in may keep a loop from ending. Since each go gets twice as far, all of them take linear time. */
  limitGuesswork(tokens: number): void {
    if (tokens > Math.max(2 * this.firstGuess, LEAST_GUESSWORK)) throw new MustWait();
  }
}
