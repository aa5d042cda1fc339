// Tries HAM registers on real lines, and watches how the encoding uses them.
import { create } from '../../memory/arena';
import { bytesOf, codeOf } from '../common/color';
import { createList, List } from '../common/list';
import { add, mul, mulAdd, splat } from '../common/vector';
import { hamControl } from '../search/levels';
import { LineSearch } from '../search/line-search';

/** The pixels that show each channel of one register. */
@unmanaged
class Heirs {
  sums!: v128;
  weights!: v128;
}

@unmanaged
export class HamFit {
  channelWeights!: v128;
  search!: LineSearch;
  heirs!: List<Heirs>;
  encoded!: List<u32>;

  /** Encodes a run of weighted pixels into `encoded`, and returns its error. */
  encode(pixels: List<u32>, weights: List<f32>, length: i32): f32 {
    const search = this.search;
    for (let x = 0; x < length; x++) {
      search.sites
        .at(x)
        .setPlain(search.gamut.curve.of(pixels.at(x)), mul(this.channelWeights, splat(weights.at(x))));
    }
    return search.run(length, this.encoded);
  }

  /** Credits each register with the pixels of `encoded` that load it or inherit a channel from it. */
  findHeirs(pixels: List<u32>, weights: List<f32>, length: i32): void {
    const levelCount = this.search.gamut.levels.count;
    const controls = i32x4(hamControl(0), hamControl(1), hamControl(2), 0);
    let heirs = this.heirs.at(0);
    let inherited = i32x4.splat(0);
    for (let x = 0; x < length; x++) {
      const code = codeOf(this.encoded.at(x));
      if (code < levelCount) {
        heirs = this.heirs.at(code);
        inherited = i32x4.splat(-1);
      } else {
        inherited = v128.and(inherited, i32x4.ne(controls, i32x4.splat(code / levelCount)));
        inherited = i32x4.replace_lane(inherited, 3, 0);
      }
      const weight = v128.and(splat(weights.at(x)), inherited);
      heirs.sums = mulAdd(bytesOf(pixels.at(x)), weight, heirs.sums);
      heirs.weights = add(heirs.weights, weight);
    }
  }

  /** The mean of a register's heirs, or its present colour if it has none. */
  colorForHeirs(register: i32): u32 {
    const registers = this.search.gamut.registers;
    const heirs = this.heirs.at(register);
    if (this.useOf(register) === 0) return registers.colors.at(register);
    return registers.round(f32x4.div(heirs.sums, heirs.weights));
  }

  /** The weight of the pixels that load a register. */
  useOf(register: i32): f32 {
    return f32x4.extract_lane(this.heirs.at(register).weights, 3);
  }

  forgetHeirs(): void {
    this.heirs.clear(this.search.gamut.registers.count);
  }
}

export function createHamFit(search: LineSearch, longestLine: i32, channelWeights: v128): HamFit {
  const fit = create<HamFit>();
  fit.channelWeights = channelWeights;
  fit.search = search;
  fit.heirs = createList<Heirs>(search.gamut.registers.count);
  fit.encoded = createList<u32>(longestLine);
  return fit;
}
