import { basename, extname } from 'node:path';
import type { Framebuffer } from '../picture/framebuffer';
import type { LineRange } from '../picture/line-range';
import { stripOf } from '../picture/strip';
import type { Notify } from '../runtime/errors';
import { seenPicture } from '../screen/scan-out';
import type { Screen } from '../screen/screen';
import { encodeAdf } from './adf/encode';
import type { FileFormat } from './file-format';
import { encodeIlbm } from './ilbm/encode';
import { wrapMacBinary } from './mac-binary';
import { encodePartHeader, encodePartLines, type PartRecord } from './part';
import { encodePict } from './pict/encode';
import { encodePng } from './png';
import { encodePpm } from './ppm';
import { encodeRaw, type OutputFile, type RawOptions } from './raw/encode';
import { encodeTmpHeader, encodeTmpLines } from './tmp';

export interface EncodeOptions {
  /** The name of what it was made from, for the file to record. */
  source?: string;
  /** For an ILBM. Default: true. */
  compress?: boolean;
  /** Wraps a PICT. */
  macbinary?: boolean;
  /** For raw bitplanes. */
  layout?: RawOptions['layout'];
  rawPalette?: RawOptions['palette'];
  /** `none` keeps a Mac screen's stored values in a PNG or PPM. */
  gamma?: 'mac' | 'none';
  notify?: Notify;
}

export interface FileTarget extends EncodeOptions {
  path: string;
  format: FileFormat;
}

/** The files that hold a screen. */
export function encodeScreenFiles(screen: Screen, target: FileTarget): OutputFile[] {
  const { path, format, source, compress, notify } = target;
  if (format === 'ilbm') return [{ path, bytes: encodeIlbm(screen, { source, compress }) }];
  if (format === 'adf') return [{ path, bytes: encodeAdf(screen, { source, notify }) }];
  if (format === 'pict') {
    const pict = encodePict(screen, { source });
    return [
      { path, bytes: target.macbinary ? wrapMacBinary(pict, basename(path).replace(/\.bin$/i, '')) : pict },
    ];
  }
  if (format === 'raw') {
    const extension = extname(path).toLowerCase();
    const form = extension === '.raw' ? 'binary' : extension === '.c' ? 'c' : 'asm';
    return encodeRaw(screen, { path, source, layout: target.layout, palette: target.rawPalette, form });
  }
  return encodePictureFiles({ picture: seenPicture(screen, target) }, target);
}

/** A picture as it was traced. `lines` default to all, and a .part file needs the `record`. */
export interface Unfolded {
  picture: Framebuffer;
  lines?: readonly LineRange[];
  record?: PartRecord;
}

/** The file that holds a picture as it is: a PNG, a PPM or a strip. */
export function encodePictureFiles(
  { picture, lines = [{ first: 0, end: picture.height }], record }: Unfolded,
  { path, format, source }: FileTarget,
): OutputFile[] {
  if (format === 'png') return [{ path, bytes: encodePng(picture, { source }) }];
  if (format === 'ppm') return [{ path, bytes: encodePpm(picture) }];
  const strips = lines.map((range) => stripOf(picture, range));
  const pieces =
    format === 'part' && record
      ? [encodePartHeader(record), ...strips.map(encodePartLines)]
      : [encodeTmpHeader(picture), ...strips.map(encodeTmpLines)];
  return [{ path, bytes: Buffer.concat(pieces) }];
}
