// Pictures as their files hold them: with palette indices, 16-bit samples and gamma, which textures may need.

import { withAlpha } from '../picture/rgba';
import { FormatError } from '../runtime/errors';
import type { Raster } from '../scene/layered/image';
import { scanOut } from '../screen/scan-out';
import { hasTag } from './byte-reader';
import { type DecodeOptions, decodeRgba } from './decode-picture';
import { detectPictureFormat } from './detect';
import { decodeHdr } from './hdr';
import { opaquePalette } from './rgba/palettes';

export interface RasterOptions extends Omit<DecodeOptions, 'background'> {
  /** The colour that a GIF calls transparent is so. */
  hasClearGifs?: boolean;
}

export async function decodeRaster(file: Uint8Array, options: RasterOptions = {}): Promise<Raster> {
  const { notify, hasClearGifs = true } = options;
  if (hasTag(file, 0, '#?')) return rasterOfHdr(file);
  if (hasTag(file, 0, 'BM')) throw new FormatError('BMP pictures are not supported; save it as a PNG');
  switch (detectPictureFormat(file, options.fileName)) {
    case 'PNG':
      return (await import('./rgba/png')).decodePngRaster(file, notify);
    case 'GIF':
      return (await import('./rgba/gif')).decodeGifRaster(file, hasClearGifs, notify);
    case 'TGA':
      return (await import('./rgba/tga')).decodeTgaRaster(file);
    case 'PBM':
    case 'PGM':
    case 'PPM':
      return (await import('./rgba/netpbm')).decodeNetpbmRaster(file);
    case 'ILBM':
      return rasterOfIlbm(file, options);
    default: {
      const { width, height, rgba } = await decodeRgba(file, options);
      return { width, height, samples: rgba };
    }
  }
}

function rasterOfHdr(file: Uint8Array): Raster {
  const { width, height, rgb } = decodeHdr(file);
  const samples = new Float32Array(4 * width * height).fill(1);
  for (let at = 0; at < rgb.length; at++) samples[at + Math.floor(at / 3)] = rgb[at];
  return { width, height, samples, gamma: 1 };
}

/** An Amiga shows the pixels under a mask, so it is left out. */
async function rasterOfIlbm(file: Uint8Array, { notify }: RasterOptions): Promise<Raster> {
  const { screen } = (await import('./ilbm/decode')).decodeIlbm(file, notify);
  const { width, height } = screen;
  if (screen.encoding !== 'indexed' || screen.linePalettes)
    return { width, height, samples: withAlpha(scanOut(screen)).rgba, isUntagged: true };
  return { width, height, samples: opaquePalette(screen.palette), indices: screen.codes, isUntagged: true };
}

/** Fractint's potential files: the indices in the left half of a GIF are high bytes, and those in the right low ones. */
export function joinHalves({ width, height, indices }: Raster): Raster {
  if (!indices || width % 2 !== 0) throw new FormatError('a POT file must be a GIF of even width');
  const half = width / 2;
  const samples = new Uint16Array(4 * half * height).fill(65535);
  for (let pixel = 0; pixel < half * height; pixel++) {
    const from = pixel + half * Math.floor(pixel / half);
    samples.fill(256 * indices[from] + indices[from + half], 4 * pixel, 4 * pixel + 3);
  }
  return { width: half, height, samples, isGrey: true, isUntagged: true };
}
