import type { Edition } from './edition';

export const materialRules = ({ version, isOriginal }: Edition) => ({
  /** The items of pigments, normals and finishes may stand straight in a texture. */
  texturesTakeBareItems: version < 3,
  /** Layers that are stacked now tint those below, whatever the scene's own rule. */
  stacksTint: version > 3,
  upperLayersLoseFilter: version <= 3.1,
  /** Each texture has its own optics, which bend rays only if it says `refraction`. */
  texturesHoldOptics: isOriginal,
  /** What `caustics` in a finish is multiplied by, to give a power. */
  finishCausticScale: isOriginal ? 45 : 1,
  /** Surfaces whose normals are bumped or smoothed are lit from both sides. */
  bentNormalsAreLitFromBehind: isOriginal,
});
