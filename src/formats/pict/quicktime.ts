// Opcode $8200, an image compressed by QuickTime: u32 length, u16 version, a 3x3 matrix, u32 matte size, the
// matte's rectangle, u16 transfer mode, the source rectangle, u32 accuracy, u32 mask size, the matte, the mask,
// an image description (u32 size, four-letter codec, ...) and the codec's data.
import type { Notify } from '../../runtime/errors';
import { asBuffer, ByteReader } from '../byte-reader';
import type { Bitmap } from './bitmap';
import { readRect, readRegion } from './geometry';
import { Opcode } from './opcodes';
import { splitColors } from './read-rows';

/** The pen width that marks the start of the drawing meant for a Mac without QuickTime. */
const FALLBACK_MARK = 0xae;

/** Gives the image if it is a JPEG, as photographs mostly are; otherwise the name of what it is. */
export async function readQuickTimeImage(picture: ByteReader, notify?: Notify): Promise<Bitmap | string> {
  const reader = new ByteReader(picture.bytes(picture.u32()), "the PICT's QuickTime image");
  skipFallback(picture);
  reader.skip(2);
  const [xScale, yShear, , xShear, yScale, , xShift, yShift] = Array.from(
    { length: 9 },
    () => (reader.u32() | 0) / 65536,
  );
  const matteBytes = reader.u32();
  reader.skip(8);
  const transferMode = reader.u16();
  const source = readRect(reader);
  reader.skip(4);
  const maskBytes = reader.u32();
  if (matteBytes > 0 || xShear !== 0 || yShear !== 0 || xScale <= 0 || yScale <= 0) {
    return 'turned or matted QuickTime images';
  }
  const mask = maskBytes > 0 ? readRegion(reader) : undefined;
  const codec = asBuffer(reader.bytes(reader.u32() - 4)).toString('latin1', 0, 4);
  if (codec !== 'jpeg') return `QuickTime "${codec.replace(/[^ -~]/g, '?')}" images`;

  const { decodeJpeg } = await import('../rgba/jpeg');
  const { width, height, rgba } = await decodeJpeg(reader.bytes(reader.remaining), notify);
  const pixels = new Uint32Array(width * height);
  splitColors(rgba, 4, 1, pixels);
  const [top, bottom] = [source.top, source.bottom].map((y) => Math.round(y * yScale + yShift));
  const [left, right] = [source.left, source.right].map((x) => Math.round(x * xScale + xShift));
  const bounds = { top: 0, left: 0, bottom: height, right: width };
  return { bounds, depth: 32, pixels, source, destination: { top, left, bottom, right }, transferMode, mask };
}

/** The mark's pen height is the length of that drawing, which says that QuickTime is needed. */
function skipFallback(picture: ByteReader): void {
  const start = picture.offset;
  picture.skip(start & 1);
  if (picture.remaining >= 6 && picture.u16() === Opcode.penSize && picture.u16() === FALLBACK_MARK) {
    picture.skip(picture.u16());
  } else {
    picture.offset = start;
  }
}
