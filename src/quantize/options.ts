import type { Rgb } from '../picture/rgba';
import type { Mode } from '../screen/mode';

export const DITHERS = ['perceptual', 'none', 'floyd', 'ordered', 'atkinson'] as const;
export type Dither = (typeof DITHERS)[number];

/** How a sliced screen changes its registers: `sham` up to 15 a line, `pchg` up to 7. Register 0 never changes. */
export type Slicing = 'sham' | 'pchg';

export type Colors =
  | { kind: 'ham'; depth: 6 | 8; sliced?: Slicing }
  | { kind: 'ehb' }
  /** From 2 to 256 colours, chosen for the picture. */
  | { kind: 'fitted'; count: number }
  /** Red, green and blue bytes, as the machine stores them. They are rounded to what the registers hold. */
  | { kind: 'fixed'; palette: Uint8Array }
  | { kind: 'direct'; depth: 16 | 24 };

/** Receives the part of the work that is done, from 0 to 1. */
export type Progress = (done: number) => void;

export interface QuantizeOptions {
  mode: Mode;
  colors: Colors;
  /** Bits a channel in a register. Default: 8 on a Mac, for HAM8 and for more than 32 colours; otherwise 4. */
  registerBits?: 4 | 8;
  /** Default: `perceptual`. */
  dither?: Dither;
  /** For a preview: HAM with any dither but `perceptual` is encoded several times faster, with more fringes. */
  isHasty?: boolean;
  /**
   * An Amiga's register 0 is also its border. `black`, the default, gives way only to a lock, a fixed palette,
   * or a picture that fits exactly without black.
   */
  border?: 'black' | 'free';
  /** Registers that must hold these stored colours. Pixels may use them. */
  locked?: ReadonlyMap<number, Rgb>;
  /** Registers that no pixel uses. They are black unless they are also locked. */
  reserved?: Iterable<number>;
  /** On a Mac, `mac` (the default) stores values for a gamma of 1.8, and `none` stores sRGB values. */
  gamma?: 'mac' | 'none';
  /** What `fitPalette` gave for the same options. No other is fitted; a sliced screen starts from it. */
  palette?: Uint8Array;
  onProgress?: Progress;
}
