import { black, exceeds, scaled } from '../math/color';
import { evenPair } from '../math/even-random';
import { lesser } from '../math/scalar';
import { createTolerance, Tolerance } from '../math/tolerance';
import { markScratch, releaseScratch } from '../memory/scratch';
import { beginSample, colorThrough, pixelBytes, Sampler, SamplerKind, useSampler } from './sampler';

/** Four points of an even sequence cover the lens's four quarters. */
const BATCH = 4;

/** For focal blur: batches of samples, until their mean is likely to be close enough. */
@unmanaged
export class LensSampler extends Sampler {
  least: i32 = 0;
  most: i32 = 0;
  tolerance!: Tolerance;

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
      const allowed = <f32>this.tolerance.after(samples) * <f32>samples;
      if (samples >= this.least && allowed > 0 && !exceeds(spread, allowed)) break;
    }
    return pixelBytes(mean);
  }
}

export function useLensSampler(least: i32, most: i32, variance: f32, confidence: f32): void {
  const sampler = useSampler<LensSampler>(SamplerKind.Lens);
  sampler.least = least;
  sampler.most = most;
  sampler.tolerance = createTolerance(variance, confidence, most);
}
