import { Node } from '../bvh/node';
import { count } from '../counters';
import { clamped } from '../math/color';
import { seedRandom } from '../math/random';
import { create } from '../memory/arena';
import { markScratch, releaseScratch } from '../memory/scratch';
import { renewAllowance } from '../shading/allowance';
import { traceDistributed } from '../shading/distributed';
import { ShadingModel } from '../shading/shading';
import { traceWhitted } from '../shading/whitted';
import { Counter } from '../shared/kinds';
import { world } from '../world';

export enum SamplerKind {
  Fixed,
  Edges,
  Variance,
}

/** What every sampler starts with. Each kind adds `pixelAt(x, y)`, which gives the pixel's bytes. */
@unmanaged
export class Sampler {
  kind: SamplerKind = SamplerKind.Fixed;
}

export function useSampler<T extends Sampler>(kind: SamplerKind): T {
  const sampler = create<T>();
  sampler.kind = kind;
  world.sampler = sampler;
  return sampler;
}

/** What the current tile's eye rays can meet. */
let eyeTree: Node | null = null;

/** Call before sampling the pixels of a rectangle, or their neighbours. It borrows scratch memory. */
export function beginRectangle(left: i32, top: i32, right: i32, bottom: i32): void {
  eyeTree = world.camera.treeWithin(left - 0.5, top - 0.5, right + 1.5, bottom + 1.5);
}

export function beginSample(x: i32, y: i32, sample: i32): void {
  seedRandom(world.seed, x, y, sample);
  renewAllowance();
}

/** The colour seen through a point of the picture. Call `beginSample` first. */
export function colorThrough(x: f64, y: f64): v128 {
  count(Counter.EyeRays);
  const tree = eyeTree;
  if (tree === null) return world.background;
  const mark = markScratch();
  const ray = world.camera.rayThrough(x, y);
  // Averaging unclamped samples leaves bright edges jagged, but the distributed model's variance test relies on them.
  const color =
    world.shading.model === ShadingModel.Whitted
      ? clamped(traceWhitted(tree, ray, 1, 1))
      : traceDistributed(tree, ray);
  releaseScratch(mark);
  return color;
}
