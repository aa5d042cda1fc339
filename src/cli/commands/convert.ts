import { extname } from 'node:path';
import { detectPictureFormat, FILE_FORMATS, isFramePart } from '../../api/formats';
import { prestartThreads, warmUpTracer } from '../../api/scenes';
import { threadCount } from '../../api/system';
import { OptionError } from '../../index';
import { findInputs, type InputFile, readInput, STANDARD_INPUT } from '../input/file';
import { ALL_EXTENSIONS, isAnimationName, kindOf } from '../input/kind';
import { eachThatWorks } from '../messages';
import type { Options } from '../options/options';
import { withShardOutput } from '../options/shard-choice';
import { VIEWING_OPTIONS } from '../options/window-group';
import type { Batch } from '../output/batch';
import { OutputFiles } from '../output/files';
import { finish, type Prepared } from '../output/finish';
import { outputFormat, wantsFrames, withFrameNumbered } from '../output/format';
import { withSharedPalette } from '../output/shared-palette';
import { reserveScreenshot } from '../screenshot';
import { readPicture } from '../sources/picture';
import { traceScene } from '../sources/scene';
import type { Source } from '../sources/source';
import { type Round, WatchedOutputs, watch } from '../watch';
import { Gallery, wantsWindow } from '../window';

const SLOW_TO_READ_BYTES = 100_000;

/** What the inputs of one command share. */
interface Job {
  options: Options;
  outputs: OutputFiles;
  gallery: Gallery;
  isShown: boolean;
  batch?: Batch;
}

/** Traces or converts each input, saves it, and shows it. One bad input does not stop the others. */
export async function convert(names: string[], given: Options): Promise<void> {
  if (given.explore) return (await import('./explore')).exploreScene(names, given);
  const options = withFrameNumbered(given);
  const isFilm = wantsFrames(options);
  if (names.length > 1 && options.output !== undefined && !isFilm) {
    throw new OptionError(
      "-o names one output: for several inputs use --out-dir, or 'retroray merge' to join strips",
    );
  }
  if (options.watch && (names.length > 1 || names[0] === STANDARD_INPUT)) {
    throw new OptionError('--watch takes one input, which must be a file');
  }
  outputFormat(options);
  const paths = (
    await eachThatWorks(names, async (name) => findInputs(name, ALL_EXTENSIONS, adviceOn(name, names)))
  ).flat();
  if (paths.length > 1 && options.output !== undefined && !isFilm)
    throw new OptionError(
      '-o names one still: for numbered pictures use an .anim, a numbered name or --out-dir',
    );
  // Scenes and ANIMs are animations each, unless one output is named for them all.
  const isOneFilm = isFilm && (options.output !== undefined || paths.every((path) => !isAnimationName(path)));
  // With a frame left out, the animation would be wrong.
  if (paths.length === 0 || (isOneFilm && process.exitCode)) return;
  const outputs = new OutputFiles(paths);
  const count = isOneFilm ? 1 : paths.length;
  await reserveScreenshot(count, options, outputs);
  const isShown = count > 1 ? Boolean(options.show) : wantsWindow(options);

  await Gallery.during(options, async (gallery) => {
    const threads = threadCount(options.threads);
    // A scene uses every core by itself.
    const isBatch = count > 1 && threads > 1 && !isShown && !paths.some(isAnimationName);
    const batch = isBatch ? new (await import('../output/batch')).Batch(threads, outputs) : undefined;
    const job = { options, outputs, gallery, isShown, batch };
    if (isOneFilm && paths.length > 1) return convertFrames(paths, job);
    if (options.watch) return eachThatWorks(paths, (path) => keepConverting(path, job));
    if (isFilm || !options.sharedPalette) await eachThatWorks(paths, (path) => convertFile(path, job));
    else await convertWithOnePalette(paths, job);
    return batch?.finish();
  });
}

/** What a name that leads to no file may have been meant as. */
function adviceOn(name: string, names: string[]): string | undefined {
  if (name === names[0])
    return /^[a-z]+$/.test(name) ? ", or command; 'retroray --help' lists those" : undefined;
  return name === names.at(-1) && FILE_FORMATS.has(extname(name).toLowerCase())
    ? '; an output is named with -o'
    : undefined;
}

async function convertWithOnePalette(paths: string[], job: Job): Promise<void> {
  const all = await eachThatWorks(paths, async (path) => prepare(await readInput(path), job));
  await eachThatWorks(withSharedPalette(all, job.options), (prepared) => save(prepared, job));
}

async function keepConverting(path: string, job: Job): Promise<void> {
  const { palette } = job.options;
  const chosen = new Map<string, string>();
  await watch(job.gallery, async (round) => {
    round.onFile(path);
    if (palette !== undefined) round.onFile(palette);
    const outputs = new WatchedOutputs(path, chosen);
    await reserveScreenshot(1, job.options, outputs);
    await convertFile(path, { ...job, outputs }, round);
  });
}

async function convertFile(path: string, job: Job, round?: Round): Promise<void> {
  if (wantsFrames(job.options) || isFramePart(path)) return convertFrames([path], job, round);
  const input = await readInput(path);
  if (!isOnlyToBeShown(input, job.options)) return save(await prepare(input, job, round), job);
  await (await import('./show')).showFile(async () => input, job.options, job.outputs, job.gallery);
}

async function convertFrames(
  paths: string[],
  { options, outputs, gallery, isShown }: Job,
  round?: Round,
): Promise<void> {
  const { animate } = await import('./animate');
  await animate(paths, options, outputs, isShown ? gallery : undefined, round);
}

/** A retro picture with no option but the window's has nothing to be converted to. */
function isOnlyToBeShown(
  { bytes, path }: InputFile,
  { compress, loop, pictureArguments, ...options }: Options,
): boolean {
  const isRetro = ['ILBM', 'ANIM', 'PICT'].includes(detectPictureFormat(bytes, path) ?? '');
  const isSeen = options.show !== false || options.screenshot !== undefined;
  return (
    isRetro &&
    isSeen &&
    compress !== false &&
    loop !== false &&
    Object.keys(options).every((name) => VIEWING_OPTIONS.includes(name))
  );
}

async function prepare(input: InputFile, job: Job, round?: Round): Promise<Prepared> {
  const { outputs } = job;
  const options = withShardOutput(job.options, input.path);
  const kind = kindOf(input);
  if (kind.kind === 'strip') return (await import('./merge')).prepareMerge([input], options, outputs);
  const window = job.isShown ? await job.gallery.expect(input.path) : undefined;
  if (kind.kind === 'scene') {
    const { warmUp } = kind.language;
    prestartThreads(options.threads);
    if (warmUp || input.bytes.length > SLOW_TO_READ_BYTES) warmUpTracer(warmUp);
  }

  const format = outputFormat(options);
  const output = await outputs.choose(input.path, input.name, options);
  const destination = { format, sourceName: input.name, output };
  const source: Source =
    kind.kind === 'scene'
      ? await traceScene(input, kind.language, options, destination, window, round)
      : await readPicture(input, options, format);
  return { source, destination, options };
}

function save(prepared: Prepared, { outputs, gallery, isShown, batch }: Job): Promise<void> {
  return batch ? batch.add(prepared) : finish(prepared, outputs, isShown ? gallery : undefined);
}
