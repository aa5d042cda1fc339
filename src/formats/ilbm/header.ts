// The BMHD chunk, 20 bytes: u16 width, height; s16 x, y; u8 planes, masking, compression, flags;
// u16 transparent index; u8 pixel width, height; s16 page width, height.
import { checkPictureSize, type Size } from '../../picture/framebuffer';
import { FormatError } from '../../runtime/errors';
import { ByteReader } from '../byte-reader';
import { bytes, words } from '../fields';
import { chunk } from '../iff';

export const Masking = { none: 0, plane: 1, transparentIndex: 2 } as const;
export const Compression = { none: 0, byteRun1: 1 } as const;

const FULL_RANGE_PALETTE = 0x80;

export interface BitmapHeader extends Size {
  planes: number;
  masking: number;
  compression: number;
  /** The CMAP holds true 8-bit values, not 4-bit levels shifted left. */
  hasFullRangePalette: boolean;
  transparentIndex: number;
  /** The shape of one pixel. */
  pixel: Size;
  /** The screen that the picture is meant for. */
  page: Size;
}

export function headerChunk(header: BitmapHeader): Uint8Array {
  return chunk('BMHD', [
    words(header.width, header.height, 0, 0),
    bytes(
      header.planes,
      header.masking,
      header.compression,
      header.hasFullRangePalette ? FULL_RANGE_PALETTE : 0,
    ),
    words(header.transparentIndex),
    bytes(header.pixel.width, header.pixel.height),
    words(header.page.width, header.page.height),
  ]);
}

export function readHeader(data: Uint8Array): BitmapHeader {
  const reader = new ByteReader(data, "the ILBM's BMHD chunk");
  const size = { width: reader.u16(), height: reader.u16() };
  if (size.width === 0 || size.height === 0) {
    throw new FormatError(`the ILBM holds no picture: its size is ${size.width}x${size.height}`);
  }
  checkPictureSize(size);
  reader.skip(4);
  return {
    ...size,
    planes: reader.u8(),
    masking: reader.u8(),
    compression: reader.u8(),
    hasFullRangePalette: (reader.u8() & FULL_RANGE_PALETTE) !== 0,
    transparentIndex: reader.u16(),
    pixel: { width: reader.u8(), height: reader.u8() },
    page: { width: reader.s16(), height: reader.s16() },
  };
}
