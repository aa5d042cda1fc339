// Small pictures with every feature that their decoders know.
import { crc32, deflateSync } from 'node:zlib';
import { PNG_SIGNATURE } from '../../src/formats/detect';
import { ascii, bytes, longs, words } from '../../src/formats/fields';
import { encodePng } from '../../src/formats/png';
import { noise } from '../formats/screens';
import { radianceFile } from '../support/radiance';
import { tinyFont } from '../support/tiny-font';

export const SMALL = { width: 12, height: 4 };
export const PICTURE = { ...SMALL, rgb: noise(12 * 4 * 3, 1) };

export const join = (...parts: Uint8Array[]): Buffer => Buffer.concat(parts);
export const littleWords = (...values: number[]): Buffer => Buffer.from(words(...values)).swap16();

/** Four by two pixels of any depth and colour type. */
function png(depth: number, type: number, channels: number, chunks: Record<string, Uint8Array> = {}): Buffer {
  const row = join(bytes(1), noise((depth * channels) / 2, 1));
  const IHDR = join(longs(4, 2), bytes(depth, type, 0, 0, 0));
  const all = Object.entries({ IHDR, ...chunks, IDAT: deflateSync(join(row, row)), IEND: bytes() });
  const named = all.map(([name, data]) => join(ascii(name), data));
  return join(
    ascii(PNG_SIGNATURE),
    ...named.flatMap((data) => [longs(data.length - 4), data, longs(crc32(data))]),
  );
}

export const pngs = (): Uint8Array[] => [
  encodePng(PICTURE, { source: 'a.dat' }),
  png(2, 3, 1, { gAMA: longs(45455), PLTE: noise(12, 1), tRNS: bytes(0, 128) }),
  png(4, 0, 1, { sRGB: bytes(0) }),
  png(8, 4, 2),
  png(16, 6, 4),
];

/** One block of grey or of colour, which EXIF turns on its side. Each Huffman table has one code. */
export const jpegs = (): Uint8Array[] =>
  [[1], [1, 2, 3]].map((channels) => {
    const segment = (marker: number, ...parts: Uint8Array[]): Buffer =>
      join(words(0xff00 | marker, join(...parts).length + 2), ...parts);
    return join(
      words(0xffd8),
      segment(0xe1, ascii('Exif\0\0MM'), words(42, 0, 8, 1, 0x112, 3, 0, 1, 6, 0, 0, 0)),
      segment(0xdb, bytes(0), new Uint8Array(64).fill(8)),
      segment(
        0xc0,
        bytes(8),
        words(4, 8),
        bytes(channels.length, ...channels.flatMap((id) => [id, 0x11, 0])),
      ),
      ...[0, 16].map((table) => segment(0xc4, bytes(table, 1), new Uint8Array(16))),
      segment(0xda, bytes(channels.length, ...channels.flatMap((id) => [id, 0]), 0, 63, 0)),
      bytes(255 >> (2 * channels.length), 0xff, 0xd9),
    );
  });

/** Three by two pixels of one colour, lossless: each of the five prefix codes has one symbol. */
export function webps(): Uint8Array[] {
  const codes = [0, 255, 9, 99, 200].reduce((bits, symbol) => (bits << 11n) | BigInt((symbol << 3) | 5), 0n);
  const stream = Buffer.alloc(14);
  stream.writeBigUInt64LE(codes << 3n, 5);
  stream.set([0x2f, 2, 0x40]);
  return [join(ascii('RIFF'), littleWords(26, 0), ascii('WEBPVP8L'), littleWords(14, 0), stream)];
}

/** Two by two pixels, with a transparent colour. */
export const gifs = (): Uint8Array[] => [
  join(
    ...[
      ascii('GIF89a'),
      littleWords(2, 2),
      bytes(0x81, 0, 0),
      noise(12, 1),
      bytes(0x21, 0xf9, 4, 1, 0, 0, 1, 0),
    ],
    ...[bytes(0x2c), littleWords(0, 0, 2, 2), bytes(0, 2, 3, 0x44, 0x34, 0x05, 0, 0x3b)],
  ),
];

