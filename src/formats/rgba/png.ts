import { PNG } from 'pngjs';
import type { RgbaPicture } from '../../picture/rgba';
import type { Notify } from '../../runtime/errors';
import { asBuffer } from '../byte-reader';
import { checkHeader, decodeWithLibrary } from './library';

const LAST_CHUNK = Buffer.from('IEND\xae\x42\x60\x82', 'latin1');

export function decodePng(file: Uint8Array, notify?: Notify): Promise<RgbaPicture> {
  return decodeWithLibrary('PNG', () => {
    checkHeader(file, notify);
    // Some programs leave bytes after the last chunk, which pngjs would refuse.
    const end = asBuffer(file).lastIndexOf(LAST_CHUNK);
    return PNG.sync.read(asBuffer(end < 0 ? file : file.subarray(0, end + LAST_CHUNK.length)));
  });
}
