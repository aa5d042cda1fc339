// Bayer's pattern, in linear light. A pixel depends only on its colour and place, so still areas stay still.
import { create } from '../../memory/arena';
import { COLOR_MASK, luminanceWeights } from '../common/color';
import { createList, List } from '../common/list';
import { Picture } from '../common/picture';
import { add, dot, mulAdd, splat, sub } from '../common/vector';
import { Gamut } from '../search/gamut';
import { limitDebt, nearestPixel } from './nearest';

const THRESHOLDS = 64;
const CACHED_RECIPES = 1 << 14;
const IN_USE: u32 = 1 << 24;

/** The place of a pixel in the order of the 8x8 matrix. */
function bayerRank(x: i32, y: i32): i32 {
  let rank = 0;
  for (let bit = 0; bit < 3; bit++) rank = (rank << 2) | ((((x ^ y) >> bit) & 1) << 1) | ((y >> bit) & 1);
  return rank;
}

@unmanaged
export class OrderedDither {
  picture!: Picture;
  gamut!: Gamut;
  /** See `limitDebt`. */
  gap!: f32;
  /** A recipe is this many table colours, darkest first, whose mean light is close to one source colour. */
  recipeLength!: i32;
  recipes!: List<u32>;
  recipeColors!: List<u32>;
  luminances!: List<f32>;

  ditherLine(y: i32): void {
    const source = this.picture.sourceLine(y);
    const shown = this.picture.shownLine(y);
    for (let x = 0; x < this.picture.width; x++) {
      const color = source.at(x) & COLOR_MASK;
      const rank = bayerRank(x, y);
      if (this.gamut.isHam && this.gamut.isClean(source.at(x))) continue;
      if (this.gamut.levels.count > 0) shown.set(x, this.thresholdLevels(color, rank));
      else shown.set(x, this.recipeFor(color).at((rank * this.recipeLength) / THRESHOLDS));
    }
  }

  private thresholdLevels(color: u32, rank: i32): u32 {
    const light = this.gamut.curve.of(color);
    const bracket = this.gamut.bracket;
    this.gamut.levels.bracket(light, 0, bracket);
    const offset = splat((<f32>rank + 0.5) / <f32>THRESHOLDS - 0.5);
    return nearestPixel(
      this.gamut,
      mulAdd(sub(bracket.highValues, bracket.lowValues), offset, light),
      light,
      false,
    );
  }

  private recipeFor(color: u32): List<u32> {
    const slot = <i32>((color * 0x9e3779b1) >> 16) % CACHED_RECIPES;
    const recipe = this.recipes.from(slot * this.recipeLength);
    if (this.recipeColors.at(slot) !== (color | IN_USE)) {
      this.recipeColors.set(slot, color | IN_USE);
      this.compose(this.gamut.curve.of(color), recipe);
    }
    return recipe;
  }

  /** Each colour makes up for the error of those before it (Knoll's pattern dither). */
  private compose(light: v128, recipe: List<u32>): void {
    let owed = splat(0);
    for (let count = 0; count < this.recipeLength; count++) {
      const pixel = nearestPixel(this.gamut, add(light, owed), light, false);
      const shown = this.gamut.curve.of(pixel);
      owed = limitDebt(add(owed, sub(light, shown)), light, this.gap);
      const luminance = dot(shown, luminanceWeights());
      let place = count;
      for (; place > 0 && this.luminances.at(place - 1) > luminance; place--) {
        this.luminances.set(place, this.luminances.at(place - 1));
        recipe.set(place, recipe.at(place - 1));
      }
      this.luminances.set(place, luminance);
      recipe.set(place, pixel);
    }
  }
}

export function createOrderedDither(
  picture: Picture,
  gamut: Gamut,
  recipeLength: i32,
  gap: f32,
): OrderedDither {
  const dither = create<OrderedDither>();
  dither.picture = picture;
  dither.gamut = gamut;
  dither.gap = gap;
  dither.recipeLength = recipeLength;
  dither.recipes = createList<u32>(CACHED_RECIPES * recipeLength);
  dither.recipeColors = createList<u32>(CACHED_RECIPES);
  dither.luminances = createList<f32>(recipeLength);
  return dither;
}
