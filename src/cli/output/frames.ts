// From frames to an ANIM or to numbered stills.
import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { numberedName } from '../../api/formats';
import type { Showable } from '../../api/window';
import { type TimedScreen, writeAnim } from '../../index';
import { concerning, say } from '../messages';
import type { Options } from '../options/options';
import { withProgress } from '../progress';
import { saveScreenshot } from '../screenshot';
import { holdSignals } from '../signals';
import type { Film } from '../sources/film';
import type { Gallery } from '../window';
import { type Destination, encode, sayObstacles } from './encode';
import type { OutputFiles } from './files';
import { printStats } from './finish';
import { holdsFrames, type OutputFormat } from './format';

/** The files that frames of these numbers go to. */
export function stillNames(output: string, format: OutputFormat, numbers: readonly number[]): string[] {
  return holdsFrames(format) ? [output] : numbers.map((number) => numberedName(output, number));
}

/** Saves the frames one at a time, and shows the result if there is a gallery. */
export async function finishFilm(
  film: Film,
  destination: Destination,
  options: Options,
  outputs: OutputFiles,
  gallery?: Gallery,
): Promise<void> {
  const { output, format, sourceName: source } = destination;
  const names = stillNames(output, format, film.numbers);
  await outputs.check(names);
  const start = performance.now();
  let first: Showable | undefined;
  let release: (() => Promise<void>) | undefined;

  await withProgress('choosing colours', async (showProgress) => {
    async function* counted(): AsyncGenerator<[index: number, frame: Showable]> {
      let index = 0;
      for await (const frame of film.frames) {
        first ??= structuredClone(frame);
        yield [index, frame];
        showProgress(++index / film.numbers.length);
      }
    }
    async function* timed(): AsyncGenerator<TimedScreen> {
      for await (const [index, screen] of counted())
        if ('encoding' in screen) yield { screen, seconds: film.durations[index] };
      // All that is left is to put the file in place.
      release = holdSignals();
    }
    if (format === 'anim') {
      const writing = concerning(output, () => writeAnim(output, timed(), { source, loop: options.loop }));
      return writing.finally(() => release?.());
    }
    for await (const [index, frame] of counted()) {
      const still = { ...destination, output: names[index] };
      await outputs.write(encode('encoding' in frame ? frame : { picture: frame }, still, options));
    }
  });
  film.cleanUp?.();
  if (options.stats) printStats(film, { quantize: performance.now() - start, write: 0 }, film.numbers.length);
  if (options.output === undefined) say(`saved ${output}`);
  if (!first) return;

  if ('encoding' in first) sayObstacles(first, destination);
  const [next] = stillNames(output, format, [Math.max(...film.numbers) + 1]);
  if (next !== output && existsSync(next)) say(`${next} was there before, and is not of this animation`);
  await saveScreenshot(first, options, outputs);
  const anim = gallery && format === 'anim' ? readFileSync(output) : undefined;
  await gallery?.present({ name: basename(names[0]), picture: first, anim });
}
