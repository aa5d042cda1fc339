// A whole field's copper list: plane pointers, the display's set-up, and colours.
// Registers and timings are those of the Amiga Hardware Reference Manual.

import { chipsetForLayout } from '../../screen/chipset';
import { extraBlocks, STANDARD_BLOCKS } from '../../screen/copper-load';
import { ENCODINGS } from '../../screen/encodings';
import { fieldCount } from '../../screen/mode';
import { RESOLUTIONS } from '../../screen/resolutions';
import { centredFirstLine } from '../raw/beam';
import { BPLCON3, BPLCON3_DEFAULT, copperList } from '../raw/colors';
import type { Bitplanes } from '../raw/planes';
import type { Display } from './displays';

const DIWSTRT = 0x08e;
const DIWSTOP = 0x090;
const DDFSTRT = 0x092;
const DDFSTOP = 0x094;
const BPL1PT = 0x0e0;
const BPLCON0 = 0x100;
const BPLCON1 = 0x102;
const BPLCON2 = 0x104;
const BPL1MOD = 0x108;
const BPL2MOD = 0x10a;
const BPLCON4 = 0x10c;
const SPR0CTL = 0x142;
const BEAMCON0 = 0x1dc;
const FMODE = 0x1fc;

const CONTROL = { color: 0x200, lace: 0x4, eightPlanes: 0x10 };
const KILL_EHB = 0x200;
const BPLCON4_DEFAULT = 0x0011;
const BEAM_STANDARDS = { ntsc: 0, pal: 0x20 };
const SPRITES = 8;

/** In lores pixels, which are half a colour clock each. */
const STANDARD_LEFT = 0x81;
const BLOCK_PIXELS = 16;
const BLOCK_CLOCKS = 8;
/** No block's fetch may start later. */
const LAST_FETCH = 0xd8;

/** The most lores pixels by which BPLCON1 can hold back a hires line. */
const LONGEST_HIRES_DELAY = 7;

/** The bytes that set one plane's pointer. A list starts with these, for the viewer to relocate. */
export const POINTER_BYTES = 8;

/** `planes` are interleaved, and lie at `address`. `field` is 0, or 1 for a laced screen's short field. */
export function fieldList(display: Display, planes: Bitplanes, address: number, field: number): number[] {
  const { screen } = display;
  const { mode, encoding } = screen;
  const { count, rowBytes, modulo } = planes;
  const pointers = Array.from({ length: count }, (_, plane) => {
    const start = address + (field * count + plane) * rowBytes;
    return [BPL1PT + 4 * plane, start >> 16, BPL1PT + 4 * plane + 2, start & 0xffff];
  });
  const control =
    CONTROL.color |
    RESOLUTIONS[mode.resolution].controlBits |
    (count === 8 ? CONTROL.eightPlanes : count << 12) |
    ENCODINGS[encoding].controlBits |
    (mode.laced ? CONTROL.lace : 0);
  const firstLine = centredFirstLine(screen.height, mode);
  // Older chips ignore the registers that they lack.
  return [
    ...pointers,
    [BEAMCON0, BEAM_STANDARDS[mode.standard]],
    [BPLCON0, control],
    [BPLCON2, encoding === 'indexed' && count === 6 ? KILL_EHB : 0],
    [BPLCON3, BPLCON3_DEFAULT],
    [BPLCON4, BPLCON4_DEFAULT],
    [BPL1MOD, modulo],
    [BPL2MOD, modulo],
    ...windowMoves(display, firstLine),
    // A sprite that was being drawn when its DMA stopped would run down the whole screen.
    ...Array.from({ length: SPRITES }, (_, sprite) => [SPR0CTL + 8 * sprite, 0]),
    copperList(screen, mode, field, firstLine),
  ].flat();
}

function windowMoves({ screen, chips }: Display, firstLine: number): number[][] {
  const { resolution } = screen.mode;
  const { left, right } = extraBlocks(screen.width, screen.mode);
  const blocks = left + STANDARD_BLOCKS + right;
  const isWide = chips.includes('aga') && chipsetForLayout(screen) !== 'ocs';
  const start = RESOLUTIONS[isWide ? 'lores' : resolution].fetchStart - left * BLOCK_CLOCKS;
  const stop = start + (blocks - 1) * BLOCK_CLOCKS;
  // Hires overscan must fetch early, and then holds its pixels back to within one of their place.
  const early = Math.max(0, stop - LAST_FETCH);
  const delay = Math.min(2 * early, LONGEST_HIRES_DELAY);
  const x = STANDARD_LEFT - left * BLOCK_PIXELS - 2 * early + delay;
  // The chips supply the ninth bit of each coordinate.
  const corner = (line: number, column: number): number => ((line & 255) << 8) | (column & 255);
  return [
    [FMODE, isWide ? RESOLUTIONS[resolution].wideFetchMode : 0],
    [DDFSTRT, start - early],
    [DDFSTOP, stop - early],
    [BPLCON1, (delay << 4) | delay],
    [DIWSTRT, corner(firstLine, x)],
    [DIWSTOP, corner(firstLine + screen.height / fieldCount(screen.mode), x + blocks * BLOCK_PIXELS)],
  ];
}
