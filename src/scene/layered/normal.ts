import type { BlendMap, Patterned } from './patterned';

/** Tilts a surface's normal. With entries in its map it mixes those, and has no bumps of its own. */
export interface Normal extends Patterned<Normal> {
  amount: number;
  /** How far apart the pattern is sampled to find its slope. */
  accuracy: number;
  /** Bumps get steeper as the pattern is made smaller. */
  keepsHeight: boolean;
  /** Turns the pattern's value into a height, by a cubic curve through these. */
  slopes?: BlendMap<readonly [height: number, slope: number]>;
}

const kept = new WeakMap<Normal, Normal>();

/** With all the normals within it. */
export function keepingHeight(normal: Normal): Normal {
  const keeping = kept.get(normal) ?? {
    ...normal,
    map: normal.map.map(({ at, entry }) => ({ at, entry: keepingHeight(entry) })),
    keepsHeight: true,
  };
  kept.set(normal, keeping);
  return keeping;
}
