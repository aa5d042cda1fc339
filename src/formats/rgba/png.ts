import { PNG } from 'pngjs';
import type { RgbaPicture } from '../../picture/rgba';
import type { Notify } from '../../runtime/errors';
import { asBuffer } from '../byte-reader';
import { checkHeader, decodeWithLibrary } from './library';

export function decodePng(file: Uint8Array, notify?: Notify): Promise<RgbaPicture> {
  return decodeWithLibrary('PNG', () => {
    checkHeader(file, notify);
    return PNG.sync.read(asBuffer(file));
  });
}
