import type { Rgb } from '../vector';
import type { Medium } from './medium';

/** What a body does to light that passes through it. */
export interface Optics {
  /** Default: 1. */
  refractiveIndex?: number;
  /** Multiplies what is seen through each surface. Default: 1. */
  clarity?: number;
  /** If not 0, each surface multiplies a shadow ray's light by 1 + its cosine to this power. */
  causticPower?: number;
  /** Light that has crossed this far is half way to `fadeColor`. Default: it does not fade. */
  fadeDistance?: number;
  /** From 1000 up, the fading is exponential. */
  fadePower?: number;
  /** Default: black. */
  fadeColor?: Rgb;
}

export interface Interior extends Optics {
  media: readonly Medium[];
}
