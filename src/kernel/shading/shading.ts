import { create } from '../memory/arena';
import { world } from '../world';

export enum ShadingModel {
  Whitted,
  Distributed,
  Physical,
  Media,
  Layered,
}

/** The settings that every model starts with. */
@unmanaged
export class Shading {
  model: ShadingModel = ShadingModel.Whitted;
  maxDepth: i32 = 0;
  cutoff: f32 = 0;
  /** A ray ignores whatever is nearer to its start than this. */
  nearestHit: f64 = 0;
  /** Even a ray that meets nothing has to be shaded. */
  hasFog: bool = false;
  /** Tone curves, or 0: for each sample, and for a pixel's mean. */
  sampleTone: usize = 0;
  pixelTone: usize = 0;
}

export function useShading<T extends Shading>(model: ShadingModel, maxDepth: i32, cutoff: f32): T {
  const shading = create<T>();
  shading.model = model;
  shading.maxDepth = maxDepth;
  shading.cutoff = cutoff;
  world.shading = shading;
  return shading;
}
