import type { RgbaPicture } from '../picture/rgba';
import type { Matrix } from './matrix';
import type { MediaMaterial } from './media-material';
import type { FractalNoise } from './noise';
import type { Rgb, Vec3 } from './vector';

/** 256 colours. */
export type ColorMap = readonly Rgb[];

/** How a point gets its u and v. */
export type Mapping =
  /** Each kind of shape has its own rule. */
  | { kind: 'own' }
  /** Planar: the axes are one tile's sides. Otherwise `axisV` is the pole, and u is 0 towards `axisU`. */
  | { kind: 'planar' | 'cylindrical' | 'spherical'; origin: Vec3; axisU: Vec3; axisV: Vec3 };

export type ImageTarget =
  | 'colors'
  | 'ambient'
  | 'diffuse'
  | 'specular'
  | 'body'
  | 'reflection'
  | 'transparency'
  | 'shininess'
  | 'refractiveIndex'
  | 'normal';

/** Texels multiply a term of the material, and their alpha blends. The bottom row is at v = 0. */
export interface ImageEffect {
  kind: 'image';
  picture: RgbaPicture;
  mapping: Mapping;
  target: ImageTarget;
  /** What black and white stand for. */
  range: readonly [low: number, high: number];
  isSmooth: boolean;
  /** Along u and v: 0 repeats for ever, n covers only 0 to n, and −n leaves that span out. */
  tiles: readonly [u: number, v: number];
  /** Takes the material's place under the picture. */
  base?: MediaMaterial;
}

/** To tint is to multiply the ambient and diffuse colours. docs/rayshade.md describes each kind. */
export type Effect =
  | { kind: 'checker'; other: MediaMaterial }
  | { kind: 'blotch'; noise: FractalNoise; threshold: number; other: MediaMaterial }
  | { kind: 'stripe'; mapping: Mapping; width: number; bevel: number; other: MediaMaterial }
  | { kind: 'marble'; noise: FractalNoise; colors?: ColorMap }
  | { kind: 'wood'; noise: FractalNoise }
  | { kind: 'mottle'; noise: FractalNoise; offset: number; amount: number; floor: number; colors?: ColorMap }
  | { kind: 'strata'; noise: FractalNoise; turbulence: number; slope: number; colors: ColorMap }
  | { kind: 'sky'; noise: FractalNoise; exponent: number; clearAt: number; solidAt: number }
  | {
      kind: 'cloud';
      noise: FractalNoise;
      contrast: number;
      shading: number;
      centerThreshold: number;
      rimThreshold: number;
      softness: number;
    }
  | { kind: 'bump'; noise: FractalNoise; offset: number; amount: number; keepsUnitLength: boolean }
  | { kind: 'gloss'; spread: number }
  | {
      kind: 'wind';
      waves: FractalNoise;
      gusts: FractalNoise;
      amount: number;
      gustFrequency: number;
      gustAmount: number;
      ripple: number;
      offset: number;
    }
  | ImageEffect;

/** A change to a media material, or to the normal, from point to point. */
export interface Retouch {
  effect: Effect;
  /** Places the effect in the space that holds its instance: one for each equal part of the exposure. */
  placements: readonly Matrix[];
}
