import { crc32 } from 'node:zlib';
import { PNG } from 'pngjs';
import type { RgbaPicture } from '../../picture/rgba';
import type { Notify } from '../../runtime/errors';
import type { Raster } from '../../scene/layered/image';
import { asBuffer } from '../byte-reader';
import { pngChunks } from '../png';
import { checkHeader, decodeWithLibrary } from './library';
import { greyPalette, indexedRaster, makeRamp, opaquePalette } from './palettes';

const LAST_CHUNK = Buffer.from('IEND\xae\x42\x60\x82', 'latin1');
const [DEPTH, COLOR_TYPE] = [24, 25];
const [GREY, MAPPED, GREY_AND_ALPHA] = [0, 3, 4];

/** With `keepsDepth`, samples are as the file has them, so that 16-bit ones take two bytes. */
function decode(file: Uint8Array, keepsDepth: boolean, notify?: Notify): Promise<RgbaPicture> {
  return decodeWithLibrary('PNG', () => {
    checkHeader(file, notify);
    // Some programs leave bytes after the last chunk, which pngjs would refuse.
    const end = asBuffer(file).lastIndexOf(LAST_CHUNK);
    const whole = asBuffer(end < 0 ? file : file.subarray(0, end + LAST_CHUNK.length));
    const { width, height, data } = PNG.sync.read(whole, { skipRescale: keepsDepth });
    return { width, height, data: new Uint8Array(data.buffer, data.byteOffset, data.byteLength) };
  });
}

export function decodePng(file: Uint8Array, notify?: Notify): Promise<RgbaPicture> {
  return decode(file, false, notify);
}

/** Greys of up to 8 bits count as a palette. */
export async function decodePngRaster(file: Uint8Array, notify?: Notify): Promise<Raster> {
  const copy = Buffer.from(file);
  const { PLTE, tRNS, sRGB, gAMA } = Object.fromEntries<Buffer | undefined>(pngChunks(copy));
  const encoding = gAMA?.length === 4 ? gAMA.readUInt32BE() : 0;
  const gamma = sRGB ? 'srgb' : encoding > 0 ? 100_000 / encoding : undefined;
  const [depth, type] = [file[DEPTH], file[COLOR_TYPE]];

  if (type === MAPPED && PLTE) {
    const palette = opaquePalette(PLTE);
    for (const [entry, opacity] of tRNS?.entries() ?? []) palette[4 * entry + 3] = opacity;
    makeRamp(PLTE);
    const end = PLTE.byteOffset - copy.byteOffset + PLTE.length;
    copy.writeUInt32BE(crc32(copy.subarray(end - PLTE.length - 4, end)), end);
    return { ...indexedRaster(await decode(copy, false, notify), palette), gamma };
  }
  if (type === GREY && depth <= 8 && !tRNS)
    return { ...indexedRaster(await decode(file, true, notify), greyPalette(2 ** depth)), gamma };
  const { width, height, rgba } = await decode(file, depth === 16, notify);
  const samples = depth === 16 ? new Uint16Array(rgba.buffer, rgba.byteOffset, rgba.length / 2) : rgba;
  return { width, height, samples, isGrey: type === GREY || type === GREY_AND_ALPHA, gamma };
}
