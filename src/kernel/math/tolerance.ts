import { create } from '../memory/arena';

/** When to stop sampling: the fewer the samples, the less their variance is trusted (Lee, Redner and Uselton, 1985). */
@unmanaged
export class Tolerance {
  /** The normal deviate that the confidence stands for. */
  deviate: f64 = 0;
  scale: f64 = 0;

  /** The variance of a mean of so many samples that is low enough to stop at. */
  after(samples: i32): f32 {
    return <f32>(this.scale * chiSquared(samples, this.deviate));
  }
}

/** A quantile of the distribution, by Wilson and Hilferty's approximation. */
function chiSquared(freedom: i32, deviate: f64): f64 {
  const spread = 2.0 / (9 * freedom);
  const root = max(1 - spread + deviate * sqrt(spread), 0.01);
  return freedom * root * root * root;
}

/** It grows to `variance` at the last sample. */
export function createTolerance(variance: f64, confidence: f64, mostSamples: i32): Tolerance {
  const tolerance = create<Tolerance>();
  // The logistic curve stands in for the normal one.
  tolerance.deviate = min(Math.log((1 - confidence) / confidence) / 1.702, 5);
  tolerance.scale = variance / chiSquared(max(mostSamples - 1, 1), tolerance.deviate);
  return tolerance;
}
