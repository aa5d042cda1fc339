// The BODY chunk. In an ILBM each line is a row of every plane, then a row of the mask if there is one.
// In Deluxe Paint's FORM PBM for DOS, each line is one row of bytes, padded to an even length.
import { FormatError } from '../../runtime/errors';
import { mergePlaneRow, planeRowBytes } from '../bitplanes';
import { cutShort } from '../byte-reader';
import { MAX_EXPANSION, unpackBits } from '../pack-bits';
import { type BitmapHeader, Compression, Masking } from './header';

export interface Body {
  /** One code a pixel, or from 24 planes up its red, green and blue. */
  samples: Uint8Array;
  /** From 0, transparent, to 255; left out if the file has no transparency. */
  alpha?: Uint8Array;
}

export function readBody(data: Uint8Array, header: BitmapHeader, isChunky: boolean): Body {
  const { planes, masking, transparentIndex } = header;
  if (!(planes >= 1 && planes <= 8) && (isChunky || (planes !== 24 && planes !== 32))) {
    throw new FormatError(`the ILBM has ${planes} planes; retroray reads 1 to 8, 24 and 32`);
  }
  const body = isChunky ? readChunky(data, header) : readPlanar(data, header);
  if (masking !== Masking.transparentIndex || planes > 8) return body;
  return { ...body, alpha: body.samples.map((code) => (code === transparentIndex ? 0 : 255)) };
}

function unpacked(data: Uint8Array, { compression }: BitmapHeader, length: number): Uint8Array {
  if (compression === Compression.none) {
    if (data.length >= length) return data;
  } else if (compression !== Compression.byteRun1) {
    throw new FormatError(
      `the ILBM uses compression ${compression}; retroray reads 0 (none) and 1 (ByteRun1)`,
    );
  } else if (data.length * MAX_EXPANSION >= length) {
    // Unpacking all rows as one lets a run cross from row to row, as some writers' do.
    const rows = new Uint8Array(length);
    if (unpackBits(data, rows) === length) return rows;
  }
  throw cutShort("the ILBM's picture data");
}

function readChunky(data: Uint8Array, header: BitmapHeader): Body {
  const { width, height, planes } = header;
  const rowBytes = width + (width & 1);
  const rows = unpacked(data, header, rowBytes * height);
  const samples = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) samples.set(rows.subarray(y * rowBytes, y * rowBytes + width), y * width);
  return { samples: samples.map((code) => code & ((1 << planes) - 1)) };
}

function readPlanar(data: Uint8Array, header: BitmapHeader): Body {
  const { width, height, planes, masking } = header;
  const rowBytes = planeRowBytes(width);
  const rowsPerLine = planes + (masking === Masking.plane ? 1 : 0);
  const rows = unpacked(data, header, rowBytes * rowsPerLine * height);

  const gather = (firstPlane: number, count: number): Uint8Array => {
    const stride = Math.ceil(count / 8);
    const samples = new Uint8Array(width * height * stride);
    for (let y = 0; y < height; y++) {
      const line = samples.subarray(y * width * stride, (y + 1) * width * stride);
      for (let plane = 0; plane < count; plane++) {
        mergePlaneRow(rows.subarray((y * rowsPerLine + firstPlane + plane) * rowBytes), plane, line, stride);
      }
    }
    return samples;
  };

  const samples = gather(0, Math.min(planes, 24));
  if (planes === 32) return { samples, alpha: gather(24, 8) };
  if (masking === Masking.plane) return { samples, alpha: gather(planes, 1).map((bit) => bit * 255) };
  return { samples };
}
