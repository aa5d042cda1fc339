// The choice that the classic dithers make at each pixel.
import { COLOR_MASK, luminanceWeights } from '../common/color';
import {
  add,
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
import { fourOf } from '../search/color-table';
import { Gamut } from '../search/gamut';

/** Channel weights for distances in light around this colour: the eye is keener in its darker channels. */
export function keennessAt(light: v128): v128 {
  const floor = mulAdd(spreadSum(mul(light, luminanceWeights())), splat(0.5), splat(0.01));
  return f32x4.div(f32x4(0.35, 0.5, 0.15, 0), add(light, floor));
}

/** The pixel whose light is closest. HAM counts as a direct screen here; `LineSearch` finds its codes later. */
export function nearestPixel(gamut: Gamut, light: v128, keenness: v128): u32 {
  return gamut.levels.count > 0 ? nearestLevels(gamut, light) : nearestInTable(gamut, light, keenness);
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

function nearestInTable(gamut: Gamut, light: v128, keenness: v128): u32 {
  const table = gamut.table;
  let least = splat(UNREACHABLE);
  let tags = i32x4(0, 1, 2, 3);
  for (let index = 0, count = table.count; index < count; index += 4) {
    const red = sub(fourOf(table.reds, index), spreadFirst(light));
    const green = sub(fourOf(table.greens, index), spreadSecond(light));
    const blue = sub(fourOf(table.blues, index), spreadThird(light));
    const partial = mulAdd(
      mul(green, green),
      spreadSecond(keenness),
      mul(mul(blue, blue), spreadThird(keenness)),
    );
    least = f32x4.pmin(least, withTags(mulAdd(mul(red, red), spreadFirst(keenness), partial), tags));
    tags = i32x4.add(tags, i32x4.splat(4));
  }
  return table.pixels.at(tagOf(spreadLeast(least)));
}
