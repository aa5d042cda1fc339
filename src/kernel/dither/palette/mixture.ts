// The best dither of one group of similar pixels, as shares of a few table colours.
import { create } from '../../memory/arena';
import { codeOf } from '../common/color';
import { createList, List } from '../common/list';
import { Matrix } from '../common/matrix';
import {
  add,
  clamp,
  dot,
  mul,
  mulAdd,
  splat,
  spreadFirst,
  spreadLeast,
  spreadSecond,
  spreadThird,
  sub,
  TINY,
  tagOf,
  UNREACHABLE,
  withTags,
} from '../common/vector';
import { ColorTable, fourOf, MOST_COLORS } from '../search/color-table';

const BLENDS = 3;

@unmanaged
export class Patch {
  light!: v128;
  /** The weight of grain in each opponent channel, where a wrong average has weight 1. */
  grainWeights!: v128;
  errorFromLight!: Matrix;
  /** The number of pixels. */
  area!: f32;

  @inline
  errorOf(light: v128): v128 {
    return this.errorFromLight.times(sub(light, this.light));
  }

  @inline
  grainOf(error: v128): f32 {
    return dot(mul(error, error), this.grainWeights);
  }
}

@unmanaged
export class Mixture {
  /** The error of the average colour. */
  bias!: v128;
  grain!: f32;
  /** The code of each colour in it, one a byte. */
  codes!: u32;

  @inline
  cost(): f32 {
    return dot(this.bias, this.bias) + this.grain;
  }

  /** Positive if a little of a colour with this error and grain would lower the cost. */
  @inline
  appetiteFor(error: v128, grain: f32): f32 {
    return dot(this.bias, sub(this.bias, error)) + (this.grain - grain) / 2;
  }

  /** Whether any of its codes, less the bits outside `mask`, is this register. */
  @inline
  uses(register: i32, mask: i32): bool {
    return v128.any_true(
      i8x16.eq(v128.and(i32x4.splat(this.codes), i8x16.splat(<i8>mask)), i8x16.splat(<i8>register)),
    );
  }
}

/** The errors of four table colours for the patch in hand. */
@unmanaged
class Ingredients {
  y!: v128;
  x!: v128;
  s!: v128;
  grain!: v128;
}

@unmanaged
export class Mixer {
  table!: ColorTable;
  ingredients!: List<Ingredients>;

  /** Starts from the best single colour, and a few times blends in the colour that helps most. */
  mix(patch: Patch, mixture: Mixture): void {
    const first = this.measureIngredients(patch);
    const firstPixel = this.table.pixels.at(first);
    mixture.bias = patch.errorOf(this.table.curve.of(firstPixel));
    mixture.grain = patch.grainOf(mixture.bias);
    mixture.codes = codeOf(firstPixel) * 0x01010101;
    for (let blend = 0; blend < BLENDS; blend++) {
      const pixel = this.table.pixels.at(this.mostHelpful(mixture));
      const error = patch.errorOf(this.table.curve.of(pixel));
      const grain = patch.grainOf(error);
      const appetite = mixture.appetiteFor(error, grain);
      if (appetite <= TINY) return;
      const toward = sub(error, mixture.bias);
      const distance = dot(toward, toward);
      const share: f32 = appetite < distance ? appetite / distance : 1;
      mixture.bias = mulAdd(toward, splat(share), mixture.bias);
      mixture.grain += (grain - mixture.grain) * share;
      mixture.codes = (mixture.codes << 8) | codeOf(pixel);
    }
  }

  /** Returns the table index of the best single colour. */
  @inline
  private measureIngredients(patch: Patch): i32 {
    const table = this.table;
    const fromRed = patch.errorFromLight.first;
    const fromGreen = patch.errorFromLight.second;
    const fromBlue = patch.errorFromLight.third;
    const light = patch.light;
    const weights = patch.grainWeights;
    let least = splat(UNREACHABLE);
    let tags = i32x4(0, 1, 2, 3);
    for (let index = 0, count = table.count; index < count; index += 4) {
      const red = sub(fourOf(table.reds, index), spreadFirst(light));
      const green = sub(fourOf(table.greens, index), spreadSecond(light));
      const blue = sub(fourOf(table.blues, index), spreadThird(light));
      const y = mulAdd(
        red,
        spreadFirst(fromRed),
        mulAdd(green, spreadFirst(fromGreen), mul(blue, spreadFirst(fromBlue))),
      );
      const x = mulAdd(
        red,
        spreadSecond(fromRed),
        mulAdd(green, spreadSecond(fromGreen), mul(blue, spreadSecond(fromBlue))),
      );
      const s = mulAdd(
        red,
        spreadThird(fromRed),
        mulAdd(green, spreadThird(fromGreen), mul(blue, spreadThird(fromBlue))),
      );
      const grain = mulAdd(
        mul(y, y),
        spreadFirst(weights),
        mulAdd(mul(x, x), spreadSecond(weights), mul(mul(s, s), spreadThird(weights))),
      );
      const four = this.ingredients.at(index >> 2);
      four.y = y;
      four.x = x;
      four.s = s;
      four.grain = grain;
      least = f32x4.pmin(least, withTags(mulAdd(y, y, mulAdd(x, x, mulAdd(s, s, grain))), tags));
      tags = i32x4.add(tags, i32x4.splat(4));
    }
    return tagOf(spreadLeast(least));
  }

  /** The best share of each colour has a closed form. */
  @inline
  private mostHelpful(mixture: Mixture): i32 {
    const biasY = spreadFirst(mixture.bias);
    const biasX = spreadSecond(mixture.bias);
    const biasS = spreadThird(mixture.bias);
    const grain = splat(mixture.grain);
    let least = splat(UNREACHABLE);
    let tags = i32x4(0, 1, 2, 3);
    for (let index = 0, count = this.table.count >> 2; index < count; index++) {
      const four = this.ingredients.at(index);
      const y = sub(biasY, four.y);
      const x = sub(biasX, four.x);
      const s = sub(biasS, four.s);
      const appetite = mulAdd(
        y,
        biasY,
        mulAdd(x, biasX, mulAdd(s, biasS, mul(sub(grain, four.grain), splat(0.5)))),
      );
      const distance = mulAdd(y, y, mulAdd(x, x, mulAdd(s, s, splat(TINY))));
      const share = clamp(f32x4.div(appetite, distance), splat(0), splat(1));
      const change = mul(share, sub(mul(share, distance), add(appetite, appetite)));
      least = f32x4.pmin(least, withTags(add(change, splat(TINY)), tags));
      tags = i32x4.add(tags, i32x4.splat(4));
    }
    return tagOf(spreadLeast(least));
  }
}

export function createMixer(table: ColorTable): Mixer {
  const mixer = create<Mixer>();
  mixer.table = table;
  mixer.ingredients = createList<Ingredients>(MOST_COLORS / 4);
  return mixer;
}
