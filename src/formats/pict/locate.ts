// A PICT file is 512 bytes for the application's own use, then the picture: u16 size (its low 16 bits),
// the frame, the version, and opcodes. A picture out of a resource or the clipboard lacks the 512 bytes.
import { asBuffer, hasTag } from '../byte-reader';
import { macBinaryDataFork } from '../mac-binary';
import { Opcode } from './opcodes';

export const FILE_HEADER_BYTES = 512;
const VERSION_OFFSET = 10;
export const VERSION_TAGS = { 1: '\x11\x01', 2: '\x00\x11\x02\xff' };

export interface LocatedPict {
  version: 1 | 2;
  /** From the size word on. */
  picture: Uint8Array;
}

const USUAL_FIRST_OPCODES: number[] = [Opcode.clip, Opcode.shortComment, Opcode.longComment];

export function locatePict(file: Uint8Array): LocatedPict | undefined {
  const pictures = [macBinaryDataFork(file), file].flatMap((fork) =>
    fork ? [fork.subarray(FILE_HEADER_BYTES), fork] : [],
  );
  const second = pictures.find((picture) => hasTag(picture, VERSION_OFFSET, VERSION_TAGS[2]));
  if (second) return { version: 2, picture: second };
  const first = pictures.find(isVersion1);
  return first && { version: 1, picture: first };
}

/** Two bytes of version turn up by chance in other binary files, so this asks for more. */
function isVersion1(picture: Uint8Array): boolean {
  if (!hasTag(picture, VERSION_OFFSET, VERSION_TAGS[1])) return false;
  const [size, top, left, bottom, right] = [0, 2, 4, 6, 8].map((offset) =>
    asBuffer(picture).readInt16BE(offset),
  );
  const startsWell = USUAL_FIRST_OPCODES.includes(picture[VERSION_OFFSET + VERSION_TAGS[1].length]);
  return top < bottom && left < right && (startsWell || ((size ^ picture.length) & 0xffff) === 0);
}
