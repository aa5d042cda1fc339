import { black, exceeds, scaled } from '../math/color';
import { evenPair } from '../math/even-random';
import { markScratch, releaseScratch } from '../memory/scratch';
import { beginSample, colorThrough, pixelBytes, Sampler, SamplerKind, useSampler } from './sampler';

/** Doubles a pixel's samples until its noise is low enough. Powers of two keep even random numbers even. */
@unmanaged
export class NoiseSampler extends Sampler {
  least: i32 = 0;
  most: i32 = 0;
  tolerance: f32 = 0;

  pixelAt(x: i32, y: i32): u32 {
    const mark = markScratch();
    let sum = black();
    // Noise is judged on the square root of light, which is about what the eye sees.
    let roots = black();
    let samples = 0;
    let mean = sum;
    for (let wanted = this.least; wanted <= this.most; wanted *= 2) {
      for (; samples < wanted; samples++) {
        beginSample(x, y, samples);
        const place = evenPair();
        const color = colorThrough(x + place.x, y + place.y);
        releaseScratch(mark);
        sum = f32x4.add(sum, color);
        roots = f32x4.add(roots, f32x4.sqrt(color));
      }
      mean = scaled(sum, 1.0 / samples);
      const meanRoot = scaled(roots, 1.0 / samples);
      const variance = f32x4.sub(mean, f32x4.mul(meanRoot, meanRoot));
      if (!exceeds(variance, this.tolerance * this.tolerance * <f32>samples)) break;
    }
    return pixelBytes(mean);
  }
}

export function useNoiseSampler(least: i32, most: i32, tolerance: f32): void {
  const sampler = useSampler<NoiseSampler>(SamplerKind.Noise);
  sampler.least = least;
  sampler.most = most;
  sampler.tolerance = tolerance;
}
