import type { Parser } from '../language/parser';

/** An sRGB level in the scene's own gamma. */
export function workingColorOfSrgb(_parser: Parser, level: number): number {
  return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
}
