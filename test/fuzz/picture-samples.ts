// Small pictures with every feature that their decoders know.
import { encodeAnim } from '../../src/formats/anim/encode';
import { ascii, bytes, longs, words } from '../../src/formats/fields';
import { encodeIlbm } from '../../src/formats/ilbm/encode';
import { wrapMacBinary } from '../../src/formats/mac-binary';
import { encodePict } from '../../src/formats/pict/encode';
import { encodePng } from '../../src/formats/png';
import { codedScreen, directScreen, LACED, MAC, noise, sliced } from '../formats/screens';
import { radianceFile } from '../support/radiance';

export const SMALL = { width: 12, height: 4 };
export const PICTURE = { ...SMALL, rgb: noise(12 * 4 * 3, 1) };

const join = (...parts: Uint8Array[]): Buffer => Buffer.concat(parts);
const littleWords = (...values: number[]): Buffer => Buffer.from(words(...values)).swap16();

export function ilbms(): Uint8Array[] {
  const ham = codedScreen({ ...SMALL, encoding: 'ham', depth: 6 });
  const cycles = [{ low: 1, high: 3, stepsPerSecond: 5, active: true, reversed: false }];
  const chunky = Buffer.from(
    encodeIlbm(codedScreen({ width: 16, height: 2, depth: 8 }), { compress: false }),
  );
  chunky.write('PBM ', 8);
  return [
    encodeIlbm(codedScreen({ ...SMALL, depth: 2, cycles }), { source: 'a.dat' }),
    encodeIlbm(codedScreen({ ...SMALL, encoding: 'ehb', depth: 6 }), { compress: false }),
    encodeIlbm(sliced(ham, 3), { linePalettes: 'pchg' }),
    encodeIlbm(sliced({ ...ham, mode: LACED }, 3, 2), { linePalettes: 'sham' }),
    encodeIlbm(sliced(codedScreen({ ...SMALL, encoding: 'ham', depth: 8 }), 3)),
    encodeIlbm(directScreen(SMALL)),
    chunky,
  ];
}

export function anims(): Uint8Array[] {
  const frames = (depth: number) =>
    [0, 1, 2].map((seed) => ({ screen: codedScreen({ ...SMALL, depth }, seed), seconds: 0.1 }));
  return [encodeAnim(frames(2)), encodeAnim(frames(4), { loop: false, source: 'a.pov' })];
}

/** Without the 512 bytes that nothing reads. */
export function picts(): Uint8Array[] {
  const screens = [
    ...[1, 2, 4].map((depth) => codedScreen({ width: 70, height: 3, depth, mode: MAC })),
    ...([16, 24] as const).map((depth) => directScreen({ ...SMALL, depth, mode: MAC })),
  ];
  const files = screens.map((screen) => encodePict(screen, { source: 'a.nff' }));
  const frame = words(0, 0, 2, 8);
  const region = words(28, 0, 0, 2, 8, 0, 1, 5, 0x7fff, 2, 1, 5, 0x7fff, 0x7fff);
  const bitsInRegion = join(bytes(0x91), words(2), frame, frame, frame, words(1), region, noise(4, 1));
  const version1 = join(
    words(0),
    frame,
    bytes(0x11, 1, 1),
    region,
    bytes(0x0e),
    longs(205),
    bitsInRegion,
    bytes(0xff),
  );
  return [...files.map((file) => file.subarray(512)), wrapMacBinary(files[1], 'a'), version1];
}

export const pngs = (): Uint8Array[] => [
  encodePng(PICTURE, { source: 'a.dat' }),
  encodePng({ ...SMALL, rgb: PICTURE.rgb.map((byte) => byte & 128) }),
];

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
