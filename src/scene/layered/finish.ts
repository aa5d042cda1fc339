import { BLACK, grey, type Rgb } from '../vector';
import type { Optics } from './interior';

/** How a layer of a texture answers light. */
export interface Finish {
  /** Multiplies the scene's ambient light. */
  ambient: Rgb;
  emission: Rgb;
  diffuse: number;
  /** For light from behind the surface. */
  backDiffuse: number;
  /** The power of the diffuse cosine. */
  brilliance: number;
  /** Multiplies both diffuse shares for lamps, but not for bounce light. */
  diffuseGain: number;
  /** A highlight by the cosine between the mirrored ray and the light. */
  phong: number;
  phongPower: number;
  /** A highlight by the cosine between the normal and the half vector. */
  specular: number;
  specularPower: number;
  /** How far highlights take the pigment's colour. */
  metallic: number;
  /** The most that is taken at random from the diffuse share. */
  graininess: number;
  film: Film;
  reflection: Reflection;
  /** What is reflected does not also pass through. */
  conservesEnergy: boolean;
  /** For a material with no interior. Rays bend only if `clarity` is given, and above 0. */
  optics: Optics;
}

/** Iridescence. */
export interface Film {
  amount: number;
  thickness: number;
  turbulence: number;
}

export interface Reflection {
  /** Face on, and edge on. */
  least: Rgb;
  most: Rgb;
  /** The share of `most` is (1 − cosine) to this power, unless it is by Fresnel's equations. */
  falloff: number;
  isFresnel: boolean;
  /** What is seen in the mirror is raised to this. */
  power: number;
  metallic: number;
}

export const DEFAULT_FINISH: Finish = {
  ambient: grey(0.1),
  emission: BLACK,
  diffuse: 0.6,
  backDiffuse: 0,
  brilliance: 1,
  diffuseGain: 1,
  phong: 0,
  phongPower: 40,
  specular: 0,
  specularPower: 20,
  metallic: 0,
  graininess: 0,
  film: { amount: 0, thickness: 0, turbulence: 0 },
  reflection: { least: BLACK, most: BLACK, falloff: 1, isFresnel: false, power: 1, metallic: 0 },
  conservesEnergy: false,
  optics: {},
};
