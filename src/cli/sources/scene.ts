import { linesOfShard } from '../../api/farm';
import type { SceneLanguage } from '../../api/scenes';
import { describeLines, joinStrips, type LineRange, linesWhere, stripOf } from '../../api/screens';
import type { Window } from '../../api/window';
import { OptionError, render, type Scene } from '../../index';
import type { InputFile } from '../input/file';
import { say } from '../messages';
import type { Options } from '../options/options';
import { Checkpoint } from '../output/checkpoint';
import type { OutputFormat } from '../output/format';
import { withProgress } from '../progress';
import type { Round } from '../watch';
import { renderOptionsOf, SceneJob } from './scene-job';
import type { Source } from './source';

/** Reads a scene and traces it for the screen that the options ask for. */
export async function traceScene(
  input: InputFile,
  language: SceneLanguage,
  options: Options,
  { output, format }: { output: string; format: OutputFormat },
  window?: Window,
  round?: Round,
): Promise<Source> {
  const start = performance.now();
  const job = new SceneJob(input, language, options, format, round);
  const colors = await job.colors();
  const { scene, record } = await job.readStill();
  await job.refuseToOverwrite([output, options.screenshot]);
  const readMs = performance.now() - start;

  const whole = { first: 0, end: scene.size.height };
  const wanted = options.shard ? linesOfShard(whole, options.shard) : [wantedLines(scene, options, format)];
  const { resume, shard } = options;
  const checkpoint = await Checkpoint.open({ output, format, size: scene.size, record, resume, shard });
  const isResumed = (y: number): boolean => checkpoint.resumed.some(({ lines }) => lines.has(y));
  window?.startPicture(scene.size, job.mode, checkpoint.resumed);
  const rendering = await withProgress('tracing', (showProgress) =>
    render(scene, {
      ...renderOptionsOf(options),
      lines: wanted.flatMap((lines) => linesWhere(lines, (y) => !isResumed(y))),
      signal: round?.signal,
      onLines: (lines, picture) => checkpoint.add(stripOf(picture, lines)),
      onProgress: (share, picture) => {
        checkpoint.flush();
        showProgress(share);
        window?.updatePicture(picture);
      },
    }),
  ).catch((error: unknown) => {
    // The lines of a scene that has since been changed are of no more use.
    if (round?.signal.aborted) checkpoint.remove();
    throw error;
  });

  const { picture } = joinStrips([...checkpoint.resumed, stripOf(rendering.picture, whole)]);
  return {
    picture,
    mode: job.mode,
    colors,
    lines: linesWhere(whole, (y) => wanted.some(({ first, end }) => y >= first && y < end) || isResumed(y)),
    record: format === 'part' ? record() : undefined,
    rendering,
    readMs,
    cleanUp: () => checkpoint.remove(),
  };
}

function wantedLines({ size, strip }: Scene, options: Options, format: OutputFormat): LineRange {
  const isStripFormat = format === 'tmp' || format === 'part';
  const wanted = options.lines ?? (isStripFormat ? strip : undefined) ?? { first: 0, end: size.height };
  if (wanted.first >= size.height) {
    throw new OptionError(
      `the picture has lines 0-${size.height - 1}, so ${describeLines([wanted])} need a taller --size`,
    );
  }
  const lines = { first: wanted.first, end: Math.min(wanted.end, size.height) };
  if (!isStripFormat && lines.end - lines.first < size.height) {
    say(`all but ${describeLines([lines])} will be black; a strip to merge is saved as .part or .tmp`);
  }
  return lines;
}
