import { basename } from 'node:path';
import { prestartThreads } from '../../api/scenes';
import { openWindow } from '../../api/window';
import { OptionError, render } from '../../index';
import { explore } from '../explore';
import { findInputs, readInput } from '../input/file';
import { ALL_EXTENSIONS, kindOf } from '../input/kind';
import { say } from '../messages';
import type { Options } from '../options/options';
import { OutputFiles } from '../output/files';
import { finish } from '../output/finish';
import { outputFormat, wantsFrames } from '../output/format';
import { withProgress } from '../progress';
import { reserveScreenshot } from '../screenshot';
import { renderOptionsOf, SceneJob } from '../sources/scene-job';

/** Lets the user move round a scene, and then saves the last view if a file was named for it. */
export async function exploreScene(names: string[], options: Options): Promise<void> {
  const format = outputFormat(options);
  if (wantsFrames(options) || format === 'part' || options.show === false)
    throw new OptionError('--explore shows one whole picture in the window, and makes no animation or part');
  const paths = names.flatMap((name) => findInputs(name, ALL_EXTENSIONS));
  const input = await readInput(paths[0]);
  const kind = kindOf(input);
  if (paths.length > 1 || kind.kind !== 'scene') throw new OptionError('--explore takes one scene or model');

  const outputs = new OutputFiles(paths);
  await reserveScreenshot(1, options, outputs);
  const isSaved = [options.output, options.outDir, options.screenshot].some((name) => name !== undefined);
  const output = isSaved ? await outputs.choose(input.path, input.name, options) : undefined;

  prestartThreads(options.threads);
  const job = new SceneJob(input, kind.language, options, format);
  const colors = await job.colors();
  const { scene } = await job.readStill();
  await job.refuseToOverwrite([output, options.screenshot]);

  const window = await openWindow(options, { notify: say });
  const exploration = { name: basename(input.path), scene, mode: job.mode, colors };
  const last = await explore(exploration, options, window).finally(() => window.close());
  if (output === undefined) return;

  const rendering = await withProgress('tracing', (onProgress) =>
    render(last.scene, { ...renderOptionsOf(options), lightScale: last.lightScale, onProgress }),
  );
  const source = { picture: rendering.picture, mode: job.mode, colors, rendering, readMs: 0 };
  await finish({ source, destination: { format, sourceName: input.name, output }, options }, outputs);
}
