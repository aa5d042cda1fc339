import { exceeds, fromBytes, mix, toBytes } from '../math/color';
import { allocate } from '../memory/arena';
import { world } from '../world';
import { centerSample, meanOfSamples } from './fixed';
import { pixelBytes, Sampler, SamplerKind, shownColor, useSampler } from './sampler';

const EXTRA_SAMPLES = 8;
const KNOWN: u32 = 1 << 24;

/** One ray through each pixel's centre, and more where it differs from the centre of a neighbour. */
@unmanaged
export class EdgeSampler extends Sampler {
  contrast: f32 = 0;
  /**
   * Each pixel's centre as bytes, with `KNOWN` set once it is traced. Tiles share the centres along their borders;
   * if two threads race for one, both store the same value.
   */
  centers: usize = 0;

  pixelAt(x: i32, y: i32): u32 {
    const center = this.centerOf(x, y);
    const color = fromBytes(center);
    const isEdge =
      (x > 0 && this.differs(color, x - 1, y)) ||
      (y > 0 && this.differs(color, x, y - 1)) ||
      (x + 1 < world.width && this.differs(color, x + 1, y)) ||
      (y + 1 < world.height && this.differs(color, x, y + 1));
    if (!isEdge) return center;
    return toBytes(mix(shownColor(meanOfSamples(x, y, EXTRA_SAMPLES)), color, 1.0 / (EXTRA_SAMPLES + 1)));
  }

  @inline differs(color: v128, x: i32, y: i32): bool {
    return exceeds(f32x4.abs(f32x4.sub(color, fromBytes(this.centerOf(x, y)))), this.contrast);
  }

  @inline centerOf(x: i32, y: i32): u32 {
    const address = this.centers + <usize>(y * world.width + x) * sizeof<u32>();
    let center = atomic.load<u32>(address);
    if (center === 0) {
      center = pixelBytes(centerSample(x, y)) | KNOWN;
      atomic.store<u32>(address, center);
    }
    return center;
  }
}

/** The picture's size must be set first. */
export function useEdgeSampler(contrast: f32): void {
  const sampler = useSampler<EdgeSampler>(SamplerKind.Edges);
  sampler.contrast = contrast;
  sampler.raysWhenPlain = 1;
  sampler.centers = allocate(<usize>(world.width * world.height) * sizeof<u32>());
}
