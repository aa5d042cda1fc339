import type { Gamma } from '../../../picture/color-space';
import { BLACK, type Rgb, WHITE } from '../../../scene/vector';

/** What a `radiosity` block has said. */
export interface RadiosityDraft {
  count?: number;
  errorBound?: number;
  greyness?: number;
  bounces?: number;
  brightness?: number;
  leastReuse?: number;
  mostReuse?: number;
  brightestRay?: number;
  cutoff?: number;
  followsBumps?: boolean;
  seesAir?: boolean;
}

/** `global_settings` and `background`, so far. */
export interface LightingDraft {
  background: Rgb;
  ambientLight: Rgb;
  maxDepth: number;
  cutoff: number;
  gamma?: Gamma;
  wavelengths?: Rgb;
  radiosity?: RadiosityDraft;
}

export function startLighting(): LightingDraft {
  return { background: BLACK, ambientLight: WHITE, maxDepth: 5, cutoff: 1 / 255 };
}
