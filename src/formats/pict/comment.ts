// An application comment: u16 kind 100, u16 length, the application's four-letter signature, and its data.
import { asBuffer, hasTag } from '../byte-reader';
import { ascii, words } from '../fields';
import { locatePict } from './locate';

const APPLICATION_COMMENT = 100;
const SIGNATURE = 'RRay';

/** Where the data of the first opcode after the picture's header begins. */
const FIRST_DATA_OFFSET = { 1: 13, 2: 42 };

/** A space makes the length even, since ffmpeg loses its place after a comment of odd length. */
export function commentData(text: Uint8Array): Uint8Array[] {
  const data = Buffer.concat([ascii(SIGNATURE), text, ascii(' '.repeat(text.length % 2))]);
  return [words(APPLICATION_COMMENT, data.length), data];
}

/** Our own comment, which always comes first in the picture. */
export function* pictComments(file: Uint8Array): Generator<Uint8Array> {
  const located = locatePict(file);
  const data = located?.picture.subarray(FIRST_DATA_OFFSET[located.version]);
  if (data && hasTag(data, 4, SIGNATURE))
    yield data.subarray(4 + SIGNATURE.length, 4 + asBuffer(data).readUInt16BE(2));
}
