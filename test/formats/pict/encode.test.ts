import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodePict } from '../../../src/formats/pict/decode';
import { encodePict } from '../../../src/formats/pict/encode';
import { LimitError, OptionError } from '../../../src/runtime/errors';
import { scanOut } from '../../../src/screen/scan-out';
import { scratchFolder } from '../../support/command';
import { ffmpegDecode, largestDifference, magickDecode } from '../../support/decoders';
import { needPrograms } from '../../support/requirements';
import { codedScreen, directScreen, MAC, seeds, sliced } from '../screens';

const DEPTHS = [1, 2, 4, 8, 16, 32];
const WHITE_AND_BLACK = Uint8Array.of(255, 255, 255, 0, 0, 0);

function macScreen(depth: number, width: number, seed = 0) {
  const layout = { width, height: 3, mode: MAC };
  return depth > 8
    ? directScreen({ ...layout, depth: Math.min(depth, 24) }, seed)
    : codedScreen({ ...layout, depth }, seed);
}

test.for(DEPTHS)('%i bits come back the same in rows of 1 to 9 and 199 to 253 bytes', async (depth) => {
  for (let rowBytes = 1; rowBytes <= 253; rowBytes = rowBytes === 9 ? 199 : rowBytes + 1) {
    const screen = macScreen(depth, Math.ceil((rowBytes * 8) / depth), rowBytes);
    expect((await decodePict(encodePict(screen, { source: 'x'.repeat(rowBytes) }))).screen).toEqual(screen);
  }
});

test('any depth and width comes back the same', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...DEPTHS),
      fc.integer({ min: 1, max: 2100 }),
      seeds,
      async (depth, width, seed) => {
        const screen = macScreen(depth, width, seed);
        expect((await decodePict(encodePict(screen))).screen).toEqual(screen);
      },
    ),
  );
});

test('black and white is version 1, with 1 for black whichever way the palette runs', async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 2100 }), fc.boolean(), async (width, isBlackFirst) => {
      const screen = {
        ...macScreen(1, width),
        palette: isBlackFirst ? WHITE_AND_BLACK.toReversed() : WHITE_AND_BLACK,
      };
      const file = encodePict(screen);
      expect([...file.subarray(522, 524)]).toEqual([0x11, 0x01]);
      expect(scanOut((await decodePict(file)).screen)).toEqual(scanOut(screen));
    }),
    { numRuns: 40 },
  );
});

test('a version 1 picture is the bytes that Inside Macintosh lays down', () => {
  const screen = codedScreen({
    width: 2,
    height: 1,
    depth: 1,
    codes: Uint8Array.of(0, 1),
    palette: WHITE_AND_BLACK,
  });
  const frame = '0000000000010002';
  const expected = [
    '0037',
    frame,
    '1101',
    '01000a',
    frame,
    '900002',
    frame,
    frame,
    frame,
    '0000',
    '4000',
    'ff',
  ];
  expect(Buffer.from(encodePict(screen)).toString('hex')).toBe('00'.repeat(512) + expected.join(''));
});

test.for([
  [6, '000000000000'],
  [7, '02f900'],
  [8, '02f900'],
  [200, '048100b900'],
  [202, '048100b700'],
  [250, '0481008700'],
  [252, '000481008500'],
] as const)("a blank row of %i bytes is stored as %s: a count's size goes by the row's", ([width, row]) => {
  const file = Buffer.from(
    encodePict(codedScreen({ width, height: 1, depth: 8, codes: new Uint8Array(width) })),
  );
  const rowsStart = 512 + 40 + 12 + 2 + 46 + 8 + 256 * 8 + 18;
  expect(file.toString('hex', rowsStart)).toBe(`${row}${row.length % 4 === 0 ? '' : '00'}00ff`);
});

test.for([
  ['HAM', codedScreen({ encoding: 'ham', depth: 6 }), 24],
  ['sliced', sliced(codedScreen({}), 3), 24],
  ['5-plane', codedScreen({ depth: 5 }), 8],
] as const)(
  "an Amiga's %s screen keeps its colours at the next depth that a Mac has",
  async ([, screen, depth]) => {
    const { screen: back } = await decodePict(encodePict(screen));
    expect([back.depth, scanOut(back)]).toEqual([depth, scanOut(screen)]);
  },
);

test('what a PICT cannot hold is refused', () => {
  expect(() => encodePict(macScreen(4, 8), { version: 1 })).toThrow(OptionError);
  expect(() => encodePict(macScreen(32, 4096))).toThrow(LimitError);
});

// ImageMagick wants word counts from 201 bytes up, and ffmpeg at most depths always, so each gets the rows it reads rightly.
test.for(DEPTHS)('ImageMagick sees %i bits as we store them', (depth, context) => {
  needPrograms(context, 'convert');
  for (const rowBytes of [16, 200, 400]) {
    const screen = macScreen(depth, (rowBytes * 8) / depth);
    const seen = magickDecode(encodePict(screen, { source: 'odd.dat' }), 'pict');
    // It leaves the low three bits of a 5-bit level empty.
    expect(largestDifference(seen, scanOut(screen))).toBeLessThanOrEqual(depth === 16 ? 7 : 0);
  }
});

test.for([2, 4, 8, 16, 32])(
  'ffmpeg sees %i bits as we store them, after a comment of either parity',
  (depth, context) => {
    needPrograms(context, 'ffmpeg');
    const path = join(scratchFolder(), 'picture.pict');
    for (const [rowBytes, source] of [
      [252, 'odd'],
      [400, 'even'],
    ] as const) {
      const screen = macScreen(depth, (rowBytes * 8) / depth);
      writeFileSync(path, encodePict(screen, { source }));
      expect(largestDifference(ffmpegDecode(path), scanOut(screen))).toBe(0);
    }
  },
);
