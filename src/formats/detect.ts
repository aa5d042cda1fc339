import { hasTag } from './byte-reader';
import { isForm } from './iff';

export type PictureFormat = 'ILBM' | 'PNG';

export const PNG_SIGNATURE = '\x89PNG\r\n\x1a\n';

/** Goes by content, since Amiga and Mac files often have no extension. Only TGA, which has no signature, needs one. */
export function detectPictureFormat(file: Uint8Array, _fileName = ''): PictureFormat | undefined {
  if (isForm(file, 'ILBM') || isForm(file, 'PBM ')) return 'ILBM';
  if (hasTag(file, 0, PNG_SIGNATURE)) return 'PNG';
  return undefined;
}
