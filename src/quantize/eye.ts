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
  pixel: [1, 0.2, 0.11],
  near: [1, 0.07, 0.055],
  far: [0.2, 0.05, 0.1],
  nearPole: 0.4,
  farPole: 0.73,
  masking: [0.7, 0.245, 0.245],
  maskingOnset: 0.0009,
  glare: 0.006,
};

/** For steps that are hard to see at all. */
const FINEST: Eye = {
  ...FINE,
  pixel: [1.5, 0.45, 0.45],
  far: [0.36, 0.07, 0.1],
  maskingOnset: 0.02,
  glare: 0.02,
};

/** For a few dozen colours. Blurred colour counts for more, so that objects keep their hue. */
const COARSE: Eye = {
  pixel: [0.6, 0.09, 0.09],
  near: [1, 0.16, 0.2],
  far: [0.65, 0.036, 0.18],
  nearPole: 0.4,
  farPole: 0.8,
  masking: [0.7, 0.35, 0.35],
  maskingOnset: 0.0004,
  glare: 0.011,
};

/** For a handful of colours, where grain cannot be avoided and only a wide blur keeps shadows and highlights. */
const SPARSE: Eye = { ...COARSE, pixel: [0.2, 0.03, 0.03], far: [1, 0.1, 0.1], farPole: 0.88 };

/** For a palette that was not made for the picture. Most hues must be mixed, so their average matters most. */
const STOCK: Eye = { ...COARSE, far: [0.65, 0.2, 0.25], farPole: 0.84 };

export function eyeFor({ encoding, keptBits, registerCount, given, reserved }: Target): Eye {
  if (encoding === 'ham') return keptBits > 0 ? FINEST : FINE;
  if (encoding === 'direct') return FINE;
  if (registerCount - reserved.size <= 8) return SPARSE;
  if (given.size === registerCount) return STOCK;
  return registerCount - given.size > 64 ? FINEST : COARSE;
}
