import type { Size } from '../picture/framebuffer';
import { OptionError } from '../runtime/errors';
import type { EncodingName } from './encodings';
import type { Mode } from './mode';

interface ScreenBase extends Size {
  mode: Mode;
}

/** A screen whose pixels are codes that name, or modify, colour registers. */
export interface CodedScreen extends ScreenBase {
  encoding: EncodingName;
  /** Bits a pixel: the number of bitplanes. */
  depth: number;
  /** One code a pixel, top row first. A HAM code has its two control bits on top, as in an ILBM. */
  codes: Uint8Array;
  /** Bits that a register holds for each channel: 4 on OCS and ECS, 8 on AGA and the Mac. */
  registerBits: 4 | 8;
  /** Red, green and blue bytes of each register; a 4-bit level is stored times 17. EHB lists only the bright 32. */
  palette: Uint8Array;
  /** For a sliced screen, the whole palette in force on each picture line. */
  linePalettes?: Uint8Array[];
  cycles?: ColorCycle[];
}

/** A range of registers whose colours rotate, as in Deluxe Paint. A forward step moves each colour up one. */
export interface ColorCycle {
  low: number;
  high: number;
  stepsPerSecond: number;
  active: boolean;
  reversed: boolean;
}

/** A screen whose pixels hold their own colour. */
export interface DirectScreen extends ScreenBase {
  encoding: 'direct';
  /** At 16, each byte is a 5-bit level with its top bits repeated below. */
  depth: 16 | 24;
  rgb: Uint8Array;
}

/** What the hardware holds. Colours are the stored values: a Mac's are meant for a gamma of 1.8. */
export type Screen = CodedScreen | DirectScreen;

/** One frame of an animation. */
export interface TimedScreen {
  screen: Screen;
  /** How long it stays on show. */
  seconds: number;
}

/** For a program without types, which may hand over a picture in place of a screen. */
export function checkScreen(screen: Screen): void {
  if (!screen?.encoding) throw new OptionError('this needs a screen, which quantize() makes of a picture');
}
