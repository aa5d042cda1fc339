import type { Rgbft } from '../vector';
import { hasClearPixels, type ImageMap } from './image';
import { BLANK, type Patterned } from './patterned';

/** A colour at each point of space. A colour map is a map of plain pigments. */
export interface Pigment extends Patterned<Pigment> {}

export function plainPigment(color: Rgbft): Pigment {
  return { ...BLANK, pattern: { type: 'plain', color } };
}

export function plainColorOf({ pattern }: Pigment): Rgbft | undefined {
  return pattern.type === 'plain' ? pattern.color : undefined;
}

const knownToBeClear = new WeakMap<Pigment['map'], boolean>();

/** Whether light may pass through it anywhere. */
export function mayBeClear({ pattern, map }: Pigment): boolean {
  if (pattern.type === 'plain') return pattern.color[3] !== 0 || pattern.color[4] !== 0;
  if (pattern.type === 'image' && pattern.use === 'paint') return mayShowThrough(pattern.image);
  const isClear = knownToBeClear.get(map) ?? map.some(({ entry }) => mayBeClear(entry));
  knownToBeClear.set(map, isClear);
  return isClear;
}

function mayShowThrough(image: ImageMap): boolean {
  const { filter, transmit, entryFilters, entryTransmits } = image;
  const amounts = [filter, transmit, ...Object.values(entryFilters), ...Object.values(entryTransmits)];
  return image.isOnce || amounts.some((amount) => amount !== 0) || hasClearPixels(image.raster);
}
