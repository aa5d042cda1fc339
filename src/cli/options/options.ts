import type { Fit } from '../../picture/fit';
import type { Size } from '../../picture/framebuffer';
import type { LineRange } from '../../picture/line-range';
import type { Rgb } from '../../picture/rgba';
import type { Dither } from '../../quantize/options';

export interface ColorOptions {
  ham?: boolean;
  ham8?: boolean;
  sham?: boolean;
  pchg?: boolean;
  ehb?: boolean;
  colors?: number;
  palette?: string;
  bits?: string;
  rgb12?: boolean;
  truecolor?: boolean;
  aga?: boolean;
  border?: 'black' | 'free';
  lock?: Map<number, Rgb>;
  reserve?: number[];
  dither?: Dither;
  gamma?: 'mac' | 'none';
}

export interface ScreenOptions {
  lace?: boolean;
  hires?: boolean;
  ntsc?: boolean;
  pal?: boolean;
  overscan?: boolean;
  mac?: boolean;
  size?: Size;
  fit?: Fit;
  deflicker?: boolean;
  background?: Rgb;
}

export interface OutputOptions {
  output?: string;
  outDir?: string;
  format?: string;
  sharedPalette?: boolean;
  compress?: boolean;
  macbinary?: boolean;
  layout?: 'planar' | 'interleaved';
  rawPalette?: 'words' | 'copper';
}

export interface TraceOptions {
  samples?: number;
  depth?: number;
  cutoff?: number;
  seed?: number;
  twoSided?: boolean;
  threads?: number;
  time?: number;
  lines?: LineRange;
  resume?: boolean;
  stats?: boolean;
}

export interface WindowOptions {
  show?: boolean;
  windowed?: boolean;
}

/** What commander makes of a command line. An option that was not given is undefined. */
export interface Options extends ColorOptions, ScreenOptions, OutputOptions, TraceOptions, WindowOptions {
  /** The colour and screen options as they were typed, for a .part file to keep. */
  pictureArguments?: string[];
}
