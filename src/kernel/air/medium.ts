import { isBlack } from '../math/color';
import { createTolerance, Tolerance } from '../math/tolerance';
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
  tolerance!: Tolerance;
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
  medium.tolerance = createTolerance(variance, confidence, mostSamples);
}
