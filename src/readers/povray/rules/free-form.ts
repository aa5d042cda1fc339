import type { Edition } from './edition';

export const freeFormRules = ({ version, isOriginal }: Edition) => ({
  /** What stands for a height field's full height in `water_level`. */
  fullWaterLevel: version < 2 ? 256 : 1,
  kernsInPlace: isOriginal,
  /** Characters from 128 to 255 are looked up in a font's Macintosh table, if it has one. */
  textIsMacintosh: isOriginal,
});
