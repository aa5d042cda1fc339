import { decodeTga as decode } from '@lunapaint/tga-codec';
import { checkPictureSize } from '../../picture/framebuffer';
import type { RgbaPicture } from '../../picture/rgba';
import type { Raster } from '../../scene/layered/image';
import { asBuffer } from '../byte-reader';
import { decodeWithLibrary } from './library';
import { greyPalette, indexedRaster } from './palettes';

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

const HEADER_BYTES = 18;
const [MAPPED, TRUE_COLOR, GREY] = [1, 2, 3];
const [HAS_MAP, TYPE, FIRST_ENTRY, ENTRY_COUNT, ENTRY_BITS, PIXEL_BITS] = [1, 2, 3, 5, 7, 16];

/** A picture with a palette is decoded as two: its indices as greys, and its palette as a row of colours. */
export async function decodeTgaRaster(file: Uint8Array): Promise<Raster> {
  const type = file[TYPE] & 3;
  if (type === GREY && file[PIXEL_BITS] === 8) return indexedRaster(await decodeTga(file), greyPalette(256));
  if (type !== MAPPED || file[PIXEL_BITS] !== 8) {
    const { width, height, rgba } = await decodeTga(file);
    return { width, height, samples: rgba };
  }
  const [first, count] = [FIRST_ENTRY, ENTRY_COUNT].map((at) => asBuffer(file).readUInt16LE(at));
  const mapStart = HEADER_BYTES + file[0];
  const mapEnd = mapStart + count * Math.ceil(file[ENTRY_BITS] / 8);

  const greys = Buffer.concat([file.subarray(0, mapStart), file.subarray(mapEnd)]);
  greys.fill(0, HAS_MAP, ENTRY_BITS + 1)[TYPE] = file[TYPE] | GREY;
  const row = Buffer.concat([new Uint8Array(HEADER_BYTES), file.subarray(mapStart, mapEnd)]);
  row[TYPE] = TRUE_COLOR;
  row.writeUInt16LE(count, SIZE_OFFSET);
  row.writeUInt16LE(1, SIZE_OFFSET + 2);
  row.set([Math.max(file[ENTRY_BITS], 16), file[ENTRY_BITS] === 32 ? 8 : 0], PIXEL_BITS);
  const palette = Buffer.concat([new Uint8Array(4 * first).fill(255), (await decodeTga(row)).rgba]);
  return indexedRaster(await decodeTga(greys), palette);
}
