import type { Finish } from './finish';
import type { Halo } from './halo';
import type { Normal } from './normal';
import type { Patterned } from './patterned';
import { mayBeClear, type Pigment } from './pigment';

export interface Layer {
  pigment: Pigment;
  normal?: Normal;
  finish: Finish;
  /** Those of the top layer fill a material that has no interior. */
  halos: readonly Halo[];
  /** Where layers tint those below, this one's filter counts as transmit. */
  losesFilter?: boolean;
}

export interface LayerStack {
  /** From the top down. */
  layers: readonly Layer[];
  /** Each layer tints those below, even if the scene's rules say otherwise. */
  isTinting?: boolean;
}

export type LayeredTexture = LayerStack | Patterned<LayeredTexture>;

export function isStack(texture: LayeredTexture): texture is LayerStack {
  return 'layers' in texture;
}

const nestings = new WeakMap<LayeredTexture, number>();

/** How many patterns of textures lie within each other in it. */
export function nestingOf(texture: LayeredTexture): number {
  if (isStack(texture)) return 0;
  const nesting =
    nestings.get(texture) ?? 1 + texture.map.reduce((most, { entry }) => Math.max(most, nestingOf(entry)), 0);
  nestings.set(texture, nesting);
  return nesting;
}

const clearTextures = new WeakMap<LayeredTexture, boolean>();

/** Whether light may pass through some part of it. */
export function isClearTexture(texture: LayeredTexture): boolean {
  if (isStack(texture)) return texture.layers.every(({ pigment }) => mayBeClear(pigment));
  const isClear = clearTextures.get(texture) ?? texture.map.some(({ entry }) => isClearTexture(entry));
  clearTextures.set(texture, isClear);
  return isClear;
}
