import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formChunks } from '../../../src/formats/iff';
import { decodeIlbm } from '../../../src/formats/ilbm/decode';
import { encodeIlbm } from '../../../src/formats/ilbm/encode';
import { unpackBits } from '../../../src/formats/pack-bits';
import { OptionError } from '../../../src/runtime/errors';
import { scanOut } from '../../../src/screen/scan-out';
import { AMIGA_MODES } from '../../../src/screen/standard-modes';
import { scratchFolder } from '../../support/command';
import { ffmpegDecode, largestDifference, netpbmDecode } from '../../support/decoders';
import { needPrograms } from '../../support/requirements';
import { codedScreen, directScreen, LACED, LORES, seeds, sliced } from '../screens';

const chunksOf = (file: Uint8Array) =>
  Object.fromEntries([...formChunks(file)].map(({ id, data }) => [id, Buffer.from(data)]));

const HAM6 = { encoding: 'ham', depth: 6 } as const;
const HAM8 = { encoding: 'ham', depth: 8 } as const;
const EHB = { encoding: 'ehb', depth: 6 } as const;
const INDEXED = [1, 2, 3, 4, 5, 6, 7, 8].map((depth) => ({ depth }));
const layouts = fc.record({
  width: fc.oneof(fc.integer({ min: 1, max: 49 }), fc.constantFrom(319, 1023, 1024, 1025, 2049)),
  height: fc.integer({ min: 1, max: 5 }),
  mode: fc.constantFrom(...AMIGA_MODES),
});

test('the default screen has the header, mode and palette that an Amiga expects', () => {
  const file = encodeIlbm(codedScreen({ ...HAM6, width: 320, height: 400, mode: LACED }));
  const chunks = chunksOf(file);
  expect(Object.keys(chunks)).toEqual(['BMHD', 'CMAP', 'CAMG', 'BODY']);
  expect(chunks.BMHD.toString('hex')).toBe('01400190000000000600018000002c1a01400190');
  expect(chunks.CAMG.toString('hex')).toBe('00011804');
  expect(chunks.CMAP.length).toBe(48);
  expect([Buffer.from(file).readUInt32BE(4), file.length % 2]).toEqual([file.length - 8, 0]);
});

test('every kind of screen comes back with the same codes, colours and mode, at any width', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(HAM6, HAM8, EHB, ...INDEXED),
      layouts,
      fc.boolean(),
      seeds,
      (kind, layout, compress, seed) => {
        const screen = codedScreen({ ...kind, ...layout }, seed);
        const { screen: back } = decodeIlbm(encodeIlbm(screen, { compress }));
        expect({ ...back, registerBits: screen.registerBits }).toEqual(screen);
      },
    ),
    { numRuns: 200 },
  );
});

test('24 planes come back the same at any width', () => {
  fc.assert(
    fc.property(layouts, fc.boolean(), seeds, (layout, compress, seed) => {
      const screen = directScreen(layout, seed);
      expect(decodeIlbm(encodeIlbm(screen, { compress })).screen).toEqual(screen);
    }),
    { numRuns: 40 },
  );
});

test('line palettes come back the same from either chunk', () => {
  const kinds = fc.constantFrom(HAM6, { depth: 4 }, { depth: 2 });
  fc.assert(
    fc.property(
      kinds,
      layouts,
      fc.nat(15),
      fc.constantFrom('sham', 'pchg'),
      (kind, layout, changes, linePalettes) => {
        const screen = sliced(codedScreen({ ...kind, ...layout }), changes, layout.mode.laced ? 2 : 1);
        const file = encodeIlbm(screen, { linePalettes });
        expect(Object.keys(chunksOf(file))).toEqual([
          'BMHD',
          'CMAP',
          'CAMG',
          linePalettes.toUpperCase(),
          'BODY',
        ]);
        expect(decodeIlbm(file).screen.linePalettes).toEqual(screen.linePalettes);
      },
    ),
  );
});

