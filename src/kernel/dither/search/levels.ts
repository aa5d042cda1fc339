import { create } from '../../memory/arena';
import { CODE_SHIFT, Curve, channelOf } from '../common/color';
import { createList, List } from '../common/list';
import { clamp, mulAdd, splat } from '../common/vector';

/** Values are looked up by their square root, which spaces the levels about evenly. */
const BUCKETS = 512;
/** Adding this leaves a number's nearest integer in its lowest bits. */
const ROUNDING_BIAS: f32 = 8388608;

/** For each channel, the levels on either side of a wanted value. */
@unmanaged
export class Bracket {
  lowValues!: v128;
  highValues!: v128;
  /** Each level's byte at its place in a pixel, with the HAM code that sets it. */
  lowBits!: v128;
  highBits!: v128;
}

/** The values that one channel can take by itself: in a HAM modify, or on a direct screen. */
@unmanaged
export class Levels {
  count!: i32;
  bytes!: List<u8>;
  /** The bits of a channel that setting it leaves alone: the lowest two in HAM8. */
  keptBits!: i32;
  /** Low value, high value, low bits and high bits, by kept bits, channel and bucket. */
  private entries!: List<v128>;

  @inline
  bracket(wanted: v128, held: u32, result: Bracket): void {
    const roots = f32x4.sqrt(clamp(wanted, splat(0), splat(1)));
    const buckets = mulAdd(roots, splat(<f32>BUCKETS - 1), splat(ROUNDING_BIAS));
    const kept = this.keptBits;
    const red = this.entries.at(entryIndex(held & kept, 0, i16x8.extract_lane_u(buckets, 0)));
    const green = this.entries.at(entryIndex((held >> 8) & kept, 1, i16x8.extract_lane_u(buckets, 2)));
    const blue = this.entries.at(entryIndex((held >> 16) & kept, 2, i16x8.extract_lane_u(buckets, 4)));
    const values = v128.shuffle<f32>(red, green, 0, 4, 1, 5);
    const bits = v128.shuffle<f32>(red, green, 2, 6, 3, 7);
    const blueValues = v128.shuffle<f32>(blue, blue, 0, 4, 1, 5);
    const blueBits = v128.shuffle<f32>(blue, blue, 2, 6, 3, 7);
    result.lowValues = v128.shuffle<f64>(values, blueValues, 0, 2);
    result.highValues = v128.shuffle<f64>(values, blueValues, 1, 3);
    result.lowBits = v128.shuffle<f64>(bits, blueBits, 0, 2);
    result.highBits = v128.shuffle<f64>(bits, blueBits, 1, 3);
  }

  has(color: u32): bool {
    let channelsFound = 0;
    for (let level = 0; level < this.count; level++) {
      for (let channel = 0; channel < 3; channel++) {
        if (channelOf(color, channel) === <i32>this.bytes.at(level)) channelsFound |= 1 << channel;
      }
    }
    return channelsFound === 7;
  }

  tabulate(curve: Curve): void {
    this.entries = createList<v128>((this.keptBits + 1) * 3 * BUCKETS);
    for (let kept = 0; kept <= this.keptBits; kept++) {
      let level = 0;
      for (let bucket = 0; bucket < BUCKETS; bucket++) {
        const root = <f32>bucket / (<f32>BUCKETS - 1);
        while (level + 2 < this.count && curve.values.at(this.bytes.at(level + 1) | kept) <= root * root)
          level++;
        const lowValue = reinterpret<i32>(curve.values.at(this.bytes.at(level) | kept));
        const highValue = reinterpret<i32>(curve.values.at(this.bytes.at(level + 1) | kept));
        for (let channel = 0; channel < 3; channel++) {
          const entry = i32x4(
            lowValue,
            highValue,
            this.bits(level, kept, channel),
            this.bits(level + 1, kept, channel),
          );
          this.entries.set(entryIndex(kept, channel, bucket), entry);
        }
      }
    }
  }

  private bits(level: i32, kept: i32, channel: i32): i32 {
    const code = hamControl(channel) * this.count + level;
    return ((<i32>this.bytes.at(level) | kept) << (8 * channel)) | (code << CODE_SHIFT);
  }
}

/** The control bits that modify a channel: 10 red, 11 green, 01 blue. */
export function hamControl(channel: i32): i32 {
  return channel === 2 ? 1 : channel + 2;
}

function entryIndex(kept: i32, channel: i32, bucket: i32): i32 {
  return (kept * 3 + channel) * BUCKETS + bucket;
}

/** `bytes` lists the levels in rising order, with their kept bits clear. */
export function createLevels(curve: Curve, bytes: List<u8>, count: i32, keptBits: i32): Levels {
  const levels = create<Levels>();
  levels.bytes = bytes;
  levels.count = count;
  levels.keptBits = keptBits;
  if (count > 0) levels.tabulate(curve);
  return levels;
}
