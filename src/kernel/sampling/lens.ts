import { black, exceeds, scaled } from '../math/color';
import { evenPair } from '../math/even-random';
import { greater, lesser } from '../math/scalar';
import { markScratch, releaseScratch } from '../memory/scratch';
import { beginSample, colorThrough, pixelBytes, Sampler, SamplerKind, useSampler } from './sampler';

/** Four points of an even sequence cover the lens's four quarters. */
const BATCH = 4;

/** For focal blur: batches of samples, until their variance is likely to be small enough. */
@unmanaged
export class LensSampler extends Sampler {
  least: i32 = 0;
  most: i32 = 0;
  variance: f32 = 0;
  /** The confidence, in standard deviations. */
  margin: f32 = 0;

  pixelAt(x: i32, y: i32): u32 {
    const mark = markScratch();
    let sum = black();
    let squares = black();
    let mean = sum;
    let samples = 0;
    while (samples < this.most) {
      for (const end = lesser(samples + BATCH, this.most); samples < end; samples++) {
        beginSample(x, y, samples);
        const place = evenPair();
        const color = colorThrough(x + place.x, y + place.y);
        releaseScratch(mark);
        sum = f32x4.add(sum, color);
        squares = f32x4.add(squares, f32x4.mul(color, color));
      }
      mean = scaled(sum, 1.0 / samples);
      const spread = f32x4.sub(scaled(squares, 1.0 / samples), f32x4.mul(mean, mean));
      if (samples >= this.least && this.variance > 0 && !exceeds(spread, this.spreadAllowed(samples))) break;
    }
    return pixelBytes(mean);
  }

  /** By Wilson and Hilferty's approximation to the chi-squared distribution, 1931. */
  private spreadAllowed(samples: i32): f32 {
    const bias: f32 = <f32>2 / <f32>(9 * samples);
    const root = greater<f32>(0.1, 1 - bias - this.margin * sqrt(bias));
    return this.variance / (root * root * root);
  }
}

export function useLensSampler(least: i32, most: i32, variance: f32, confidence: f32): void {
  const sampler = useSampler<LensSampler>(SamplerKind.Lens);
  sampler.least = least;
  sampler.most = most;
  sampler.variance = variance;
  // The logistic curve is close to the normal one.
  sampler.margin = Mathf.log(confidence / (1 - confidence)) / 1.7;
}
