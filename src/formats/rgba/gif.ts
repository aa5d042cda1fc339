import { decode } from '@cwasm/nsgif';
import type { RgbaPicture } from '../../picture/rgba';
import { FormatError, type Notify } from '../../runtime/errors';
import type { Raster } from '../../scene/layered/image';
import { ByteReader } from '../byte-reader';
import { checkHeader, decodeWithLibrary } from './library';
import { indexedRaster, makeRamp, opaquePalette } from './palettes';

export function decodeGif(file: Uint8Array, notify?: Notify): Promise<RgbaPicture> {
  return decodeWithLibrary('GIF', () => {
    checkHeader(file, notify);
    return decode(file);
  });
}

const SCREEN_FLAGS = 10;
const EXTENSION = 0x21;
const GRAPHIC_CONTROL = 0xf9;

/** With the palette and indices of its first frame. */
export async function decodeGifRaster(
  file: Uint8Array,
  isClearKept: boolean,
  notify?: Notify,
): Promise<Raster> {
  const copy = new Uint8Array(file);
  const reader = new ByteReader(copy, 'the GIF file');
  const paletteBy = (flags: number): Uint8Array | undefined =>
    flags & 0x80 ? reader.bytes(6 << (flags & 7)) : undefined;

  const shared = paletteBy(reader.bytes(13)[SCREEN_FLAGS]);
  let clearEntry: number | undefined;
  while (reader.u8() === EXTENSION) {
    const label = reader.u8();
    for (let block = reader.bytes(reader.u8()); block.length > 0; block = reader.bytes(reader.u8())) {
      if (label !== GRAPHIC_CONTROL || !(block[0] & 1)) continue;
      clearEntry = block[3];
      block[0] &= ~1;
    }
  }
  const rgb = paletteBy(reader.bytes(9)[8]) ?? shared;
  if (!rgb) throw new FormatError('the GIF file has no palette');
  const palette = opaquePalette(rgb);
  if (isClearKept && clearEntry !== undefined) palette[4 * clearEntry + 3] = 0;
  makeRamp(rgb);
  return indexedRaster(await decodeGif(copy, notify), palette);
}
