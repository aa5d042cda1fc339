import createLibWebp from '@jsquash/webp/codec/dec/webp_dec.js';
import type { RgbaPicture } from '../../picture/rgba';
import { FormatError } from '../../runtime/errors';
import { bundledCodec, checkHeader, decodeWithLibrary } from './library';

export function decodeWebp(file: Uint8Array): Promise<RgbaPicture> {
  return decodeWithLibrary('WebP', async () => {
    if (checkHeader(file).animated)
      throw new FormatError('the WebP file is an animation; save one frame of it first');
    const libWebp = await createLibWebp(bundledCodec('webp_dec.wasm'));
    return libWebp.decode(file as Uint8Array<ArrayBuffer>);
  });
}
