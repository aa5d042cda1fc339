import { hasTag } from './byte-reader';
import { isForm } from './iff';
import { locatePict } from './pict/locate';

export type PictureFormat =
  'ILBM' | 'ANIM' | 'PICT' | 'PNG' | 'JPEG' | 'WebP' | 'GIF' | 'PBM' | 'PGM' | 'PPM' | 'TGA';

export const PNG_SIGNATURE = '\x89PNG\r\n\x1a\n';

const NETPBM_FORMATS = ['PBM', 'PGM', 'PPM'] as const;

/** Goes by content, since Amiga and Mac files often have no extension. Only TGA, which has no signature, needs one. */
export function detectPictureFormat(file: Uint8Array, fileName = ''): PictureFormat | undefined {
  if (isForm(file, 'ILBM') || isForm(file, 'PBM ')) return 'ILBM';
  if (isForm(file, 'ANIM')) return 'ANIM';
  if (hasTag(file, 0, PNG_SIGNATURE)) return 'PNG';
  if (hasTag(file, 0, '\xff\xd8\xff')) return 'JPEG';
  if (hasTag(file, 0, 'RIFF') && hasTag(file, 8, 'WEBP')) return 'WebP';
  if (hasTag(file, 0, 'GIF87a') || hasTag(file, 0, 'GIF89a')) return 'GIF';
  const netpbm = /^P([1-6])(?:#|\s+[#\d])/.exec(String.fromCharCode(...file.subarray(0, 64)));
  if (netpbm) return NETPBM_FORMATS[(Number(netpbm[1]) - 1) % 3];
  if (/\.tga$/i.test(fileName)) return 'TGA';
  return locatePict(file) ? 'PICT' : undefined;
}
