import { decode } from '@cwasm/nsgif';
import type { RgbaPicture } from '../../picture/rgba';
import type { Notify } from '../../runtime/errors';
import { checkHeader, decodeWithLibrary } from './library';

export function decodeGif(file: Uint8Array, notify?: Notify): Promise<RgbaPicture> {
  return decodeWithLibrary('GIF', () => {
    checkHeader(file, notify);
    return decode(file);
  });
}
