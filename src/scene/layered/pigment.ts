import type { Rgbft } from '../vector';
import { hasClearPixels, type ImageMap } from './image';
import { BLANK, type Field, type Patterned } from './patterned';

/** A colour at each point of space. A colour map is a map of plain pigments. */
export interface Pigment extends Patterned<Pigment> {}

export function plainPigment(color: Rgbft): Pigment {
  return { ...BLANK, pattern: { type: 'plain', color } };
}

export function plainColorOf({ pattern }: Pigment): Rgbft | undefined {
  return pattern.type === 'plain' ? pattern.color : undefined;
}

export function isPlainStop({ entry }: { entry: Field }): boolean {
  return entry.pattern.type === 'plain';
}

/** A colour map up to this long is quicker to go through again than to remember. */
const SHORT_MAP = 16;

const knownToBeClear = new WeakMap<Pigment['map'], boolean>();

/** Whether light may pass through it anywhere. */
export function mayBeClear({ pattern, map }: Pigment): boolean {
  if (pattern.type === 'plain') return pattern.color[3] !== 0 || pattern.color[4] !== 0;
  if (pattern.type === 'image' && pattern.use === 'paint') return mayShowThrough(pattern.image);
  if (map.length <= SHORT_MAP && map.every(isPlainStop)) return map.some(mayStopBeClear);
  const isClear = knownToBeClear.get(map) ?? map.some(mayStopBeClear);
  knownToBeClear.set(map, isClear);
  return isClear;
}

function mayStopBeClear({ entry }: { entry: Pigment }): boolean {
  return mayBeClear(entry);
}

function mayShowThrough(image: ImageMap): boolean {
  const { filter, transmit, entryFilters, entryTransmits } = image;
  const amounts = [filter, transmit, ...Object.values(entryFilters), ...Object.values(entryTransmits)];
  return image.isOnce || amounts.some((amount) => amount !== 0) || hasClearPixels(image.raster);
}
