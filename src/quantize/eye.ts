import type { Target } from './target';

export type Triple = readonly [number, number, number];

/** How visible an error is; `src/kernel/dither/perceptual/eye.ts` uses these. Triples are Y, X and S. */
export interface Eye {
  /** Weights of each pixel's own error, and of the error after a near and a far blur. */
  pixel: Triple;
  near: Triple;
  far: Triple;
  nearPole: number;
  farPole: number;
  /** How strongly texture hides error, and the variance of Y at which it starts to. */
  masking: Triple;
  maskingOnset: number;
  glare: number;
}

/** For steps of about one 4-bit level. */
const FINE: Eye = {
  pixel: [0.54, 0.09, 0.09],
  near: [1, 0.07, 0.055],
  far: [0.36, 0.05, 0.1],
  nearPole: 0.4,
  farPole: 0.73,
  masking: [0.7, 0.245, 0.245],
  maskingOnset: 0.0009,
  glare: 0.006,
};

/** For steps that are hard to see at all. */
const FINEST: Eye = { ...FINE, pixel: [1.5, 0.5, 0.5], glare: 0.03 };

/** For a few dozen colours. */
const COARSE: Eye = {
  ...FINE,
  pixel: [1, 0.09, 0.16],
  far: [0.65, 0.02, 0.1],
  farPole: 0.8,
  masking: [0.7, 0.35, 0.35],
};

/** For a handful of colours, where grain cannot be avoided and only a wide blur keeps shadows and highlights. */
const SPARSE: Eye = { ...COARSE, pixel: [0.2, 0.03, 0.03], far: [1, 0.1, 0.1], farPole: 0.88 };

export const EYES = { FINE, FINEST, COARSE, SPARSE, MANY: { ...FINE } };

export function eyeFor({ encoding, keptBits, registerCount, given, reserved }: Target): Eye {
  if (encoding === 'ham') return keptBits > 0 ? EYES.FINEST : EYES.FINE;
  if (encoding === 'direct') return EYES.FINE;
  if (registerCount - reserved.size <= 8) return EYES.SPARSE;
  return registerCount - given.size > 64 ? EYES.MANY : EYES.COARSE;
}
