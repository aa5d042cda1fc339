import { decodeTga as decode } from '@lunapaint/tga-codec';
import { checkPictureSize } from '../../picture/framebuffer';
import type { RgbaPicture } from '../../picture/rgba';
import { asBuffer } from '../byte-reader';
import { decodeWithLibrary } from './library';

const SIZE_OFFSET = 12;

export function decodeTga(file: Uint8Array): Promise<RgbaPicture> {
  return decodeWithLibrary('TGA', async () => {
    const header = asBuffer(file);
    checkPictureSize({
      width: header.readUInt16LE(SIZE_OFFSET),
      height: header.readUInt16LE(SIZE_OFFSET + 2),
    });
    const { image, details } = await decode(file, { detectAmbiguousAlphaChannel: true });
    // Programs disagree on which value of a 16-bit colour's spare bit is the transparent one.
    const isGrey = (details.header.imageType & 3) === 3;
    if (details.header.bitDepth === 16 && !isGrey) {
      for (let alpha = 3; alpha < image.data.length; alpha += 4) image.data[alpha] = 255;
    }
    return image;
  });
}
