import { create } from '../../../memory/arena';
import { layeredShading } from '../settings';
import { createRecordStore, RecordStore } from './record-store';

/** See `BounceLight` in the scene model. */
@unmanaged
export class BounceLight {
  spacing: f64 = 0;
  leastReach: f64 = 0;
  mostReach: f64 = 0;
  records!: RecordStore;
  rayCount: i32 = 0;
  bounces: i32 = 0;
  brightness: f32 = 0;
  greyness: f32 = 0;
  brightestRay: f32 = 0;
  cutoff: f32 = 0;
  feedsAmbient: bool = false;
  followsBumps: bool = false;
  seesAir: bool = false;
}

/** Only for a scene that has it. */
export function bounceLight(): BounceLight {
  return changetype<BounceLight>(layeredShading().bounce);
}

/** The picture's size and the shading model must be set first. */
export function useBounceLight(
  feedsAmbient: bool,
  bounces: i32,
  brightness: f32,
  greyness: f32,
  followsBumps: bool,
  seesAir: bool,
): void {
  const bounce = create<BounceLight>();
  bounce.feedsAmbient = feedsAmbient;
  bounce.bounces = bounces;
  bounce.brightness = brightness;
  bounce.greyness = greyness;
  bounce.followsBumps = followsBumps;
  bounce.seesAir = seesAir;
  bounce.records = createRecordStore();
  layeredShading().bounce = bounce;
}

export function setBounceGathering(
  rayCount: i32,
  spacing: f64,
  leastReach: f64,
  mostReach: f64,
  brightestRay: f32,
  cutoff: f32,
): void {
  const bounce = bounceLight();
  bounce.rayCount = rayCount;
  bounce.spacing = spacing;
  bounce.leastReach = leastReach;
  bounce.mostReach = mostReach;
  bounce.brightestRay = brightestRay;
  bounce.cutoff = cutoff;
}
