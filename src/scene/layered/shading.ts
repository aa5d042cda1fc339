import type { Rgb } from '../vector';
import type { Air } from './air';

/** Textures in layers, on bodies that keep track of what a ray is within. It takes layered materials and lamps. */
export interface LayeredShading {
  model: 'layered';
  /** The eye ray counts as 1. Beyond this is black. */
  maxDepth: number;
  /** Rays that weigh less than this are not traced. */
  cutoff: number;
  /** A ray ignores whatever is nearer to its start than this. */
  nearestHit: number;
  rules: TransportRules;
  /** Of red, green and blue, in the units of a film's thickness. */
  wavelengths: Rgb;
  /** The noise that varies a film's thickness. */
  filmNoise: 1 | 2 | 3;
  air: Air;
  bounce?: BounceLight;
  /** Each lamp is a point, whatever its `area`. */
  hasSharpShadows?: boolean;
  /** Default: colours are the monitor's own values. */
  toneCurve?: ToneCurve;
}

export interface TransportRules {
  /**
   * What passes a layer is its colour × filter + transmit, and that tints all the light of the layers below. Otherwise
   * colours, filters and transmits are each multiplied through the layers apart, and dim only ambient and diffuse light.
   */
  layersTint: boolean;
  /** Where layers tint, a filter takes from its layer's own colour only as much as its brightest channel passes. */
  weighsFilter: boolean;
  /** A ray that passes a surface unbent goes no deeper. */
  straightRaysAreFree: boolean;
  /** A ray bends on leaving a body, even if it has entered another since. */
  bendsInOverlaps: boolean;
  /** A ray that cannot leave a body is tinted by the surface that mirrors it. */
  tintsTrappedRays: boolean;
  /** A normal is turned to face the ray before it is bumped, not after, and no mirrored ray goes into the surface. */
  bumpsFacingNormal: boolean;
  /** A film multiplies diffuse, highlights and reflections. Otherwise it adds a light of its own. */
  filmMultiplies: boolean;
}

/** Light that surfaces get from each other and from the sky. */
export interface BounceLight {
  /**
   * `diffuse`: it is diffused like a lamp's. `ambient`: it multiplies the ambient light of what the eye sees directly,
   * is scaled to a mean of 1 over the picture, and comes from surfaces that neither mirror nor let light through.
   */
  feeds: 'diffuse' | 'ambient';
  /** Rays for each place where it is measured. */
  rayCount: number;
  bounces: number;
  brightness: number;
  /** How far it is turned to grey. */
  greyness: number;
  /** How far apart the places may be, as a share of their distance from other surfaces. */
  spacing: number;
  /** That distance is held between these shares of the distance from the eye. */
  reach: readonly [least: number, most: number];
  /** No ray brings more than this. */
  brightestRay: number;
  cutoff: number;
  followsBumps: boolean;
  /** Its rays pass through fog and media. */
  seesAir: boolean;
}

/** A colour is raised to `power` and then, if `isSrgb`, encoded as sRGB. */
export interface ToneCurve {
  power: number;
  isSrgb: boolean;
  /** A pixel's samples are averaged before the curve, not after. */
  followsAveraging: boolean;
}

/** Colours are the monitor's own values, as they were on the machines that the pictures are for. */
export const DEFAULT_LAYERED_SHADING: LayeredShading = {
  model: 'layered',
  maxDepth: 8,
  cutoff: 1 / 255,
  nearestHit: 1e-5,
  rules: {
    layersTint: true,
    weighsFilter: false,
    straightRaysAreFree: true,
    bendsInOverlaps: false,
    tintsTrappedRays: false,
    bumpsFacingNormal: true,
    filmMultiplies: true,
  },
  wavelengths: [0.7, 0.52, 0.48],
  filmNoise: 2,
  air: { fogs: [], rainbows: [], media: [], skyDistance: 2e10, dimsFilteredLight: false },
};
