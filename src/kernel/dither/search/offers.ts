// The ways in which each path of the beam could go on by one pixel, and what they would cost.
import { create } from '../../memory/arena';
import { createList, List } from '../common/list';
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
  UNREACHABLE,
  withTags,
} from '../common/vector';
import { ColorTable, fourOf } from './color-table';
import { Gamut } from './gamut';
import { Site } from './site';

/** Tags name at most 512 offers: five sets of four for each path. */
export const WIDEST_BEAM = 24;
const MOST_SETS = WIDEST_BEAM * 5;

/** One encoding of the line so far. */
@unmanaged
export class Path {
  /** The last pixel's colour, on the gamut's curve. */
  value!: v128;
  /** In every lane, and relative to the best path. */
  cost!: v128;
  nearEcho!: v128;
  farEcho!: v128;
  /** Half of the cost's gradient in red, green and blue, at the current site's reference. */
  slope!: v128;
  pixel!: u32;
}

/** Offers come in sets of four that share a parent path. An offer's cost is tagged with its index. */
@unmanaged
export class Offers {
  private nextTags!: v128;
  sets!: i32;
  costs!: List<v128>;
  pixels!: List<v128>;
  parents!: List<i32>;

  @inline
  clear(): void {
    this.sets = 0;
    this.nextTags = i32x4(0, 1, 2, 3);
  }

  @inline
  private push(parent: i32, costs: v128, pixels: v128): void {
    const set = this.sets++;
    this.costs.set(set, withTags(costs, this.nextTags));
    this.pixels.set(set, pixels);
    this.parents.set(set, parent);
    this.nextTags = i32x4.add(this.nextTags, i32x4.splat(4));
  }

  /**
   * HAM modifies, one channel a lane. The cost is a parabola in each channel, so the two levels around its lowest
   * point are offered, and the two around a value that also suits the next pixel, which may have to inherit it.
   */
  @inline
  addModifies(gamut: Gamut, site: Site, nextWanted: v128, path: Path, parent: i32): void {
    const held = path.value;
    const diagonal = site.diagonal;
    const change = sub(held, site.reference);
    const slope = add(site.curvature.times(change), path.slope);
    const holdingCost = add(path.cost, spreadSum(mul(change, add(slope, path.slope))));
    const base = f32x4.replace_lane(holdingCost, 3, UNREACHABLE);
    const twiceSlope = add(slope, slope);
    const otherChannels = v128.and(i32x4.splat(path.pixel), i32x4(0xffff00, 0xff00ff, 0x00ffff, 0));
    const bracket = gamut.bracket;
    let wanted = sub(held, f32x4.div(slope, diagonal));
    for (let round = 0; round < 2; round++) {
      gamut.levels.bracket(wanted, path.pixel, bracket);
      const down = sub(bracket.lowValues, held);
      const up = sub(bracket.highValues, held);
      this.push(
        parent,
        mulAdd(down, mulAdd(diagonal, down, twiceSlope), base),
        v128.or(otherChannels, bracket.lowBits),
      );
      this.push(
        parent,
        mulAdd(up, mulAdd(diagonal, up, twiceSlope), base),
        v128.or(otherChannels, bracket.highBits),
      );
      wanted = mul(add(wanted, nextWanted), splat(0.5));
    }
  }

  /** Table colours, for two paths at once. Each lane offers the best of the colours that pass through it. */
  @inline
  addTableColors(table: ColorTable, site: Site, paths: List<Path>, parentA: i32, parentB: i32): void {
    const curvature = site.curvature;
    const redRed = spreadFirst(curvature.first);
    const greenGreen = spreadSecond(curvature.second);
    const blueBlue = spreadThird(curvature.third);
    const twiceRed = add(curvature.first, curvature.first);
    const redGreen = spreadSecond(twiceRed);
    const redBlue = spreadThird(twiceRed);
    const greenBlue = spreadThird(add(curvature.second, curvature.second));
    const slopeA = add(paths.at(parentA).slope, paths.at(parentA).slope);
    const slopeB = add(paths.at(parentB).slope, paths.at(parentB).slope);
    const reference = site.reference;
    let bestA = splat(UNREACHABLE);
    let bestB = bestA;
    let pixelsA = i32x4.splat(0);
    let pixelsB = pixelsA;
    for (let index = 0, count = table.count; index < count; index += 4) {
      const red = sub(fourOf(table.reds, index), spreadFirst(reference));
      const green = sub(fourOf(table.greens, index), spreadSecond(reference));
      const blue = sub(fourOf(table.blues, index), spreadThird(reference));
      const redTerms = mul(red, mulAdd(red, redRed, mulAdd(green, redGreen, mul(blue, redBlue))));
      const greenTerms = mul(green, mulAdd(green, greenGreen, mul(blue, greenBlue)));
      const square = add(mulAdd(mul(blue, blue), blueBlue, redTerms), greenTerms);
      const costA = mulAdd(
        red,
        spreadFirst(slopeA),
        mulAdd(green, spreadSecond(slopeA), mulAdd(blue, spreadThird(slopeA), square)),
      );
      const costB = mulAdd(
        red,
        spreadFirst(slopeB),
        mulAdd(green, spreadSecond(slopeB), mulAdd(blue, spreadThird(slopeB), square)),
      );
      const pixels = fourOf(table.pixels, index);
      pixelsA = v128.bitselect(pixels, pixelsA, f32x4.lt(costA, bestA));
      pixelsB = v128.bitselect(pixels, pixelsB, f32x4.lt(costB, bestB));
      bestA = f32x4.pmin(bestA, costA);
      bestB = f32x4.pmin(bestB, costB);
    }
    this.push(parentA, add(bestA, paths.at(parentA).cost), pixelsA);
    if (parentB !== parentA) this.push(parentB, add(bestB, paths.at(parentB).cost), pixelsB);
  }

  /** The tagged cost of the cheapest offer, in every lane. */
  @inline
  cheapest(): v128 {
    let least = splat(UNREACHABLE);
    for (let set = 0, sets = this.sets; set < sets; set++) least = f32x4.pmin(least, this.costs.at(set));
    return spreadLeast(least);
  }

  /** Withdraws every offer of this pixel's colour, and gives the cheapest that is left. */
  @inline
  cheapestOtherThan(pixel: u32): v128 {
    const color = i32x4.splat(pixel << 8);
    const costs = this.costs;
    const pixels = this.pixels;
    let least = splat(UNREACHABLE);
    for (let set = 0, sets = this.sets; set < sets; set++) {
      // All ones is not a number, which `pmin` passes over.
      const cost = v128.or(costs.at(set), i32x4.eq(i32x4.shl(pixels.at(set), 8), color));
      costs.set(set, cost);
      least = f32x4.pmin(least, cost);
    }
    return spreadLeast(least);
  }

  @inline
  pixelOf(offer: i32): u32 {
    return changetype<List<u32>>(this.pixels).at(offer);
  }
}

export function createOffers(): Offers {
  const offers = create<Offers>();
  offers.costs = createList<v128>(MOST_SETS);
  offers.pixels = createList<v128>(MOST_SETS);
  offers.parents = createList<i32>(MOST_SETS);
  return offers;
}
