import type { Rgb, Vec3 } from './vector';

/** A source of concentric waves. Wave noise is the direction of the summed ripples of a list of them. */
export interface Wave {
  center: Vec3;
  wavelength: number;
  amplitude: number;
  /** What is left of the amplitude after each half wavelength. */
  damping: number;
  /** In quarters of a cycle. */
  phase: number;
}

/** A number for every point in space, nominally 0 to 1. Height is y. */
export type Pattern =
  /** 1 in odd cells. An axis whose cell size is 0 is not divided. */
  | { kind: 'checker'; cellSize: Vec3 }
  /** 1 in the joints. Every other course is shifted by half a brick. */
  | { kind: 'brick'; brickSize: Vec3; jointWidth: number }
  | { kind: 'height'; start: number; range: number; repeats: boolean }
  /** Rises with height and with flatness, and is 1 above the threshold. */
  | { kind: 'snow'; start: number; range: number; factor: number; threshold: number }
  | { kind: 'wave-noise'; waves: readonly Wave[] }
  | VeinPattern;

/** Turbulent sine bands: sheets across x, as in marble, or rings round y, as in wood. */
export interface VeinPattern {
  kind: 'veins';
  shape: 'sheets' | 'rings';
  frequency: number;
  turbulence: number;
  /** How many times the band is squared. */
  squeeze: number;
  strength: number;
  waves: readonly Wave[];
}

/** A colour, or a blend of further paints chosen by a pattern. */
export type Paint = Rgb | PatternPaint;

export interface PatternPaint {
  pattern: Pattern;
  /** In rising order; at least one. The first and last hold beyond their ends. */
  stops: readonly { at: number; paint: Paint }[];
}

/** A disturbance of the surface's normal. */
export type Bump =
  | { kind: 'ripples'; waves: readonly Wave[] }
  | { kind: 'pebbles'; waves: readonly Wave[]; amount: number; frequency: number }
  /** Fresh random roughness for every ray. */
  | { kind: 'fuzz'; amount: number };
