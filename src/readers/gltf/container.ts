// A GLB file is "glTF", a version and a length, then chunks of length, type and data: JSON first, and then
// perhaps BIN. All numbers are 32 bits, little-endian (glTF 2.0 specification, section 4.4).
import type { GLTF } from '@gltf-transform/core';
import { FormatError } from '../../runtime/errors';
import { TextScanner } from '../text-scanner';

export interface Container {
  json: GLTF.IGLTF;
  binary?: Uint8Array;
}

const HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
const OLD_VERSION = 'this is glTF 1, and retroray reads glTF 2: export or convert the model to glTF 2.0';

export function readContainer(bytes: Uint8Array, fileName: string): Container {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const isBinary = file.toString('latin1', 0, 4) === 'glTF';
  const container = isBinary ? readChunks(file) : { json: parseText(file, fileName) };
  const { json } = container;
  const version = String(json?.asset?.minVersion ?? json?.asset?.version);
  // The first version kept its meshes by name, and did not have to state its number.
  const hasNamedMeshes = version === 'undefined' && json?.meshes && !Array.isArray(json.meshes);
  if (/^[01]\b/.test(version) || hasNamedMeshes) throw new FormatError(OLD_VERSION);
  if (!/^2\b/.test(version)) throw new FormatError("not a glTF 2 file: its 'asset' gives no such version");
  return container;
}

function readChunks(file: Buffer): Container {
  if (file.length >= HEADER_BYTES && file.readUInt32LE(4) === 1) throw new FormatError(OLD_VERSION);
  const text = chunkAt(file, HEADER_BYTES);
  const next = HEADER_BYTES + CHUNK_HEADER_BYTES + text.length;
  const hasBinary = file.toString('latin1', next + 4, next + CHUNK_HEADER_BYTES) === 'BIN\0';
  return {
    json: JSON.parse(text.toString().replace(/\0+$/, '')),
    binary: hasBinary ? chunkAt(file, next) : undefined,
  };
}

function chunkAt(file: Buffer, offset: number): Buffer {
  const start = offset + CHUNK_HEADER_BYTES;
  if (start > file.length || start + file.readUInt32LE(offset) > file.length)
    throw new FormatError('the GLB file is cut short');
  return file.subarray(start, start + file.readUInt32LE(offset));
}

function parseText(file: Buffer, fileName: string): GLTF.IGLTF {
  const scanner = new TextScanner(file, fileName, '');
  const text = scanner.text(0, file.length);
  try {
    return JSON.parse(text);
  } catch (fault) {
    const { message } = fault as SyntaxError;
    const position = /end of JSON/.test(message) ? text.length : message.match(/at position (\d+)/)?.[1];
    if (position !== undefined)
      scanner.expected('well-formed JSON', Buffer.byteLength(text.slice(0, Number(position))));
    if (scanner.hasMore() && scanner.character() !== '{') scanner.expected("glTF's '{'", scanner.offset - 1);
    throw new FormatError(`the JSON is not well formed: ${message.replace(/[\s\p{C}]+/gu, ' ')}`);
  }
}
