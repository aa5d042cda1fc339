import { black, scaled } from '../math/color';
import { fraction } from '../math/scalar';
import { beginSample, colorThrough, pixelBytes, Sampler, SamplerKind, useSampler } from './sampler';

export const GOLDEN_SECTION = 0.6180339887498949;

@unmanaged
export class FixedSampler extends Sampler {
  count: i32 = 0;

  @inline pixelAt(x: i32, y: i32): u32 {
    return pixelBytes(this.count === 1 ? centerSample(x, y) : meanOfSamples(x, y, this.count));
  }
}

export function centerSample(x: i32, y: i32): v128 {
  beginSample(x, y, 0);
  return colorThrough(x + 0.5, y + 0.5);
}

/** The points form a golden-ratio lattice, which is even for any count, and whose mean is the pixel's centre. */
export function meanOfSamples(x: i32, y: i32, count: i32): v128 {
  const share = 1.0 / count;
  let sum = black();
  for (let i = 0; i < count; i++) {
    const fromMiddle = i - (count - 1) * 0.5;
    beginSample(x, y, i);
    sum = f32x4.add(
      sum,
      colorThrough(x + 0.5 + fromMiddle * share, y + fraction(0.5 + fromMiddle * GOLDEN_SECTION)),
    );
  }
  return scaled(sum, share);
}

export function useFixedSampler(count: i32): void {
  const sampler = useSampler<FixedSampler>(SamplerKind.Fixed);
  sampler.count = count;
  sampler.raysWhenPlain = count;
}
