import type { Bump, Paint } from './texture';
import { BLACK, grey, type Rgb } from './vector';

/** A surface's terms. The scene's shading model says how they combine. */
export interface Material {
  diffuse: Paint;
  /** Added whatever light there is. */
  glow: Rgb;
  highlight: number;
  /** The power of the highlight's cosine. */
  shininess: number;
  reflection: number;
  transmission: Rgb;
  /** What a shadow ray keeps on passing through. */
  shadowTransmission: Rgb;
  refractiveIndex: number;
  /** Applied in order. */
  bumps: readonly Bump[];
}

export const DEFAULT_MATERIAL: Material = {
  diffuse: grey(0.8),
  glow: BLACK,
  highlight: 0,
  shininess: 1,
  reflection: 0,
  transmission: BLACK,
  shadowTransmission: BLACK,
  refractiveIndex: 1,
  bumps: [],
};
