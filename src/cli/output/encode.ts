import { basename, extname } from 'node:path';
import { encodeAdf } from '../../formats/adf/encode';
import { encodeIlbm } from '../../formats/ilbm/encode';
import { wrapMacBinary } from '../../formats/mac-binary';
import { encodePartHeader, encodePartLines } from '../../formats/part';
import { encodePict } from '../../formats/pict/encode';
import { encodePng } from '../../formats/png';
import { encodePpm } from '../../formats/ppm';
import { encodeRaw, type OutputFile } from '../../formats/raw/encode';
import { encodeTmpHeader, encodeTmpLines } from '../../formats/tmp';
import { stripOf } from '../../picture/strip';
import type { Screen } from '../../screen/screen';
import { sayAbout } from '../messages';
import type { Options } from '../options/options';
import { seenPicture } from '../sources/picture';
import type { Source } from '../sources/source';
import type { OutputFormat } from './format';

export interface Destination {
  output: string;
  format: OutputFormat;
  /** The input's file name, for the output to record. */
  sourceName?: string;
}

/** The files that hold a screen. */
export function encodeScreen(screen: Screen, destination: Destination, options: Options): OutputFile[] {
  const { output: path, format, sourceName: source } = destination;
  if (format === 'ilbm') return [{ path, bytes: encodeIlbm(screen, { source, compress: options.compress }) }];
  if (format === 'adf') return [{ path, bytes: encodeAdf(screen, { source, notify: sayAbout(path) }) }];
  if (format === 'pict') {
    const pict = encodePict(screen, { source });
    return [
      { path, bytes: options.macbinary ? wrapMacBinary(pict, basename(path).replace(/\.bin$/i, '')) : pict },
    ];
  }
  if (format === 'raw') {
    const extension = extname(path).toLowerCase();
    const form = extension === '.raw' ? 'binary' : extension === '.c' ? 'c' : 'asm';
    return encodeRaw(screen, { path, layout: options.layout, palette: options.rawPalette, form });
  }
  return encodeUnfolded({ picture: seenPicture(screen, options) }, destination);
}

/** The file that holds a picture as it is: a PNG, a PPM or a strip. */
export function encodeUnfolded(
  {
    picture,
    lines = [{ first: 0, end: picture.height }],
    record,
  }: Pick<Source, 'picture' | 'lines' | 'record'>,
  { output: path, format, sourceName }: Destination,
): OutputFile[] {
  if (format === 'png') return [{ path, bytes: encodePng(picture, { source: sourceName }) }];
  if (format === 'ppm') return [{ path, bytes: encodePpm(picture) }];
  const strips = lines.map((range) => stripOf(picture, range));
  const pieces =
    format === 'part' && record
      ? [encodePartHeader(record), ...strips.map(encodePartLines)]
      : [encodeTmpHeader(picture), ...strips.map(encodeTmpLines)];
  return [{ path, bytes: Buffer.concat(pieces) }];
}
