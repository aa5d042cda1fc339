import { MODERN_STYLE, type PatternStyle } from '../../../scene/layered/patterned';
import type { NoiseGenerator } from '../../../scene/layered/turbulence';
import type { Edition } from './edition';

const ORIGINAL_STYLE: PatternStyle = {
  generator: 1,
  waveCount: 10,
  // Where the draws that shuffle the noise lattice end.
  waveSeed: -975474688,
  edgeMargin: 0.001,
  sineSteps: 1000,
  mirrorsGradients: true,
  scatter: 'congruential',
  turnsBumps: false,
  flipsAlongRepeats: false,
  centresPixels: false,
};

export const patternRules = ({ isOriginal, version }: Edition) => ({
  patternStyle: isOriginal ? ORIGINAL_STYLE : MODERN_STYLE,
  noiseGenerator: (isOriginal || version < 3.5 ? 1 : 2) as NoiseGenerator,
  /** A picture that states no gamma is sRGB, and not in the scene's own gamma. */
  picturesAreSrgb: !isOriginal && version >= 3.7,
  /** `filter all` and `transmit all` act on pictures that have no palette, and a GIF's clear colour is clear. */
  clearsAnyPicture: !isOriginal,
  /** A vector or number may come before a picture's type, to say how it is laid. */
  obeysPictureOrientation: isOriginal,
});
