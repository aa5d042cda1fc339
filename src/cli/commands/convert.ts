import { basename } from 'node:path';
import { detectPictureFormat } from '../../formats/detect';
import { fitPalette } from '../../quantize/quantize';
import { prestartThreads } from '../../render/workers';
import { OptionError } from '../../runtime/errors';
import { findInput, type InputFile, readInput } from '../input/file';
import { ALL_EXTENSIONS, kindOf } from '../input/kind';
import { reportFailure } from '../messages';
import type { Options } from '../options/options';
import type { Destination } from '../output/encode';
import { OutputFiles } from '../output/files';
import { filtered, finish, type Prepared } from '../output/finish';
import { outputFormat } from '../output/format';
import { readPicture } from '../sources/picture';
import { traceScene } from '../sources/scene';
import type { Source } from '../sources/source';
import { showIfWanted } from '../window';
import { prepareMerge } from './merge';
import { showFile } from './show';

/** Traces or converts each input, saves it, and shows it. One bad input does not stop the others. */
export async function convert(names: string[], options: Options): Promise<void> {
  if (names.length > 1 && options.output !== undefined) {
    throw new OptionError(
      "-o names one output: for several inputs use --out-dir, or 'retroray merge' to join strips",
    );
  }
  outputFormat(options);
  const paths = await eachThatWorks(names, async (name) => findInput(name, ALL_EXTENSIONS));
  const outputs = new OutputFiles(paths);
  const save = async (prepared: Prepared): Promise<void> => {
    const picture = await finish(prepared, outputs);
    await showIfWanted(
      picture,
      prepared.destination.output,
      names.length > 1 ? { show: false, ...options } : options,
    );
  };

  if (options.sharedPalette) {
    const all = await eachThatWorks(paths, async (path) => prepare(await readInput(path), options, outputs));
    await eachThatWorks(withSharedPalette(all, options), save);
    return;
  }
  await eachThatWorks(paths, async (path) => {
    const input = await readInput(path);
    if (isOnlyToBeShown(input, options)) await showFile(input, options);
    else await save(await prepare(input, options, outputs));
  });
}

async function eachThatWorks<Item, Result>(
  items: Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) await work(item).then((result) => results.push(result), reportFailure);
  return results;
}

/** A retro picture with no option but the window's has nothing to be converted to. */
function isOnlyToBeShown(
  { bytes, path }: InputFile,
  { show, windowed, compress, ...others }: Options,
): boolean {
  const isRetro = ['ILBM', 'PICT'].includes(detectPictureFormat(bytes, path) ?? '');
  return isRetro && show !== false && compress !== false && Object.keys(others).length === 0;
}

async function prepare(input: InputFile, options: Options, outputs: OutputFiles): Promise<Prepared> {
  const kind = kindOf(input);
  if (kind.kind === 'strip') return prepareMerge([input], options, outputs);
  if (kind.kind === 'scene') prestartThreads(options.threads);

  const sourceName = input.isStandardInput ? undefined : basename(input.path);
  const format = outputFormat(options);
  const destination: Destination = {
    format,
    sourceName,
    output: await outputs.choose(input.path, sourceName, options),
  };
  const source: Source =
    kind.kind === 'scene'
      ? await traceScene(input, kind.language, options, destination)
      : await readPicture(input, options, format);
  return { source, destination, options };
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
