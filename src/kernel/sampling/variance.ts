// Lee, Redner and Uselton, "Statistically Optimized Sampling for Distributed Ray Tracing", 1985.

import { black, exceeds, scaled, toBytes } from '../math/color';
import { random } from '../math/random';
import { lesser } from '../math/scalar';
import { isAllowanceSpent } from '../shading/allowance';
import { beginSample, colorThrough, Sampler, SamplerKind, useSampler } from './sampler';

/** No batch starts once a pixel has this many samples. */
const ENOUGH_SAMPLES = 128;

/** Batches of one sample in each cell of a grid: first the cells' centres, then random points. */
@unmanaged
export class VarianceSampler extends Sampler {
  columns: i32 = 0;
  rows: i32 = 0;
  threshold: f32 = 0;
  showsEffort: bool = false;

  pixelAt(x: i32, y: i32): u32 {
    let mean = black();
    let squaredDeviations = black();
    let samples = 0;
    let batches = 0;
    do {
      for (let row = 0; row < this.rows; row++) {
        for (let column = 0; column < this.columns; column++) {
          beginSample(x, y, samples++);
          const across = (column + (batches === 0 ? 0.5 : random())) / this.columns;
          const down = (row + (batches === 0 ? 0.5 : random())) / this.rows;
          const color = colorThrough(x + across, y + down);
          mean = f32x4.add(mean, scaled(f32x4.sub(color, mean), 1.0 / samples));
          const deviation = f32x4.sub(color, mean);
          squaredDeviations = f32x4.add(squaredDeviations, f32x4.mul(deviation, deviation));
        }
      }
      batches++;
    } while (
      samples < ENOUGH_SAMPLES &&
      exceeds(squaredDeviations, this.threshold * <f32>samples) &&
      !isAllowanceSpent()
    );
    return this.showsEffort ? lesser(batches, 15) * 0x111111 : toBytes(mean);
  }
}

export function useVarianceSampler(batchSize: i32, threshold: f32, showsEffort: bool): void {
  const sampler = useSampler<VarianceSampler>(SamplerKind.Variance);
  let rows = <i32>sqrt(<f64>batchSize);
  while (batchSize % rows !== 0) rows--;
  sampler.rows = rows;
  sampler.columns = batchSize / rows;
  sampler.threshold = threshold;
  sampler.showsEffort = showsEffort;
}
