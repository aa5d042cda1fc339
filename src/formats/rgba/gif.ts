import { decode } from '@cwasm/nsgif';
import { type RgbaPicture, withAlpha } from '../../picture/rgba';
import { FormatError, type Notify } from '../../runtime/errors';
import type { Raster } from '../../scene/layered/image';
import { ByteReader } from '../byte-reader';
import { checkHeader, decodeWithLibrary } from './library';
import { indexedRaster, makeRamp } from './palettes';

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
  const take = (length: number): Uint8Array => {
    reader.skip(length);
    return copy.subarray(reader.offset - length, reader.offset);
  };
  const paletteBy = (flags: number): Uint8Array | undefined =>
    flags & 0x80 ? take(6 << (flags & 7)) : undefined;

  const shared = paletteBy(take(13)[SCREEN_FLAGS]);
  let clearEntry: number | undefined;
  while (reader.u8() === EXTENSION) {
    const label = reader.u8();
    for (let block = take(reader.u8()); block.length > 0; block = take(reader.u8())) {
      if (label !== GRAPHIC_CONTROL || !(block[0] & 1)) continue;
      clearEntry = block[3];
      block[0] &= ~1;
    }
  }
  const rgb = paletteBy(take(9)[8]) ?? shared;
  if (!rgb) throw new FormatError('the GIF file has no palette');
  const palette = withAlpha({ width: rgb.length / 3, height: 1, rgb }).rgba;
  if (isClearKept && clearEntry !== undefined) palette[4 * clearEntry + 3] = 0;
  makeRamp(rgb);
  return indexedRaster(await decodeGif(copy, notify), palette);
}
