import { basename } from 'node:path';
import { detectPictureFormat } from '../../formats/detect';
import { fitPalette } from '../../quantize/quantize';
import { warmUpTracer } from '../../render/warm-up';
import { prestartThreads } from '../../render/workers';
import { OptionError } from '../../runtime/errors';
import { findInput, type InputFile, readInput, STANDARD_INPUT } from '../input/file';
import { ALL_EXTENSIONS, kindOf } from '../input/kind';
import { eachThatWorks } from '../messages';
import type { Options } from '../options/options';
import { VIEWING_OPTIONS } from '../options/window-group';
import type { Destination } from '../output/encode';
import { OutputFiles } from '../output/files';
import { filtered, finish, type Prepared } from '../output/finish';
import { outputFormat } from '../output/format';
import { reserveScreenshot } from '../screenshot';
import { readPicture } from '../sources/picture';
import { traceScene } from '../sources/scene';
import type { Source } from '../sources/source';
import { type Round, WatchedOutputs, watch } from '../watch';
import { Gallery, wantsWindow } from '../window';
import { prepareMerge } from './merge';
import { showFile } from './show';

const SLOW_TO_READ_BYTES = 100_000;

/** What the inputs of one command share. */
interface Job {
  options: Options;
  outputs: OutputFiles;
  gallery: Gallery;
  isShown: boolean;
}

/** Traces or converts each input, saves it, and shows it. One bad input does not stop the others. */
export async function convert(names: string[], options: Options): Promise<void> {
  if (names.length > 1 && options.output !== undefined) {
    throw new OptionError(
      "-o names one output: for several inputs use --out-dir, or 'retroray merge' to join strips",
    );
  }
  if (options.watch && (names.length > 1 || names[0] === STANDARD_INPUT)) {
    throw new OptionError('--watch takes one input, which must be a file');
  }
  outputFormat(options);
  const paths = await eachThatWorks(names, async (name) => findInput(name, ALL_EXTENSIONS));
  const outputs = new OutputFiles(paths);
  await reserveScreenshot(names.length, options, outputs);
  const isShown = names.length > 1 ? Boolean(options.show) : wantsWindow(options);

  await Gallery.during(options, async (gallery) => {
    const job = { options, outputs, gallery, isShown };
    if (options.watch) return eachThatWorks(paths, (path) => keepConverting(path, job));
    if (!options.sharedPalette) return eachThatWorks(paths, (path) => convertFile(path, job));
    const all = await eachThatWorks(paths, async (path) => prepare(await readInput(path), job));
    return eachThatWorks(withSharedPalette(all, options), (prepared) => save(prepared, job));
  });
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
  const input = await readInput(path);
  if (!isOnlyToBeShown(input, job.options)) return save(await prepare(input, job, round), job);
  await showFile(async () => input, job.options, job.outputs, job.gallery);
}

/** A retro picture with no option but the window's has nothing to be converted to. */
function isOnlyToBeShown(
  { bytes, path }: InputFile,
  { compress, pictureArguments, ...options }: Options,
): boolean {
  const isRetro = ['ILBM', 'PICT'].includes(detectPictureFormat(bytes, path) ?? '');
  const isSeen = options.show !== false || options.screenshot !== undefined;
  return (
    isRetro &&
    isSeen &&
    compress !== false &&
    Object.keys(options).every((name) => VIEWING_OPTIONS.includes(name))
  );
}

async function prepare(input: InputFile, job: Job, round?: Round): Promise<Prepared> {
  const { options, outputs } = job;
  const kind = kindOf(input);
  if (kind.kind === 'strip') return prepareMerge([input], options, outputs);
  const window = job.isShown ? await job.gallery.expect(input.path) : undefined;
  if (kind.kind === 'scene') prestartThreads(options.threads);
  if (kind.kind === 'scene' && input.bytes.length > SLOW_TO_READ_BYTES) warmUpTracer();

  const sourceName = input.isStandardInput ? undefined : basename(input.path);
  const format = outputFormat(options);
  const destination: Destination = {
    format,
    sourceName,
    output: await outputs.choose(input.path, sourceName, options),
  };
  const source: Source =
    kind.kind === 'scene'
      ? await traceScene(input, kind.language, options, destination, window, round)
      : await readPicture(input, options, format);
  return { source, destination, options };
}

function save(prepared: Prepared, { outputs, gallery, isShown }: Job): Promise<void> {
  return finish(prepared, outputs, isShown ? gallery : undefined);
}

function withSharedPalette(all: Prepared[], options: Options): Prepared[] {
  if (all.length === 0) return all;
  const colors = all[0].source.colors;
  if (!colors || colors.colors.kind === 'direct')
    throw new OptionError('--shared-palette needs a mode with a palette');
  // Registers that suit the oldest chips among the screens suit them all.
  const registerBits = all.some(({ source }) => source.colors?.registerBits === 4) ? 4 : colors.registerBits;
  const palette = fitPalette(
    all.map(({ source }) => filtered(source.picture, options)),
    { ...colors, registerBits },
  );
  return all.map(({ source, ...rest }) => ({
    ...rest,
    source: { ...source, colors: source.colors && { ...source.colors, registerBits, palette } },
  }));
}
