import type { Framebuffer } from '../picture/framebuffer';
import { flatten, type Rgb } from '../picture/rgba';
import { FormatError, type Notify } from '../runtime/errors';
import type { Screen } from '../screen/screen';
import { detectPictureFormat } from './detect';

export interface DecodeOptions {
  /** Needed only to recognise a TGA file. */
  fileName?: string;
  notify?: Notify;
  /** What shows through transparent pixels; black if left out. */
  background?: Rgb;
}

/** ILBM and PICT give what the hardware holds; other formats give sRGB pixels. */
export type DecodedPicture = { format: string; screen: Screen } | { format: string; picture: Framebuffer };

/** Reads a picture of any format that `detectPictureFormat` knows, loading only that format's code. */
export async function decodePicture(file: Uint8Array, options: DecodeOptions = {}): Promise<DecodedPicture> {
  const format = detectPictureFormat(file, options.fileName);
  if (format === undefined) throw new FormatError('not a picture in a format that retroray reads');
  if (format === 'ILBM') {
    const { decodeIlbm } = await import('./ilbm/decode');
    return { format, screen: decodeIlbm(file, options.notify).screen };
  }
  const { decode } = await import('./rgba/png');
  return { format, picture: flatten(decode(file), options.background) };
}
