import { constants, crc32, inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import type { Size } from '../../picture/framebuffer';
import type { RgbaPicture } from '../../picture/rgba';
import type { Notify } from '../../runtime/errors';
import type { Raster } from '../../scene/layered/image';
import { asBuffer } from '../byte-reader';
import { pngChunks } from '../png-chunks';
import { checkHeader, decodeWithLibrary } from './library';
import { greyPalette, indexedRaster, makeRamp, opaquePalette } from './palettes';

const LAST_CHUNK = Buffer.from('IEND\xae\x42\x60\x82', 'latin1');
const [DEPTH, COLOR_TYPE] = [24, 25];
const [GREY, RGB, MAPPED, GREY_AND_ALPHA, RGBA] = [0, 2, 3, 4, 6];
const CHANNELS: Record<number, number> = { [RGB]: 3, [GREY_AND_ALPHA]: 2, [RGBA]: 4 };
/** Beyond twice the rows' bytes, which allows for interlacing and for what some programs leave after them. */
const SPARE_BYTES = 1 << 16;

/** pngjs sees no fault in the packed rows, and fills what they lack with stale memory. A second header can abort it. */
function checkRows(file: Uint8Array, { width, height }: Size): void {
  const needed = height * (1 + Math.ceil((width * file[DEPTH] * (CHANNELS[file[COLOR_TYPE]] ?? 1)) / 8));
  const chunks = [...pngChunks(file)];
  if (chunks.findLastIndex(([type]) => type === 'IHDR') !== 0) throw new Error('one header must come first');
  const packed = chunks.flatMap(([type, data]) => (type === 'IDAT' ? [data] : []));
  const options = { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength: 2 * needed + SPARE_BYTES };
  if (inflateSync(Buffer.concat(packed), options).length < needed) throw new Error('rows are missing');
}

/** With `keepsDepth`, samples are as the file has them, so that 16-bit ones take two bytes. */
function decode(file: Uint8Array, keepsDepth: boolean, notify?: Notify): Promise<RgbaPicture> {
  return decodeWithLibrary('PNG', () => {
    checkRows(file, checkHeader(file, notify));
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
