// MacBinary II carries a Mac file's type and creator through other systems: a 128-byte header, then the
// data fork, padded to a multiple of 128 bytes.
import { asBuffer } from './byte-reader';
import { padding } from './fields';

const HEADER_BYTES = 128;
const Offset = {
  nameLength: 1,
  name: 2,
  typeAndCreator: 65,
  dataLength: 83,
  resourceLength: 87,
  versions: 122,
  crc: 124,
};
const ALWAYS_ZERO = [0, 74, 82];
/** A Finder comment may follow the forks, and a transfer may pad the file to whole blocks. */
const LONGEST_TAIL = 2048;
const VERSION_II = 129;
const MAX_HFS_NAME = 31;

/** Wraps a PICT file so that it arrives as `name`, and opens in TeachText or SimpleText. */
export function wrapMacBinary(pict: Uint8Array, name: string): Uint8Array {
  const header = Buffer.alloc(HEADER_BYTES);
  const macName = hfsName(name);
  header[Offset.nameLength] = macName.length;
  header.set(macName, Offset.name);
  header.write('PICTttxt', Offset.typeAndCreator, 'latin1');
  header.writeUInt32BE(pict.length, Offset.dataLength);
  // The dates stay zero, so that the same picture gives the same bytes.
  header.set([VERSION_II, VERSION_II], Offset.versions);
  header.writeUInt16BE(crc16(header.subarray(0, Offset.crc)), Offset.crc);
  return Buffer.concat([header, pict, padding(pict.length, HEADER_BYTES)]);
}

/** What would be the data fork, if the file begins as MacBinary does. The first version has no checksum to test. */
export function macBinaryDataFork(file: Uint8Array): Uint8Array | undefined {
  const nameLength = file[Offset.nameLength];
  if (file.length < HEADER_BYTES || nameLength < 1 || nameLength > 63) return undefined;
  if (ALWAYS_ZERO.some((offset) => file[offset] !== 0)) return undefined;
  return file.subarray(HEADER_BYTES, HEADER_BYTES + asBuffer(file).readUInt32BE(Offset.dataLength));
}

/** The data fork of a file that is MacBinary beyond doubt, and any other file as it is. */
export function withoutMacBinary(file: Uint8Array): Uint8Array {
  const fork = macBinaryDataFork(file);
  if (!fork) return file;
  const [data, resource] = [Offset.dataLength, Offset.resourceLength].map((at) =>
    asBuffer(file).readUInt32BE(at),
  );
  const name = file.subarray(Offset.name, Offset.name + file[Offset.nameLength]);
  const tail = file.length - HEADER_BYTES - data - resource;
  return data > 0 && tail >= 0 && tail < LONGEST_TAIL && name.every((byte) => byte >= 32) ? fork : file;
}

/** In Mac OS Roman. A colon would part folders, and a leading full stop would name a device driver. */
function hfsName(name: string): number[] {
  const macRoman = new TextDecoder('macintosh').decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  const safe = (name || 'Picture').normalize('NFC').replace(/^\.|[:\p{Cc}]/gu, '_');
  return [...safe]
    .slice(0, MAX_HFS_NAME)
    .map((character) => macRoman.indexOf(macRoman.includes(character) ? character : '_'));
}

/** CRC-16/XMODEM. */
function crc16(bytes: Uint8Array): number {
  let crc = 0;
  for (const byte of bytes) {
    crc ^= byte << 8;
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return crc;
}
