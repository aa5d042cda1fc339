// The first test always runs. The others take about three minutes, and run with `npm run test:disks`.
import { hash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { encodeAdf } from '../../../src/formats/adf/encode';
import { decodeIlbm } from '../../../src/formats/ilbm/decode';
import { packagePath } from '../../../src/package-path';
import { copperWrites } from '../../../src/screen/copper-load';
import { screenSize } from '../../../src/screen/mode';
import { registerCount } from '../../../src/screen/registers';
import { workspace } from '../../cli/workspace';
import { pixelAt } from '../../support/pictures';
import { codedScreen, LORES, sliced } from '../screens';
import { A500, A600, A1200, BOOT_TIMEOUT, boot, NTSC_A500 } from './emulator';
import { expectShown } from './raster';

const options = { timeout: BOOT_TIMEOUT };
const HAM6 = { encoding: 'ham', depth: 6 };
const HAM8 = { encoding: 'ham', depth: 8 };

/** Noise that fills a screen such as "pal hires laced overscan", unless a size is given. */
function noiseOn(words: string, given: object) {
  const mode = {
    ...LORES,
    standard: words.includes('pal') ? 'pal' : 'ntsc',
    resolution: /\w*hires/.exec(words)?.[0] ?? 'lores',
    laced: words.includes('laced'),
  };
  const screen = codedScreen({ mode, ...screenSize(mode, words.includes('overscan')), ...given });
  // Equal colours would hide a wrong register, and a black border a missing one.
  const bytes = screen.palette.map((_, i) => hash('sha1', `${i}`, 'buffer')[0]);
  return { ...screen, palette: screen.registerBits === 4 ? bytes.map((byte) => (byte >> 4) * 17) : bytes };
}

/**
 * As many changes on every line as the copper is said to have time for. A line starts with the register that is
 * written last and ends with the one that is written first, so that a late or an early write shows.
 */
function fullySliced(screen, changes = Math.min(registerCount(screen) - 1, copperWrites(screen))) {
  const { width, height, palette } = screen;
  const linePalettes = Array.from({ length: height }, (_, y) =>
    palette.map((byte, i) => (i < 3 || i >= 3 * (changes + 1) ? byte : (byte + 17 * (y % 13)) % 255)),
  );
  const codes = screen.codes.map((code, i) =>
    i % width === 0 ? changes : i % width === width - 1 ? 1 : code,
  );
  return { ...screen, codes, linePalettes, palette: linePalettes[0] };
}

/** All 16 registers change, so each line's held colour starts from a new register 0. */
function withChangingBorder(screen) {
  const linePalettes = screen.linePalettes.map((palette, y) => palette.with(y % 3, 17 * (y % 16)));
  const codes = screen.codes.map((code, i) => (i % (2 * screen.width) === 0 ? code | 0x10 : code));
  return { ...screen, codes, linePalettes, palette: linePalettes[0] };
}

async function expectTracedSceneShown(context, flags: string, machine, standard) {
  const { run, read } = workspace();
  const scene = packagePath('samples', 'glass.dat');
  for (const output of ['glass.adf', 'glass.ilbm']) run([scene, ...flags.split(' '), '-o', output]);
  const amiga = await boot(context, read('glass.adf'), machine);
  await amiga.until((shot) => expectShown(shot, decodeIlbm(read('glass.ilbm')).screen, standard));
}

test('an A500 with 512 kB of chip memory shows laced HAM6 exactly', options, (context) =>
  expectTracedSceneShown(context, '--ham --lace', A500, 'pal'),
);

describe.runIf(import.meta.env.MODE === 'disks')('every kind of screen', options, () => {
  test('an NTSC A500 shows a traced scene in sliced HAM exactly', (context) =>
    expectTracedSceneShown(context, '--sham', NTSC_A500, 'ntsc'));

  test.for([
    ['EHB', noiseOn('pal', { encoding: 'ehb', depth: 6 }), A500, 'pal'],
    ['32 colours', noiseOn('ntsc', { depth: 5 }), NTSC_A500, 'ntsc'],
    ['hires 16 colours laced', noiseOn('pal hires laced', { depth: 4 }), A500, 'pal'],
    ['sliced HAM', fullySliced(noiseOn('pal', HAM6)), A500, 'pal'],
    ['HAM8', noiseOn('ntsc hires laced', HAM8), A1200, 'ntsc'],
    ['sliced HAM with unlike fields', fullySliced(noiseOn('pal laced', HAM6)), A500, 'pal'],
    ['HAM with a changing border', withChangingBorder(fullySliced(noiseOn('pal', HAM6))), A500, 'pal'],
    [
      'NTSC HAM with a changing border',
      withChangingBorder(fullySliced(noiseOn('ntsc', HAM6))),
      NTSC_A500,
      'ntsc',
    ],
    ['sliced 32 colours', fullySliced(noiseOn('ntsc', { depth: 5 })), NTSC_A500, 'ntsc'],
    ['sliced EHB', fullySliced(noiseOn('pal', { encoding: 'ehb', depth: 6 })), A500, 'pal'],
    ['sliced hires', fullySliced(noiseOn('pal hires laced', { depth: 4 })), A500, 'pal'],
    ['hires with no change at line 256', sliced(noiseOn('pal hires', { depth: 4 }), 14, 5), A500, 'pal'],
    [
      'narrow sliced hires',
      fullySliced(noiseOn('pal hires', { depth: 4, registerBits: 8, width: 500 }), 8),
      A1200,
      'pal',
    ],
    [
      'sliced hires with 8 planes',
      fullySliced(noiseOn('pal hires', { depth: 8, registerBits: 4 }), 13),
      A1200,
      'pal',
    ],
    ['a small HAM5 picture', noiseOn('laced', { ...HAM6, depth: 5, width: 131, height: 77 }), A500, 'pal'],
    ['64 colours', noiseOn('pal', { depth: 6, registerBits: 8 }), A1200, 'pal'],
    ['HAM6 with 24-bit registers', noiseOn('pal', { ...HAM6, registerBits: 8 }), A1200, 'pal'],
    [
      'sliced 24-bit colours',
      fullySliced(noiseOn('pal hires', { depth: 4, registerBits: 8 }), 6),
      A1200,
      'pal',
    ],
    ['super-hires HAM8', noiseOn('pal superhires', HAM8), A1200, 'pal'],
  ])('%s is shown exactly', async ([, screen, machine, standard], context) => {
    const amiga = await boot(context, encodeAdf(screen), machine);
    await amiga.until((shot) => expectShown(shot, screen, standard));
  });

  test.for([
    ['sliced HAM', fullySliced(noiseOn('pal overscan', { ...HAM6, height: 285 })), A500, 'pal'],
    [
      'sliced hires',
      fullySliced(noiseOn('pal hires laced overscan', { depth: 4, height: 570 })),
      A500,
      'pal',
    ],
    ['NTSC laced HAM', fullySliced(noiseOn('ntsc laced overscan', HAM6)), NTSC_A500, 'ntsc'],
    ['sliced 704 pixels', fullySliced(noiseOn('pal hires', { depth: 4, width: 704 })), A500, 'pal'],
    [
      'sliced HAM8',
      fullySliced(noiseOn('pal overscan', { ...HAM8, registerBits: 4, height: 280 }), 7),
      A1200,
      'pal',
    ],
    [
      'sliced 128 colours',
      fullySliced(noiseOn('pal overscan', { depth: 7, registerBits: 4, height: 280 }), 6),
      A1200,
      'pal',
    ],
    ['sliced 8 colours', fullySliced(noiseOn('pal hires', { depth: 3, width: 736 })), A500, 'pal'],
    ['hires with few changes', sliced(noiseOn('pal hires', { depth: 4, width: 736 }), 7, 5), A500, 'pal'],
    ['256 colours', noiseOn('pal hires laced overscan', { depth: 8, width: 704, height: 566 }), A1200, 'pal'],
  ])('%s in overscan is shown exactly', async ([, screen, machine, standard], context) => {
    const amiga = await boot(context, encodeAdf(screen), machine);
    await amiga.until((shot) => expectShown(shot, screen, standard, 18));
  });

  test('ECS shows super-hires exactly', async (context) => {
    const noise = noiseOn('pal superhires', { depth: 2 });
    const screen = { ...noise, palette: Uint8Array.of(0, 85, 0, 255, 170, 85, 85, 0, 255, 170, 255, 170) };
    const amiga = await boot(context, encodeAdf(screen), A600);
    await amiga.until((shot) => expectShown(shot, screen, 'pal'));
  });

  test("ECS switches to the picture's standard, and a click to the other", async (context) => {
    const screen = fullySliced(noiseOn('ntsc laced', HAM6));
    const amiga = await boot(context, encodeAdf(screen), A600);
    for (const standard of ['ntsc', 'pal', 'ntsc']) {
      await amiga.until((shot) => expectShown(shot, screen, standard));
      await amiga.click();
    }
  });

  test('OCS shows a 24-bit palette in 12 bits', async (context) => {
    const screen = noiseOn('pal', { depth: 5, registerBits: 8 });
    const coarse = { ...screen, palette: screen.palette.map((byte) => (byte >> 4) * 17) };
    const amiga = await boot(context, encodeAdf(screen), A500);
    await amiga.until((shot) => expectShown(shot, coarse, 'pal'));
  });

  // The built-in ROM draws no alert at this stage.
  test.for([
    ['AGA', noiseOn('pal', HAM8), A600, [255, 0, 0]],
    ['PAL', noiseOn('pal', HAM6), NTSC_A500, [255, 0, 0]],
    ['memory', noiseOn('pal superhires laced', HAM8), { ...A1200, chip_memory: 512 }, [0, 0, 255]],
  ])(
    'a machine that lacks %s says so by the colour of its screen',
    async ([, screen, machine, color], context) => {
      const amiga = await boot(context, encodeAdf(screen), machine);
      await amiga.until((shot) => expect(pixelAt(shot, 376, 300)).toEqual(color));
    },
  );
});
