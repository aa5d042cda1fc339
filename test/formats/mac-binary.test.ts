import { expect, test } from 'vitest';
import { decodePicture } from '../../src/formats/decode-picture';
import { wrapMacBinary } from '../../src/formats/mac-binary';
import { encodePict } from '../../src/formats/pict/encode';
import { codedScreen, MAC } from './screens';

const screen = codedScreen({ mode: MAC });
const pict = encodePict(screen);

test('the header gives the name, type, creator, length and checksum of MacBinary II', () => {
  const file = Buffer.from(wrapMacBinary(Uint8Array.of(1, 2, 3), 'Glass'));
  expect(file.toString('latin1', 0, 8)).toBe('\0\x05Glass\0');
  expect(file.toString('latin1', 65, 73)).toBe('PICTttxt');
  expect([file.readUInt32BE(83), file.readUInt32BE(87), file.length]).toEqual([3, 0, 256]);
  expect(file.toString('hex', 122, 131)).toBe('81814e0f0000010203');
});

test.for([
  ['Cafe\u0301: 日本.pict', 'Caf\x8e_ __.pict'],
  ['.Sony', '_Sony'],
  ['x'.repeat(40), 'x'.repeat(31)],
])('the name %s becomes one that HFS allows', ([name, expected]) => {
  const file = Buffer.from(wrapMacBinary(pict, name));
  expect(file.toString('latin1', 2, 2 + file[1])).toBe(expected);
});

test('a wrapped picture is read', async () => {
  expect(await decodePicture(wrapMacBinary(pict, 'Glass'))).toEqual({ format: 'PICT', screen });
});
