import { extname } from 'node:path';
import { checkOneJob, decodePart, decodeTmp, isPart, type PartRecord } from '../../api/formats';
import { ownPixelAspect } from '../../api/scenes';
import { averageLinePairs, describeLines, joinStrips, linesWhere, type Strip } from '../../api/screens';
import { FormatError, type Framebuffer, type Mode, OptionError, type Size } from '../../index';
import type { InputFile } from '../input/file';
import { concerning, say, sayAbout } from '../messages';
import { chooseColors } from '../options/color-choice';
import type { Options } from '../options/options';
import { withRecordedOptions } from '../options/recorded';
import { amigaModeFor, chooseMode, machineOf } from '../options/screen-choice';
import { type OutputFormat, outputFormat } from '../output/format';
import { type Placed, placeModernPicture, placeRetroPicture } from './picture';
import type { Source } from './source';

export interface StripFile {
  path: string;
  strip: Strip;
  /** A .tmp file has none. */
  record?: PartRecord;
}

export function decodeStripFile({ path, bytes }: InputFile): Promise<StripFile> {
  const notify = sayAbout(path);
  return concerning(path, () =>
    isPart(bytes) || extname(path).toLowerCase() === '.part'
      ? { path, ...decodePart(bytes, notify) }
      : { path, strip: decodeTmp(bytes, notify) },
  );
}

/** What traced the strips, if any of them says. All must be of one picture. */
export function commonRecord(files: readonly StripFile[]): PartRecord | undefined {
  const sizeOf = ({ strip }: StripFile): string => `${strip.width}x${strip.height}`;
  for (const file of files) {
    if (sizeOf(file) !== sizeOf(files[0])) {
      throw new FormatError(
        `${file.path} is of a ${sizeOf(file)} picture, but ${files[0].path} of a ${sizeOf(files[0])} one`,
      );
    }
  }
  const parts = files.flatMap(({ path, record }) => (record ? [{ path, record }] : []));
  checkOneJob(parts);
  return parts.at(0)?.record;
}

/** Joins strips as RAY2 did: the earliest file that has a line supplies it. */
export async function mergeStrips(
  files: readonly StripFile[],
  options: Options,
  format: OutputFormat,
): Promise<Source> {
  const record = options.ownRecord ?? commonRecord(files);
  if (format === 'part' && files.some((file) => !file.record)) {
    throw new OptionError('a .part file holds full precision, which a .tmp file cannot supply');
  }
  const { picture, missing } = joinStrips(files.map(({ strip }) => strip));
  if (missing.length > 0) say(`missing from every file, and left black: ${describeLines(missing)}`);
  const lines = linesWhere({ first: 0, end: picture.height }, (y) =>
    files.some(({ strip }) => strip.lines.has(y)),
  );
  if (format === 'part' || format === 'tmp') return { picture, lines, record, readMs: 0 };

  const placed = placeTraced(files[0].path, picture, record, options, format);
  return { ...placed, colors: await chooseColors(options, format, placed.mode), readMs: 0 };
}

/** Fits what was traced for one output to another. */
export function placeTraced(
  path: string,
  picture: Framebuffer,
  record: PartRecord | undefined,
  options: Options,
  format: OutputFormat,
): Placed {
  const hasSquarePixels = record?.extension && record.trace.pixelAspect === undefined;
  if (hasSquarePixels) return placeModernPicture(path, picture, options, format);
  const ownMode = tracedMode(picture, record);
  const dropsLace =
    options.lace === false && ownMode.machine === 'amiga' && ownMode.laced && !options.size && !options.fit;
  return dropsLace
    ? placeRetroPicture(path, averageLinePairs(picture), { ...ownMode, laced: false }, options, format)
    : placeRetroPicture(path, picture, ownMode, options, format);
}

/** The mode that a strip was traced for. */
export function tracedMode(size: Size, record?: PartRecord): Mode {
  if (!record) return amigaModeFor(size, ownPixelAspect(size));
  const recorded = withRecordedOptions({}, record);
  const wasSized = record.options.some((option) => option.startsWith('--size'));
  const machine = machineOf(recorded, outputFormat({ format: record.extension ?? '.part' }));
  return chooseMode(recorded, machine, wasSized ? size : undefined);
}
