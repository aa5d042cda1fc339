import { create } from '../../memory/arena';
import { COLOR_MASK } from '../common/color';
import { createList, List } from '../common/list';
import { FLAT, Picture } from '../common/picture';
import { randomFraction } from '../common/random';
import { add, firstLane, mul, mulAdd, splat, sub } from '../common/vector';
import { Field } from '../perceptual/field';

export const BORDER: u32 = 0xffffffff;

/** Pixels are taken in runs, which is quicker than one by one. */
const RUN_LENGTH = 16;
/** A dither cancels part of a wrong average's blurred error, and half of its grain. */
const BIAS_SHARE: f32 = 0.56;

/** The weights, in each opponent channel, of the two faults of a dithered area. */
@unmanaged
export class Visibility {
  grain!: v128;
  /** Of a wrong average colour. */
  bias!: v128;
}

/** Pixels drawn evenly from the pictures that a palette is fitted to. */
@unmanaged
export class Samples {
  count!: i32;
  capacity!: i32;
  /** The part of all pixels to take. */
  share!: f32;
  owed!: f32;
  pixels!: List<u32>;
  /** The pixel to the left of each, or `BORDER`. */
  lefts!: List<u32>;
  /** 1 where no texture hides error. */
  weights!: List<f32>;
  visibilities!: List<Visibility>;

  /** Leaves the line showing its source. Without a field, every pixel counts alike. */
  addLine(picture: Picture, y: i32, field: Field | null): void {
    for (let start = 0; start < picture.width; start += RUN_LENGTH) {
      this.owed += this.share;
      // The first run is always taken. The rest fall at random, so that they do not line up in columns.
      if (this.count > 0 && this.owed <= randomFraction()) continue;
      this.owed -= 1;
      const end = min(start + RUN_LENGTH, picture.width);
      for (let x = start; x < end && this.count < this.capacity; x++) {
        this.pixels.set(this.count, sampleAt(picture, x, y));
        this.lefts.set(this.count, x > 0 ? sampleAt(picture, x - 1, y) : BORDER);
        this.weights.set(this.count, 1);
        if (field) this.weigh(field, x, y);
        this.count++;
      }
    }
    picture.resetLine(y);
  }

  private weigh(field: Field, x: i32, y: i32): void {
    const eye = field.eye;
    const spot = field.line(y).at(x);
    const near = mul(spot.nearGain, spot.nearGain);
    const far = mul(spot.farGain, spot.farGain);
    const visibility = this.visibilities.at(this.count);
    visibility.grain = mulAdd(spot.pixelGain, spot.pixelGain, mul(add(near, far), splat(0.5)));
    const blurred = mulAdd(near, kernelArea(eye.nearPole), mul(far, kernelArea(eye.farPole)));
    visibility.bias = mul(blurred, splat(BIAS_SHARE));
    this.weights.set(this.count, firstLane(near) / firstLane(mul(eye.nearGain, eye.nearGain)));
  }
}

/** Halfway between a pixel's source and what it shows so far, which is the same unless it has been sketched. */
function sampleAt(picture: Picture, x: i32, y: i32): u32 {
  const source = picture.sourceLine(y).at(x);
  const mean = i8x16.avgr_u(i32x4.splat(source), i32x4.splat(picture.shownLine(y).at(x)));
  return (i32x4.extract_lane(mean, 0) & COLOR_MASK) | (source & FLAT);
}

function kernelArea(pole: v128): v128 {
  const width = f32x4.div(add(splat(1), pole), sub(splat(1), pole));
  return mul(width, width);
}

export function createSamples(wanted: i32, pixelsInAll: f64): Samples {
  const samples = create<Samples>();
  samples.capacity = wanted + 4 * RUN_LENGTH;
  samples.share = <f32>min(1.0, <f64>wanted / pixelsInAll);
  samples.pixels = createList<u32>(samples.capacity);
  samples.lefts = createList<u32>(samples.capacity);
  samples.weights = createList<f32>(samples.capacity);
  samples.visibilities = createList<Visibility>(samples.capacity);
  return samples;
}
