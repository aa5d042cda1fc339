// Files are polled by name. That sees an editor that saves by renaming, a file or folder that is away for a
// while, and a network drive, all of which a watch on the file itself would lose.
import { stateOf } from '../api/system';
import { OptionError } from '../index';
import { reportFailure, say } from './messages';
import type { Options } from './options/options';
import { OutputFiles } from './output/files';
import type { Gallery } from './window';

const POLL_MS = 80;

/** One attempt at the work. */
export interface Round {
  /** Aborts when a file that the round has read is saved again. */
  signal: AbortSignal;
  /** Call before reading a file. */
  onFile: (path: string) => void;
}

class FileWatch implements Round {
  private readonly states = new Map<string, string>();
  private readonly outdated = new AbortController();
  private timer?: NodeJS.Timeout;
  readonly signal = this.outdated.signal;

  /** Resolves once files have changed and then stayed as they are, as a save may come in several steps. */
  readonly settledChange = new Promise<void>((resolve) => {
    this.timer = setInterval(() => {
      if (this.poll()) this.outdated.abort();
      else if (this.signal.aborted) resolve();
    }, POLL_MS);
  });

  readonly onFile = (path: string): void => {
    if (!this.states.has(path)) this.states.set(path, stateOf(path));
  };

  stop(): void {
    clearInterval(this.timer);
  }

  private poll(): boolean {
    const before = [...this.states.values()].join();
    for (const path of this.states.keys()) this.states.set(path, stateOf(path));
    return [...this.states.values()].join() !== before;
  }
}

/**
 * Saves under the names that earlier rounds chose. Each round needs its own: an editor gives the input a new
 * identity, and the system may pass the old one on to the output.
 */
export class WatchedOutputs extends OutputFiles {
  constructor(
    inputPath: string,
    private readonly chosen: Map<string, string>,
  ) {
    super([inputPath]);
  }

  override async choose(inputPath: string, source: string | undefined, options: Options): Promise<string> {
    const path = this.chosen.get(inputPath) ?? (await super.choose(inputPath, source, options));
    this.chosen.set(inputPath, path);
    return path;
  }
}

/** Does the work again whenever its files are saved, until the user closes the window. */
export async function watch(gallery: Gallery, work: (round: Round) => Promise<void>): Promise<void> {
  for (let isFirst = true; ; isFirst = false) {
    const round = new FileWatch();
    process.exitCode = 0;
    gallery.forget();
    try {
      await work(round).catch((error: unknown) => {
        if (round.signal.aborted) return;
        // Editing a file will not mend the command line.
        if (isFirst && error instanceof OptionError) throw error;
        reportFailure(error);
        gallery.showFailure(error);
      });
      if (isFirst) say('watching for changes; Ctrl-C stops');
      if (await Promise.race([gallery.dismissal().then(() => true), round.settledChange])) return;
    } finally {
      round.stop();
    }
  }
}
