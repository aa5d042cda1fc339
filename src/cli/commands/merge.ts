import { basename } from 'node:path';
import { withoutShard } from '../../api/farm';
import { isFramePart } from '../../api/formats';
import { OptionError } from '../../index';
import { findInput, type InputFile, readInput } from '../input/file';
import { STRIP_EXTENSIONS } from '../input/kind';
import type { Options } from '../options/options';
import { COLOR_MODES } from '../options/picture-group';
import { withRecordedOptions } from '../options/recorded';
import { OutputFiles } from '../output/files';
import { finish, type Prepared } from '../output/finish';
import { outputFormat } from '../output/format';
import { reserveScreenshot } from '../screenshot';
import { commonRecord, decodeStripFile, mergeStrips } from '../sources/strips';
import { Gallery, wantsWindow } from '../window';

/** RAY2's switches for compression, HAM and interlace. */
export interface Ray2Switches {
  c?: '0' | '1';
  h?: '0' | '1';
  l?: '0' | '1';
}

/** DBW_Render's RAY2. */
export async function merge(names: string[], given: Options & Ray2Switches): Promise<void> {
  const paths = names.map((name) => findInput(name, STRIP_EXTENSIONS));
  const outputs = new OutputFiles(paths);
  await reserveScreenshot(1, given, outputs);
  await mergeParts(paths, withRay2Switches(given), outputs, wantsWindow(given));
}

export async function mergeParts(
  paths: string[],
  options: Options,
  outputs: OutputFiles,
  isShown: boolean,
): Promise<void> {
  await Gallery.during(options, async (gallery) => {
    const shown = isShown ? gallery : undefined;
    if (isFramePart(paths[0])) return (await import('./animate')).animate(paths, options, outputs, shown);
    const inputs = await Promise.all(paths.map(readInput));
    await finish(await prepareMerge(inputs, options, outputs), outputs, shown);
  });
}

export async function prepareMerge(
  inputs: InputFile[],
  given: Options,
  outputs: OutputFiles,
): Promise<Prepared> {
  const files = await Promise.all(inputs.map(decodeStripFile));
  const record = given.ownRecord ?? commonRecord(files);
  const options = record ? withRecordedOptions(given, record) : given;
  const format = outputFormat(options, true);
  if (format === 'anim') throw new OptionError('these are strips of one still, and an ANIM holds frames');
  const sourceName = record?.source ?? basename(inputs[0].path);
  const output = await outputs.choose(withoutShard(inputs[0].path), sourceName, options);
  return {
    source: await mergeStrips(files, options, format),
    destination: { format, sourceName, output },
    options,
  };
}

function withRay2Switches({ c, h, l, ...options }: Options & Ray2Switches): Options {
  const colorMode = [...COLOR_MODES, 'palette'].find((mode) => mode in options);
  if (h === '1' && !colorMode) options.ham = true;
  if (h === '0' && !colorMode) options.colors = 32;
  if (h !== undefined && colorMode && /ham|pchg/.test(colorMode) !== (h === '1')) {
    throw new OptionError(`-h ${h} cannot be used with --${colorMode}`);
  }
  if (l !== undefined && options.lace === (l === '0'))
    throw new OptionError(`-l ${l} contradicts --lace or --no-lace`);
  // RAY2's -l 1 was its default, so it leaves a 200-line picture unlaced.
  if (l === '0') options.lace = false;
  if (c === '0') options.compress = false;
  return options;
}
