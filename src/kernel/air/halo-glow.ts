import { black, scaled, withoutAlpha } from '../math/color';
import { lesser } from '../math/scalar';
import { Transform } from '../math/transform';
import { Vec3 } from '../math/vec3';
import { borrow, markScratch, releaseScratch } from '../memory/scratch';
import { Tint, tintOf } from '../patterns/tint';
import { HaloKind } from '../shared/air-kinds';
import { Halo } from './halo';

import { beginMarch } from './marching';
import { findShafts, Shafts } from './shafts';
import { Sightline } from './sightline';

/** The halos of one container, as one ray meets them. */
@unmanaged
class HaloCloud {
  first!: Halo;
  /** The ray, in the container's space. */
  origin!: Vec3;
  direction!: Vec3;
  shafts: Shafts | null = null;

  /** A colour, with its opacity in the fourth lane. */
  sampleAt(t: f64): v128 {
    const mark = markScratch();
    const point = this.origin.plusScaled(this.direction, t);
    const tint = borrow<Tint>();
    // Light on a clear spot counts for nothing, unless it is mixed with another halo's or another sample's.
    const isMixed = this.first.next !== null || this.first.marching.levels > 0;
    let sum = black();
    let halo: Halo | null = this.first;
    while (halo !== null) {
      halo.colorFor(halo.densityAt(point), tint);
      let color = tint.rgb;
      if (halo.kind === HaloKind.Dust && (isMixed || tint.transmit !== 1)) {
        const light = changetype<Shafts>(this.shafts).scatteredAt(t, halo.phase);
        color = f32x4.mul(light, tintOf(color, tint.filter));
      }
      color = f32x4.replace_lane(color, 3, 1 - tint.transmit);
      sum = f32x4.add(sum, f32x4.sub(color, f32x4.mul(sum, color)));
      halo = halo.next;
    }
    releaseScratch(mark);
    return sum;
  }
}

export function seenThroughHalos(
  first: Halo,
  containerFromWorld: Transform | null,
  color: v128,
  sight: Sightline,
): v128 {
  const ray = sight.ray;
  const cloud = borrow<HaloCloud>();
  cloud.first = first;
  cloud.origin = containerFromWorld === null ? ray.origin : containerFromWorld.point(ray.origin);
  cloud.direction = containerFromWorld === null ? ray.direction : containerFromWorld.direction(ray.direction);
  cloud.shafts = hasDust(first) ? findShafts(sight, true) : null;

  const samples = first.marching.samples;
  const march = beginMarch<HaloCloud>(cloud, first.marching, sight.length / samples);
  const ownStep = march.step * cloud.direction.length();
  let glow = black();
  let opacity: f64 = 0;
  march.stepTo(march.step / 2, true);
  for (let next = 1; next <= samples; next++) {
    if (next < samples) march.stepTo((next + 0.5) * march.step, false);
    const sample = next < samples ? march.behind : march.ahead;
    const cover = f32x4.extract_lane(sample, 3) * ownStep;
    opacity = lesser<f64>(opacity + cover, 1);
    glow = f32x4.add(glow, scaled(sample, first.kind === HaloKind.Glowing ? cover * (1 - opacity) : cover));
  }
  if (first.kind === HaloKind.Attenuating) {
    const tint = borrow<Tint>();
    first.colorFor(opacity, tint);
    glow = scaled(tint.rgb, opacity);
  }
  return f32x4.add(scaled(color, 1 - opacity), withoutAlpha(glow));
}

function hasDust(halo: Halo | null): bool {
  return halo !== null && (halo.kind === HaloKind.Dust || hasDust(halo.next));
}
