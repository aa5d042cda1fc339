import type { Rgb } from '../vector';
import type { Pigment } from './pigment';

/** How much light is scattered in each direction. But for `gain`, all but the last are 1 at most. */
export interface Phase {
  kind: 'even' | 'hazy' | 'murky' | 'rayleigh' | 'henyeyGreenstein';
  eccentricity: number;
  gain: number;
}

/** Even steps along a ray. One is halved, up to `levels` times, while its ends differ by `threshold`. */
export interface Marching {
  samples: number;
  levels: number;
  threshold: number;
  /** How far a sample may stray, as a share of its step. */
  jitter: number;
}

/** Particles that give, take and scatter light. The colours are per unit of length, at a density of 1. */
export interface Medium {
  emission: Rgb;
  absorption: Rgb;
  scattering: Rgb;
  /** How much of the scattering also dims what lies behind. */
  scatteringLoss: number;
  phase: Phase;
  /** Multiplied together. */
  densities: readonly Pigment[];
  /** Where media overlap, the one with most intervals says how all are sampled. */
  sampling: MediumSampling;
}

/** `samples` are for each interval. Only the adaptive method halves steps; the others add samples at random. */
export interface MediumSampling extends Marching {
  method: 'random' | 'even' | 'adaptive';
  intervals: number;
  /** The weight of a lit stretch when intervals are shared out; a dark one has the rest. */
  litShare: number;
  mostSamples: number;
  variance: number;
  confidence: number;
}
