import type { Vec3 } from '../vector';

/** The sum of `omega^i · noise(lambda^i · p)` for `i` below `octaves`, times `amount`. */
export interface Turbulence {
  amount: Vec3;
  octaves: number;
  omega: number;
  lambda: number;
}

export const CALM: Turbulence = { amount: [0, 0, 0], octaves: 6, omega: 0.5, lambda: 2 };

/** 1 is lattice noise cut off at 0 and 1, 2 is the same scaled to fit, and 3 is Perlin's gradient noise. */
export type NoiseGenerator = 1 | 2 | 3;
