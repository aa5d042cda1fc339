import { PNG } from 'pngjs';
import { checkPictureSize } from '../../picture/framebuffer';
import type { RgbaPicture } from '../../picture/rgba';
import { asBuffer, ByteReader } from '../byte-reader';
import { libraryFault } from './library-fault';

const SIZE_OFFSET = 16;

export function decode(file: Uint8Array): RgbaPicture {
  const header = new ByteReader(file, 'the PNG file');
  header.skip(SIZE_OFFSET);
  checkPictureSize({ width: header.u32(), height: header.u32() });
  try {
    const { width, height, data } = PNG.sync.read(asBuffer(file));
    return { width, height, rgba: data };
  } catch (fault) {
    throw libraryFault('PNG', fault);
  }
}
