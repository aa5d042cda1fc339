import { Node } from '../bvh/node';
import { setShutterShare } from '../cameras/shutter';
import { count } from '../counters';
import { black, clamped, toBytes } from '../math/color';
import { seedEvenRandom } from '../math/even-random';
import { seedRandom } from '../math/random';
import { fraction } from '../math/scalar';
import { srgbFromLinearColor } from '../math/srgb';
import { create } from '../memory/arena';
import { markScratch, releaseScratch } from '../memory/scratch';
import { Ray } from '../ray';
import { renewAllowance } from '../shading/allowance';
import { traceDistributed } from '../shading/distributed';
import { startPatches } from '../shading/layered/bounce/patch';
import { bodiesAround } from '../shading/layered/eye';
import { startPath } from '../shading/layered/path';
import { layeredShading } from '../shading/layered/settings';
import { traceLayered } from '../shading/layered/trace';
import { Within } from '../shading/layered/within';
import { traceMedia } from '../shading/media/transport';
import { tracePhysical } from '../shading/physical/transport';
import { ShadingModel } from '../shading/shading';
import { traceWhitted } from '../shading/whitted';
import { Counter } from '../shared/kinds';
import { world } from '../world';
import { toned } from './tone';

/** The plastic number's inverse, whose multiples spread evenly, and not in step with the golden section's. */
const SHUTTER_STEP = 0.7548776662466927;

export enum SamplerKind {
  Fixed,
  Edges,
  Variance,
  Noise,
  Grid,
  Lens,
}

/** What every sampler starts with. Each kind adds `pixelAt(x, y)`, which gives the pixel's bytes. */
@unmanaged
export class Sampler {
  kind: SamplerKind = SamplerKind.Fixed;
  /** How far outside a pixel its rays, and those that it consults, may pass. */
  reach: f64 = 0;
  /** How many rays it gives a pixel amid others of one colour, or 0 if that varies. */
  raysWhenPlain: i32 = 0;
}

export function useSampler<T extends Sampler>(kind: SamplerKind): T {
  const sampler = create<T>();
  sampler.kind = kind;
  sampler.reach = 0.5;
  world.sampler = sampler;
  return sampler;
}

/** What the current tile's eye rays can meet. */
let eyeTree = changetype<Node>(0);
/** What they start within, if they all start in one place. */
let eyeWithin: Within | null = null;

/** Call before sampling the pixels of a rectangle, or their neighbours. It borrows scratch memory. */
export function beginRectangle(left: i32, top: i32, right: i32, bottom: i32): void {
  const reach = world.sampler.reach;
  eyeTree = world.camera.treeWithin(left - reach, top - reach, right + 1 + reach, bottom + 1 + reach);
  if (world.shading.model !== ShadingModel.Layered) return;
  eyeWithin = bodiesAround(world.camera.position);
  if (layeredShading().bounce !== null) startPatches();
}

/** Every ray of the current rectangle has the plain background's colour. */
export function isBlank(): bool {
  return (
    eyeTree.isEmpty && world.backdrop === null && !world.shading.hasFog && world.camera.projection === null
  );
}

export function beginSample(x: i32, y: i32, sample: i32): void {
  seedRandom(world.seed, x, y, sample);
  seedEvenRandom(world.seed, x, y, sample);
  setShutterShare(fraction(sample * SHUTTER_STEP));
  renewAllowance();
}

/** The colour seen through a point of the picture. Call `beginSample` first. */
export function colorThrough(x: f64, y: f64): v128 {
  count(Counter.EyeRays);
  if (isBlank()) return backgroundSample();
  const mark = markScratch();
  const ray = world.camera.rayThrough(x, y);
  const color = ray.tMax < 0 ? black() : colorAlong(ray);
  releaseScratch(mark);
  return color;
}

export function backgroundSample(): v128 {
  return toned(checked(world.background), world.shading.sampleTone);
}

export function colorAlong(ray: Ray): v128 {
  const model = world.shading.model;
  if (model === ShadingModel.Layered) return layeredColorAlong(ray);
  // Unclamped samples leave bright edges jagged, but these two models' programs averaged them so.
  if (model === ShadingModel.Distributed) return checked(traceDistributed(eyeTree, ray));
  if (model === ShadingModel.Media) return checked(traceMedia(eyeTree, ray));
  return clamped(
    checked(model === ShadingModel.Whitted ? traceWhitted(eyeTree, ray, 1, 1) : tracePhysical(eyeTree, ray)),
  );
}

/** NaN is drawn as 0, so it is counted for the host to tell of. */
function checked(color: v128): v128 {
  if (i32x4.bitmask(f32x4.ne(color, color)) & 7) count(Counter.UndefinedColors);
  return color;
}

function layeredColorAlong(ray: Ray): v128 {
  const within = world.camera.hasOneOrigin && world.raster === 0 ? eyeWithin : bodiesAround(ray.origin);
  const color = checked(traceLayered(eyeTree, ray, startPath(within)));
  // In linear light, a blurred highlight should stay as bright as it is.
  const keepsExcess = world.sampler.kind === SamplerKind.Lens && world.shading.pixelTone !== 0;
  return keepsExcess ? color : toned(clamped(color), world.shading.sampleTone);
}

/** From the mean of a pixel's samples to the monitor's own values. The physical model works in linear light. */
export function shownColor(mean: v128): v128 {
  return world.shading.model === ShadingModel.Physical
    ? srgbFromLinearColor(mean)
    : toned(mean, world.shading.pixelTone);
}

export function pixelBytes(mean: v128): u32 {
  return toBytes(shownColor(mean));
}