test('a laced screen has one SHAM palette for two lines, and PCHG changes on even lines only', () => {
  const { SHAM, PCHG } = chunksOf(encodeIlbm(sliced(codedScreen({ ...HAM6, height: 8, mode: LACED }), 7, 2)));
  expect(SHAM.length).toBe(2 + 4 * 32);
  expect(PCHG.toString('hex', 0, 24)).toBe('00000001000000080003' + '0001000f000700000015' + '2a000000');
});

test.for([
  ['32 registers', sliced(codedScreen(EHB), 7)],
  ['24-bit colours', sliced(codedScreen({ registerBits: 8 }), 3)],
  ['changes on odd laced lines', sliced(codedScreen({ mode: LACED }), 3)],
] as const)('a screen with %s gets PCHG alone, and SHAM is refused', ([, screen]) => {
  const file = encodeIlbm(screen);
  expect(Object.keys(chunksOf(file))).toEqual(['BMHD', 'CMAP', 'CAMG', 'PCHG', 'BODY']);
  expect(decodeIlbm(file).screen).toEqual(screen);
  expect(() => encodeIlbm(screen, { linePalettes: 'sham' })).toThrow(OptionError);
});

test('EHB stores 32 colours, even if the screen lists 64', () => {
  const screen = codedScreen({ ...EHB, palette: codedScreen({ depth: 6 }).palette });
  expect(chunksOf(encodeIlbm(screen)).CMAP.length).toBe(32 * 3);
});

test('no run crosses from one plane row into the next', () => {
  const { BODY } = chunksOf(
    encodeIlbm(codedScreen({ width: 32, height: 2, depth: 1, codes: new Uint8Array(64) })),
  );
  expect([...BODY]).toEqual([253, 0, 253, 0]);
  expect(unpackBits(BODY, new Uint8Array(9))).toBe(8);
});

test('colour cycles are kept', () => {
  const cycles = [{ low: 2, high: 9, stepsPerSecond: 15, active: true, reversed: true }];
  const file = encodeIlbm(codedScreen({ cycles }));
  expect(chunksOf(file).CRNG.toString('hex')).toBe('0000100000030209');
  expect(decodeIlbm(file).screen.cycles).toEqual(cycles);
});

test.for([
  ['HAM6', codedScreen({ ...HAM6, width: 321, mode: LACED })],
  ['EHB on AGA', codedScreen({ ...EHB, registerBits: 8 })],
  ['2 colours', codedScreen({ depth: 1 })],
  ['32 colours', codedScreen({ depth: 5, width: 2100 })],
  ['256 colours', codedScreen({ depth: 8, mode: { ...LORES, resolution: 'hires' } })],
  ['24 planes', directScreen({})],
] as const)('ffmpeg sees %s as the hardware shows it', ([, screen], context) => {
  needPrograms(context, 'ffmpeg');
  for (const compress of [true, false]) {
    const path = join(scratchFolder(), 'picture.iff');
    writeFileSync(path, encodeIlbm(screen, { compress, source: 'odd.dat' }));
    expect(largestDifference(ffmpegDecode(path), scanOut(screen))).toBe(0);
  }
});

// ilbmtoppm starts each HAM line from black, not from the first register.
const ham8 = codedScreen(HAM8);
ham8.palette.fill(0, 0, 3);

test.for([
  ['HAM8', ham8, undefined],
  ['SHAM', sliced(codedScreen({}), 15), 'sham'],
  ['laced SHAM', sliced(codedScreen({ mode: LACED }), 15, 2), 'sham'],
  ['laced PCHG', sliced(codedScreen({ mode: LACED, height: 70 }), 7, 2), 'pchg'],
  ['PCHG of 32 registers', sliced(codedScreen({ depth: 5 }), 7), 'pchg'],
  ['24-bit PCHG', sliced(codedScreen({ depth: 8 }), 7), 'pchg'],
] as const)('ilbmtoppm sees %s as the hardware shows it', ([, screen, linePalettes], context) => {
  needPrograms(context, 'ilbmtoppm');
  expect(largestDifference(netpbmDecode(encodeIlbm(screen, { linePalettes })), scanOut(screen))).toBe(0);
});
