import { hasTag } from './byte-reader';
import { isForm } from './iff';
import { locatePict } from './pict/locate';

export const PICTURE_FORMATS = [
  'ILBM',
  'ANIM',
  'PICT',
  'PNG',
  'JPEG',
  'WebP',
  'GIF',
  'TGA',
  'PBM',
  'PGM',
  'PPM',
] as const;

export type PictureFormat = (typeof PICTURE_FORMATS)[number];

export const PNG_SIGNATURE = '\x89PNG\r\n\x1a\n';

const NETPBM_FORMATS = ['PBM', 'PGM', 'PPM'] as const;
/** Mapped, true colour and grey; 8 more if run-length encoded. */
const TGA_TYPES = [1, 2, 3, 9, 10, 11];
const TGA_DEPTHS = [8, 15, 16, 24, 32];

/** Goes by content, since Amiga and Mac files often have no extension. A TGA's name counts too, as it has no signature. */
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
  if (locatePict(file)) return 'PICT';
  return hasTgaHeader(file) ? 'TGA' : undefined;
}

function hasTgaHeader(file: Uint8Array): boolean {
  const [hasMap, type] = file.subarray(1, 3);
  const [widthLow, widthHigh, heightLow, heightHigh, bits] = file.subarray(12, 17);
  const isKnownType = TGA_TYPES.includes(type) && (hasMap === 1 || (hasMap === 0 && type % 8 !== 1));
  return isKnownType && TGA_DEPTHS.includes(bits) && widthLow + widthHigh > 0 && heightLow + heightHigh > 0;
}
