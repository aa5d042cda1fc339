import { type Matrix, productOf } from '../matrix';
import type { Pattern } from './pattern';
import type { NoiseGenerator, Turbulence } from './turbulence';
import type { Warp } from './warp';

/** What all the patterns of a scene share. */
export interface PatternStyle {
  generator: NoiseGenerator;
  /** How many sources ripples and waves have. */
  waveCount: number;
  /** Of the random numbers that give each source of waves its frequency. */
  waveSeed: number;
  /** Moves the edges of blocks and pixels, so that a surface that lies on one is not speckled. */
  edgeMargin: number;
  /** Sines come from a table of this many steps; 0 for exact ones. */
  sineSteps: number;
  /** A gradient is the sum of the fractions of |x|, |y| and |z|, on those axes where its direction is not 0. */
  mirrorsGradients: boolean;
  /** The random numbers that place crackle's points and black holes. */
  scatter: 'congruential' | 'twister';
  /** Bumps are worked out in the pattern's space, not the world's. */
  turnsBumps: boolean;
  /** A repeat warp's flip and offset also act along its own axis. */
  flipsAlongRepeats: boolean;
  /** Interpolation and bump maps take a pixel's value to lie at its centre, not at a corner. */
  centresPixels: boolean;
}

/** Shapes a pattern's value, after it is multiplied by `frequency`, moved by `phase` and wrapped into 0 to 1. */
export interface Wave {
  shape: 'ramp' | 'triangle' | 'sine' | 'scallop' | 'cubic' | 'poly';
  exponent: number;
  /** With 0, the value is neither moved nor wrapped. */
  frequency: number;
  phase: number;
}

/** A pattern with all that changes its value. */
export interface Field {
  pattern: Pattern;
  /** In the order in which they act on a point. */
  warps: readonly Warp[];
  /** Acts last. Marble, wood, agate and the spirals have their own uses for it. */
  turbulence?: Turbulence;
  wave: Wave;
  /** Overrides the style's. */
  generator?: NoiseGenerator;
  style: PatternStyle;
}

/** A value between two stops gives a mixture of their entries. */
export type BlendMap<T> = readonly { at: number; entry: T }[];

/** Chooses among entries, which are looked up at the warped point. */
export interface Patterned<T> extends Field {
  map: BlendMap<T>;
}

export const MODERN_STYLE: PatternStyle = {
  generator: 2,
  waveCount: 10,
  waveSeed: -560851967,
  edgeMargin: 1e-10,
  sineSteps: 0,
  mirrorsGradients: false,
  scatter: 'twister',
  turnsBumps: true,
  flipsAlongRepeats: true,
  centresPixels: true,
};

export const BLANK: Patterned<never> = {
  pattern: { type: 'plain', color: [0, 0, 0, 0, 0] },
  warps: [],
  wave: { shape: 'ramp', exponent: 1, frequency: 1, phase: 0 },
  style: MODERN_STYLE,
  map: [],
};

/** A plain colour is the same everywhere, and is given back as it is. */
export function transformPatterned<T extends Field>(field: T, matrix: Matrix): T {
  if (field.pattern.type === 'plain' && field.pattern !== BLANK.pattern) return field;
  return { ...field, warps: placedWarps(field.warps, matrix) };
}

/** Transforms that follow each other become one. */
export function placedWarps(warps: readonly Warp[], matrix: Matrix): readonly Warp[] {
  const [first, ...rest] = warps;
  if (first?.type !== 'transform') return [{ type: 'transform', matrix }, ...warps];
  return [{ type: 'transform', matrix: productOf(matrix, first.matrix) }, ...rest];
}
