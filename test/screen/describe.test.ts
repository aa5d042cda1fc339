import { expect, test } from 'vitest';
import { requiredChipset } from '../../src/screen/chipset';
import { describeScreen } from '../../src/screen/describe';
import { standardModeFor } from '../../src/screen/standard-modes';
import { codedScreen, directScreen, LACED, LORES, MAC, sliced } from '../formats/screens';

const HIRES = { ...LORES, resolution: 'hires' } as const;
const SUPER = { ...LORES, resolution: 'superhires' } as const;
const BLACK_AND_WHITE = Uint8Array.of(0, 0, 0, 255, 255, 255);

test('a description is plain data', () => {
  const screen = codedScreen({ width: 352, height: 1, depth: 1, mode: LACED, palette: BLACK_AND_WHITE });
  expect(JSON.parse(JSON.stringify(describeScreen(screen)))).toEqual({
    width: 352,
    height: 1,
    mode: LACED,
    modeName: 'NTSC lores laced',
    encodingName: '2 colours',
    depth: 1,
    pixelAspect: 44 / 26,
    overscan: true,
    colors: 2,
    palette: ['#000000', '#ffffff'],
    cycles: [],
    chipset: 'ocs',
    needs: 'any Amiga (OCS)',
    obstacles: [],
  });
});

test.for([
  ['lores HAM6', 'ocs', { encoding: 'ham', depth: 6 }],
  ['lores EHB', 'ocs', { encoding: 'ehb', depth: 6 }],
  ['16 colours in hires', 'ocs', { mode: HIRES }],
  ['black and white in super-hires', 'ecs', { mode: SUPER, depth: 1, palette: BLACK_AND_WHITE }],
  ['12-bit colours in super-hires', 'aga', { mode: SUPER, depth: 2 }],
  ['hires HAM6', 'aga', { encoding: 'ham', depth: 6, mode: HIRES }],
  ['32 colours in hires', 'aga', { depth: 5, mode: HIRES }],
  ['64 colours', 'aga', { depth: 6 }],
  ['24-bit colours', 'aga', { registerBits: 8 }],
] as const)('%s needs %s', ([, chipset, layout]) => {
  expect(requiredChipset(codedScreen(layout))).toBe(chipset);
});

test.for([
  [codedScreen({ mode: MAC, depth: 1, palette: BLACK_AND_WHITE }), 'any Macintosh'],
  [codedScreen({ mode: MAC, depth: 1 }), 'a Macintosh with Color QuickDraw'],
  [directScreen({ mode: MAC }), 'a Macintosh with 32-Bit QuickDraw'],
] as const)('Mac screen %# names the QuickDraw that it needs', ([screen, needs]) => {
  expect(describeScreen(screen)).toMatchObject({ needs, chipset: undefined, obstacles: [] });
});

test('the reason is given when no machine shows a screen whole', () => {
  const obstacles = (screen) => describeScreen(screen).obstacles.join();
  expect(obstacles(directScreen({}))).toContain('24 planes');
  expect(obstacles(codedScreen({ width: 400 }))).toContain('368x240');
  expect(obstacles(sliced(codedScreen({ mode: HIRES, width: 640 }), 15))).toContain('15 colours in one line');
  expect(obstacles(sliced(codedScreen({ mode: LACED }), 15, 2))).toBe('');
});

test('a standard or overscan size names its mode', () => {
  expect(standardModeFor({ width: 320, height: 400 })).toEqual(LACED);
  expect(standardModeFor({ width: 736, height: 290 })).toEqual({ ...HIRES, standard: 'pal' });
  expect(standardModeFor({ width: 512, height: 342 })).toEqual(MAC);
  expect(standardModeFor({ width: 321, height: 200 })).toBeUndefined();
});
