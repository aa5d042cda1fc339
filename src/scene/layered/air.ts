import type { Rgb, Rgbft, Vec3 } from '../vector';
import type { Marching, Medium, Phase } from './medium';
import type { BlendMap } from './patterned';
import type { Pigment } from './pigment';
import type { NoiseGenerator, Turbulence } from './turbulence';

/** What lies between the shapes and behind them. It also fills those that are hollow. */
export interface Air {
  fogs: readonly Haze[];
  rainbows: readonly Rainbow[];
  media: readonly Medium[];
  atmosphere?: Atmosphere;
  sky?: Sky;
  /** The length of a ray that meets nothing. */
  skyDistance: number;
  /** Light that passes a clear surface is dimmed on its way from there, even if the air is said not to dim it. */
  dimsFilteredLight: boolean;
}

/** Fog that takes no light from lamps. */
export interface Haze {
  /** Its filter tints what lies behind, and its transmit is the least share of that which shows. */
  color: Rgbft;
  /** What lies this far off keeps 1/e of its colour. */
  distance: number;
  /** Above `level` along the unit vector `up`, the density is 1/(1 + h²), with h in units of `height`. */
  ground?: { up: Vec3; level: number; height: number };
  /** Thins it by up to `depth`, by the noise halfway along each ray. */
  patches?: { turbulence: Turbulence; depth: number; generator: NoiseGenerator };
}

/** A coloured band of fog round an axis. Angles are in radians. */
export interface Rainbow {
  /** Unit vectors at right angles. */
  axis: Vec3;
  up: Vec3;
  innerAngle: number;
  width: number;
  /** How far round from `up` it starts to fade, and where it is gone. */
  fadeAngle: number;
  endAngle: number;
  distance: number;
  jitter: number;
  colors: BlendMap<Pigment>;
}

/** Even dust that dims what lies behind it, and glows where lamps reach it. */
export interface Atmosphere {
  color: Rgbft;
  distance: number;
  phase: Phase;
  marching: Marching;
}

/** Pigments over the background, on the unit sphere of directions. */
export interface Sky {
  /** The top one first. */
  layers: readonly Pigment[];
  emission: Rgb;
  /** Filter and transmit are each multiplied through the layers, and a layer does not tint those below. */
  keepsFilterApart: boolean;
}
