// EA IFF 85. A chunk is a four-letter id, a u32 length, the data, and a zero byte if the length is odd.
// A file is one FORM chunk whose data is a four-letter type and more chunks.
import { asBuffer, hasTag } from './byte-reader';
import { ascii, longs, padding } from './fields';

export interface IffChunk {
  id: string;
  data: Uint8Array;
  /** The file ended before the chunk did. */
  isCutShort: boolean;
}

export function isForm(file: Uint8Array, type: string): boolean {
  return hasTag(file, 0, 'FORM') && hasTag(file, 8, type);
}

/** Goes by the file's length, since some writers get the FORM's wrong. */
export function formChunks(file: Uint8Array): Generator<IffChunk> {
  return nestedChunks(file.subarray(8));
}

/** The chunks in a FORM chunk's data. */
export function* nestedChunks(formData: Uint8Array): Generator<IffChunk> {
  const buffer = asBuffer(formData);
  for (let at = 4; at + 8 <= formData.length; ) {
    const length = buffer.readUInt32BE(at + 4);
    const data = formData.subarray(at + 8, at + 8 + length);
    yield { id: buffer.toString('latin1', at, at + 4), data, isCutShort: data.length < length };
    at += 8 + length + (length & 1);
  }
}

export function chunk(id: string, parts: Uint8Array[]): Uint8Array {
  const data = Buffer.concat(parts);
  return Buffer.concat([ascii(id), longs(data.length), data, padding(data.length, 2)]);
}

export function form(type: string, chunks: Uint8Array[]): Uint8Array {
  return chunk('FORM', [ascii(type), ...chunks]);
}
