// A PNG file (ISO/IEC 15948) is a signature, then chunks of u32 length, type, data and CRC-32.
import { crc32 } from 'node:zlib';
import { asBuffer } from './byte-reader';
import { PNG_SIGNATURE } from './detect';
import { ascii, longs } from './fields';

export function pngChunk(type: string, ...parts: Uint8Array[]): Uint8Array {
  const body = Buffer.concat([ascii(type), ...parts]);
  return Buffer.concat([longs(body.length - 4), body, longs(crc32(body))]);
}

/** The type and data of each chunk that is whole. The data are views of the file. */
export function* pngChunks(file: Uint8Array): Generator<[type: string, data: Buffer]> {
  const buffer = asBuffer(file);
  for (let at = PNG_SIGNATURE.length; at + 12 <= file.length; ) {
    const end = at + 8 + buffer.readUInt32BE(at);
    if (end + 4 <= file.length)
      yield [buffer.toString('latin1', at + 4, at + 8), buffer.subarray(at + 8, end)];
    at = end + 4;
  }
}
