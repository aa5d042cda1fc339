// The choice that the classic dithers make at each pixel.
import { COLOR_MASK, luminanceWeights } from '../common/color';
import {
  add,
  clamp,
  mul,
  mulAdd,
  splat,
  spreadFirst,
  spreadLeast,
  spreadSecond,
  spreadSum,
  spreadThird,
  sub,
  tagOf,
  UNREACHABLE,
  withTags,
} from '../common/vector';
import { ColorTable, fourOf } from '../search/color-table';
import { Gamut } from '../search/gamut';

/**
 * Bounds the light that a pixel makes up for, since a colour that the palette cannot mix piles up error for ever.
 * `gap` is how far apart the screen's colours lie, in square roots of light; half of such a step is allowed.
 */
export function limitDebt(owed: v128, light: v128, gap: f32): v128 {
  const limit = mul(add(f32x4.sqrt(light), splat(gap / 2)), splat(gap));
  return clamp(owed, f32x4.neg(limit), limit);
}

/**
 * The pixel whose light, or the square root of it, is closest to `wanted`. `light` is the source's.
 * HAM counts as a direct screen here; `LineSearch` finds its codes later.
 */
export function nearestPixel(gamut: Gamut, wanted: v128, light: v128, inRoots: bool): u32 {
  if (gamut.levels.count > 0) return nearestLevels(gamut, wanted);
  if (inRoots) return nearestInTable(gamut.table, f32x4.sqrt(f32x4.pmax(splat(0), wanted)), keenness(), true);
  // The eye is keener in a colour's darker channels.
  const floor = mulAdd(spreadSum(mul(light, luminanceWeights())), splat(0.5), splat(0.01));
  return nearestInTable(gamut.table, wanted, f32x4.div(keenness(), add(light, floor)), false);
}

function keenness(): v128 {
  return f32x4(0.35, 0.5, 0.15, 0);
}

function nearestLevels(gamut: Gamut, light: v128): u32 {
  const bracket = gamut.bracket;
  gamut.levels.bracket(light, 0, bracket);
  const isHigh = f32x4.gt(add(light, light), add(bracket.lowValues, bracket.highValues));
  const bits = v128.bitselect(bracket.highBits, bracket.lowBits, isHigh);
  return (
    (i32x4.extract_lane(bits, 0) | i32x4.extract_lane(bits, 1) | i32x4.extract_lane(bits, 2)) & COLOR_MASK
  );
}

function nearestInTable(table: ColorTable, wanted: v128, weights: v128, inRoots: bool): u32 {
  let least = splat(UNREACHABLE);
  let tags = i32x4(0, 1, 2, 3);
  for (let index = 0, count = table.count; index < count; index += 4) {
    const red = squaredDistances(fourOf(table.reds, index), spreadFirst(wanted), inRoots);
    const green = squaredDistances(fourOf(table.greens, index), spreadSecond(wanted), inRoots);
    const blue = squaredDistances(fourOf(table.blues, index), spreadThird(wanted), inRoots);
    const partial = mulAdd(green, spreadSecond(weights), mul(blue, spreadThird(weights)));
    least = f32x4.pmin(least, withTags(mulAdd(red, spreadFirst(weights), partial), tags));
    tags = i32x4.add(tags, i32x4.splat(4));
  }
  return table.pixels.at(tagOf(spreadLeast(least)));
}

function squaredDistances(lights: v128, wanted: v128, inRoots: bool): v128 {
  const distances = sub(inRoots ? f32x4.sqrt(lights) : lights, wanted);
  return mul(distances, distances);
}
