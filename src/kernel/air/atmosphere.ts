import { black, rgb, scaled, white } from '../math/color';
import { shareLeft } from '../math/decay';
import { greater, lesser } from '../math/scalar';
import { create } from '../memory/arena';
import { borrow } from '../memory/scratch';
import { tintOf } from '../patterns/tint';
import { beginMarch, Marching } from './marching';
import { Phase } from './phase';
import { findShafts, Shaft, Shafts } from './shafts';
import { Sightline } from './sightline';

/** A step that weighs less ends the march. */
const LEAST_WEIGHT = 1e-4;

@unmanaged
class LitDust {
  shafts!: Shafts;
  phase!: Phase;

  @inline sampleAt(t: f64): v128 {
    return this.shafts.scatteredAt(t, this.phase);
  }
}

/** See `Atmosphere` in the scene model. */
@unmanaged
export class Atmosphere {
  tint: v128 = f32x4.splat(0);
  leastShare: f32 = 0;
  distance: f64 = 0;
  phase!: Phase;
  marching!: Marching;

  shareThrough(length: f64): f32 {
    return greater<f32>(shareLeft(length / this.distance), this.leastShare);
  }

  seenThrough(color: v128, sight: Sightline): v128 {
    const length = sight.length;
    const dust = borrow<LitDust>();
    dust.shafts = findShafts(sight, false);
    dust.phase = this.phase;
    let glow = black();
    let stretch = dust.shafts.joined();
    while (stretch !== null && !reaches(glow, white())) {
      glow = this.addGlow(glow, dust, stretch, length);
      stretch = stretch.next;
    }
    return f32x4.mul(this.tint, f32x4.add(glow, scaled(color, this.shareThrough(length))));
  }

  private addGlow(glow: v128, dust: LitDust, stretch: Shaft, length: f64): v128 {
    const step = lesser(stretch.to - stretch.from, this.distance) / this.marching.samples;
    const march = beginMarch<LitDust>(dust, this.marching, step);
    const full = v128.and(white(), f32x4.gt(dust.shafts.color, black()));
    const dimming = Math.exp(-step / this.distance);
    let t = stretch.from + step / 2;
    // Of the sample at `t`. Each is added a step late, when the next can no longer change it.
    let weight = step * shareLeft(t / this.distance);
    march.stepTo(t, true);
    while (t < stretch.to && t + step < length && weight >= LEAST_WEIGHT && !reaches(glow, full)) {
      t += step;
      march.stepTo(t, false);
      glow = f32x4.add(glow, scaled(march.behind, weight));
      weight *= dimming;
    }
    return f32x4.add(glow, scaled(march.ahead, t < stretch.to ? weight * dimming : weight));
  }
}

function reaches(color: v128, level: v128): bool {
  return i32x4.all_true(f32x4.ge(color, level));
}

export function createAtmosphere(
  red: f32,
  green: f32,
  blue: f32,
  filter: f32,
  transmit: f32,
  distance: f64,
  phase: usize,
  marching: usize,
): usize {
  const atmosphere = create<Atmosphere>();
  atmosphere.tint = tintOf(rgb(red, green, blue), filter);
  atmosphere.leastShare = transmit;
  atmosphere.distance = distance;
  atmosphere.phase = changetype<Phase>(phase);
  atmosphere.marching = changetype<Marching>(marching);
  return changetype<usize>(atmosphere);
}