export function tgas(): Uint8Array[] {
  const header = (type: number, colors: number, depth: number): Buffer =>
    join(
      bytes(0, colors && 1, type),
      littleWords(0, colors),
      bytes(colors && 24),
      littleWords(0, 0, 3, 2),
      bytes(depth, 32),
    );
  return [
    join(header(2, 0, 24), noise(18, 1)),
    join(header(1, 2, 8), noise(6, 1), bytes(0, 1, 1, 0, 1, 0)),
    join(header(10, 0, 32), bytes(0x82, 1, 2, 3, 4, 2), noise(12, 1)),
    join(header(3, 0, 8), noise(6, 1)),
    join(header(2, 0, 16), noise(12, 1)),
  ];
}

export const netpbms = (): (Uint8Array | string)[] => [
  'P1\n# a\n3 2\n0 1 0 110\n',
  'P2 2 2 1000 0 500 1000 7\n',
  'P3 1 2 255 1 2 3 4 5 6\n',
  join(ascii('P4 9 2\n'), noise(4, 1)),
  join(ascii('P5 2 2 65535\n'), noise(8, 1)),
  join(ascii('P6 2 2 255\n'), noise(12, 1)),
];

export const hdrs = (): Uint8Array[] => [
  radianceFile(4, 2, (x: number) => [x, 1, 0.5]),
  join(
    ascii('#?RADIANCE\nEXPOSURE=2\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 8\n'),
    bytes(2, 2, 0, 8, 136, 9, 136, 99, 8),
    noise(8, 1),
    bytes(136, 128),
  ),
];

export const utahRles = (): Uint8Array[] =>
  [
    join(bytes(12, 3, 8, 0, 0, 1, 2, 3), littleWords(2), ascii('a\0')),
    join(bytes(2, 1, 8, 3, 1, 0), noise(12, 1)),
  ].map((settings) =>
    join(
      bytes(0x52, 0xcc),
      littleWords(0, 0, 4, 3),
      settings,
      bytes(2, 0, 5, 1, 1, 0, 3, 1, 0x46, 0, 0, 0, 1, 0, 1, 1, 2, 255, 6, 3, 9, 0, 7, 0),
    ),
  );

export const mtvs = (): Uint8Array[] => [join(ascii('2 2\n'), noise(12, 1))];

export const df3s = (): Uint8Array[] => [1, 2, 4].map((width) => join(words(2, 2, 2), noise(8 * width, 1)));

export const heightFields = (): Uint8Array[] => [
  join(longs(3), Buffer.from(Float32Array.of(0, 0.2, 0, 0.5, 1, 0.3, 0, -2000, 0).buffer).swap32()),
];

export function fonts(): Uint8Array[] {
  // A triangle in bytes with a repeated flag, and two of it: one through a matrix, and one joined at a point.
  const triangle = join(words(1, 0, 0, 200, 200, 2, 0), bytes(0x3f, 2, 0, 200, 0, 0, 0, 200));
  const pair = words(
    -1,
    0,
    0,
    600,
    600,
    0x2a2,
    1,
    0x0505,
    0x4000,
    9,
    9,
    0x4000,
    0x40,
    1,
    0x0100,
    0x2000,
    0x3000,
  );
  const glyphs = { glyf: join(triangle, pair), loca: words(0, 0, 11, 28, 28) };
  const characterMaps = [
    words(0, 1, 3, 10, 0, 12, 12, 0, 0, 28, 0, 0, 0, 1, 0, 65, 0, 67, 0, 1),
    words(0, 1, 3, 0, 0, 12, 4, 30, 0, 2, 2, 0, 0, 0xf043, 0, 0xf041, 0, 2, 1, 2, 3),
    join(words(0, 1, 1, 0, 0, 12, 0, 262, 0), new Uint8Array(68).fill(2)),
  ];
  return [
    tinyFont(),
    tinyFont({ isCollection: true }),
    ...characterMaps.map((cmap) => tinyFont({ otherTables: { ...glyphs, cmap } })),
  ];
}
