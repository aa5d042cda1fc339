import { isBlack } from '../math/color';
import { vec3At } from '../math/vec3';
import { create } from '../memory/arena';
import { SamplingMethod } from '../shared/air-kinds';
import { Marching } from './marching';
import { Phase } from './phase';
import { PigmentList } from './pigment-list';

/** See `Medium` and `MediumSampling` in the scene model. */
@unmanaged
export class Medium {
  emission: v128 = f32x4.splat(0);
  extinction: v128 = f32x4.splat(0);
  scattering: v128 = f32x4.splat(0);
  scatters: bool = false;
  phase!: Phase;
  densities: PigmentList | null = null;
  next: Medium | null = null;

  method: SamplingMethod = SamplingMethod.Random;
  marching!: Marching;
  intervals: i32 = 0;
  litShare: f64 = 0;
  mostSamples: i32 = 0;
  /** The normal deviate that the confidence stands for. */
  deviate: f64 = 0;
  varianceScale: f64 = 0;

  /** The variance of a mean of so many samples that is low enough to stop at. */
  tolerableVariance(samples: i32): f32 {
    return <f32>(this.varianceScale * chiSquared(samples, this.deviate));
  }
}

/** A quantile of the distribution, by Wilson and Hilferty's approximation. */
function chiSquared(freedom: i32, deviate: f64): f64 {
  const spread = 2.0 / (9 * freedom);
  const root = max(1 - spread + deviate * sqrt(spread), 0.01);
  return freedom * root * root * root;
}

/** `colors` holds emission, extinction and scattering. */
export function createMedium(colors: usize, phase: usize, densities: usize, next: usize): usize {
  const medium = create<Medium>();
  medium.emission = vec3At(colors, 0).toFloats();
  medium.extinction = vec3At(colors, 1).toFloats();
  medium.scattering = vec3At(colors, 2).toFloats();
  medium.scatters = !isBlack(medium.scattering);
  medium.phase = changetype<Phase>(phase);
  medium.densities = changetype<PigmentList>(densities);
  medium.next = changetype<Medium>(next);
  return changetype<usize>(medium);
}

export function setMediumSampling(
  address: usize,
  method: SamplingMethod,
  marching: usize,
  intervals: i32,
  litShare: f64,
  mostSamples: i32,
  variance: f64,
  confidence: f64,
): void {
  const medium = changetype<Medium>(address);
  medium.method = method;
  medium.marching = changetype<Marching>(marching);
  medium.intervals = intervals;
  medium.litShare = litShare;
  medium.mostSamples = mostSamples;
  // The logistic curve stands in for the normal one.
  medium.deviate = min(Math.log((1 - confidence) / confidence) / 1.702, 5);
  medium.varianceScale = variance / chiSquared(max(mostSamples - 1, 1), medium.deviate);
}
