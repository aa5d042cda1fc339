import { Node } from '../bvh/node';
import { count } from '../counters';
import { clamped, toBytes } from '../math/color';
import { seedEvenRandom } from '../math/even-random';
import { seedRandom } from '../math/random';
import { srgbFromLinearColor } from '../math/srgb';
import { create } from '../memory/arena';
import { markScratch, releaseScratch } from '../memory/scratch';
import { Ray } from '../ray';
import { renewAllowance } from '../shading/allowance';
import { traceDistributed } from '../shading/distributed';
import { tracePhysical } from '../shading/physical/transport';
import { ShadingModel } from '../shading/shading';
import { traceWhitted } from '../shading/whitted';
import { Counter } from '../shared/kinds';
import { world } from '../world';

export enum SamplerKind {
  Fixed,
  Edges,
  Variance,
  Noise,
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
let eyeTree = changetype<Node>(0);

/** Call before sampling the pixels of a rectangle, or their neighbours. It borrows scratch memory. */
export function beginRectangle(left: i32, top: i32, right: i32, bottom: i32): void {
  eyeTree = world.camera.treeWithin(left - 0.5, top - 0.5, right + 1.5, bottom + 1.5);
}

export function beginSample(x: i32, y: i32, sample: i32): void {
  seedRandom(world.seed, x, y, sample);
  seedEvenRandom(world.seed, x, y, sample);
  renewAllowance();
}

/** The colour seen through a point of the picture. Call `beginSample` first. */
export function colorThrough(x: f64, y: f64): v128 {
  count(Counter.EyeRays);
  if (eyeTree.isEmpty && world.backdrop === null) return world.background;
  const mark = markScratch();
  const color = colorAlong(world.camera.rayThrough(x, y));
  releaseScratch(mark);
  return color;
}

function colorAlong(ray: Ray): v128 {
  const model = world.shading.model;
  // Unclamped samples leave bright edges jagged, but the distributed model's variance test relies on them.
  if (model === ShadingModel.Distributed) return traceDistributed(eyeTree, ray);
  return clamped(
    model === ShadingModel.Whitted ? traceWhitted(eyeTree, ray, 1, 1) : tracePhysical(eyeTree, ray),
  );
}

/** The physical model works in linear light; the others in the monitor's own values. */
export function pixelBytes(mean: v128): u32 {
  return toBytes(world.shading.model === ShadingModel.Physical ? srgbFromLinearColor(mean) : mean);
}
