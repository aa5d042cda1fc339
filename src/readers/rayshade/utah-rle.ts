// Thomas, "Design of the Utah RLE Format", 1986. Words are little-endian, and the bottom row comes first.
//
//   magic, x, y, width, height (words); flags, channels, bits, map channels, log2 of the map's length (bytes);
//   background; colour map; comments; then operations, each an opcode and a byte, or a word after that if it is long.

import { ByteReader, hasTag } from '../../formats/byte-reader';
import { checkPictureSize } from '../../picture/framebuffer';
import type { RgbaPicture } from '../../picture/rgba';
import { FormatError } from '../../runtime/errors';

const Flag = { NoBackground: 2, Alpha: 4, Comments: 8 };
const Opcode = { SkipLines: 1, SetChannel: 2, SkipPixels: 3, Bytes: 5, Run: 6, End: 7, Long: 0x40 };
const ALPHA_CHANNEL = 255;

export function isUtahRle(bytes: Uint8Array): boolean {
  return hasTag(bytes, 0, '\x52\xcc');
}

export function decodeUtahRle(bytes: Uint8Array): RgbaPicture {
  const reader = new ByteReader(bytes, 'the RLE picture');
  reader.skip(6);
  const [width, height] = [wordOf(reader), wordOf(reader)];
  const [flags, channels, bits, mapChannels, mapBits] = reader.bytes(5);
  if (bits !== 8 || (channels !== 1 && channels !== 3) || mapBits > 16 || width * height === 0) {
    throw new FormatError('an RLE picture must have pixels of one or three 8-bit channels');
  }
  checkPictureSize({ width, height });
  const background = reader.bytes(flags & Flag.NoBackground ? 1 : channels);
  const mapLength = 1 << mapBits;
  const map = reader.bytes(2 * mapChannels * mapLength);
  if (flags & Flag.Comments) reader.skip(evenAbove(wordOf(reader)));

  const picture = { width, height, rgba: new Uint8Array(width * height * 4) };
  const { rgba } = picture;
  const blank = [0, 1, 2].map((channel) => (flags & Flag.NoBackground ? 0 : background[channel % channels]));
  Buffer.from(rgba.buffer).fill(Uint8Array.of(...blank, flags & Flag.Alpha ? 0 : 255));
  paint(reader, picture, channels, Boolean(flags & Flag.Alpha));

  for (let pixel = 0; pixel < rgba.length; pixel += 4) {
    for (let channel = 2; channel >= 0; channel--) {
      const value = rgba[pixel + (channel % channels)];
      const entry = Math.min(channel, mapChannels - 1) * mapLength + value;
      // A map's entries are words, with the level in the high byte.
      rgba[pixel + channel] = mapChannels > 0 ? map[2 * entry + 1] : value;
    }
  }
  return picture;
}

function paint(
  reader: ByteReader,
  { width, height, rgba }: RgbaPicture,
  channels: number,
  hasAlpha: boolean,
): void {
  let [x, y, lane] = [0, 0, 0];
  const put = (count: number, valueAt: (index: number) => number): void => {
    const row = (height - 1 - y) * width;
    for (let i = 0; lane >= 0 && i < count && x + i < width; i++) rgba[(row + x + i) * 4 + lane] = valueAt(i);
    x += count;
  };
  while (reader.remaining > 0 && y < height) {
    const [code, small] = reader.bytes(2);
    const operand = code & Opcode.Long ? wordOf(reader) : small;
    const opcode = code & ~Opcode.Long;
    if (opcode === Opcode.End) return;
    if (opcode === Opcode.SkipLines) [x, y] = [0, y + operand];
    else if (opcode === Opcode.SkipPixels) x += operand;
    else if (opcode === Opcode.SetChannel) {
      [x, lane] = [0, operand < channels ? operand : operand === ALPHA_CHANNEL && hasAlpha ? 3 : -1];
    } else if (opcode === Opcode.Bytes) {
      const values = reader.bytes(evenAbove(operand + 1));
      put(operand + 1, (index) => values[index]);
    } else if (opcode === Opcode.Run) {
      const value = wordOf(reader);
      put(operand + 1, () => value);
    } else throw new FormatError('the RLE picture is damaged');
  }
}

function wordOf(reader: ByteReader): number {
  return reader.u8() + 256 * reader.u8();
}

function evenAbove(count: number): number {
  return count + (count % 2);
}
