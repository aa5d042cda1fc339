// Rings that spread from a few points near the origin, worked out for four points at a time.

import { total, totals } from '../math/lanes';
import { Vec3, vec3, vec3FromFloats } from '../math/vec3';
import { allocate } from '../memory/arena';
import { markScratch, releaseScratch } from '../memory/scratch';
import { FieldKind } from '../shared/pattern-kinds';
import { Lattice } from '../textures/lattice-noise';
import { sinesOfTurns } from './curves';
import { newSource, Source } from './source';

/** In double precision, since scenes make straight waves from rings 100,000 turns across. */
@unmanaged
class TwoPoints {
  x: v128 = f64x2.splat(0);
  y: v128 = f64x2.splat(0);
  z: v128 = f64x2.splat(0);
  frequency: v128 = f64x2.splat(0);
  /** 0 past the last point. */
  height: v128 = f64x2.splat(0);

  @inline distancesTo(x: v128, y: v128, z: v128): v128 {
    const dx = f64x2.sub(x, this.x);
    const dy = f64x2.sub(y, this.y);
    const dz = f64x2.sub(z, this.z);
    return f64x2.sqrt(f64x2.add(f64x2.add(f64x2.mul(dx, dx), f64x2.mul(dy, dy)), f64x2.mul(dz, dz)));
  }

  /** Less the whole ones. */
  @inline turnsAt(distances: v128): v128 {
    const turns = f64x2.mul(distances, this.frequency);
    return f64x2.sub(turns, f64x2.nearest(turns));
  }
}

/** Two pairs of f64, as four f32. */
function joined(low: v128, high: v128): v128 {
  return v128.shuffle<f64>(f32x4.demote_f64x2_zero(low), f32x4.demote_f64x2_zero(high), 0, 2);
}

@unmanaged
export class Ripples extends Source {
  first: usize = 0;
  end: usize = 0;
  phase: f32 = 0;
  /** Multiplies the mean height, to give the pattern's distance from 0.5. */
  contrast: f64 = 0;

  valueAt(point: Vec3): f64 {
    return 0.5 + this.contrast * f32x4.extract_lane(this.sumAt(point, false), 0);
  }

  /** The mean of the directions from the points, each times its ring's height. */
  tiltAt(point: Vec3): Vec3 {
    return vec3FromFloats(this.sumAt(point, true));
  }

  @inline private sumAt(point: Vec3, isTilt: bool): v128 {
    const x = f64x2.splat(point.x);
    const y = f64x2.splat(point.y);
    const z = f64x2.splat(point.z);
    let sumX = f32x4.splat(0);
    let sumY = sumX;
    let sumZ = sumX;
    for (let at = this.first; at < this.end; at += 2 * offsetof<TwoPoints>()) {
      const low = changetype<TwoPoints>(at);
      const high = changetype<TwoPoints>(at + offsetof<TwoPoints>());
      const toLow = low.distancesTo(x, y, z);
      const toHigh = high.distancesTo(x, y, z);
      const turns = f32x4.add(joined(low.turnsAt(toLow), high.turnsAt(toHigh)), f32x4.splat(this.phase));
      const height = f32x4.mul(inline.always(sinesOfTurns(turns)), joined(low.height, high.height));
      if (isTilt) {
        const weight = f32x4.div(height, f32x4.pmax(joined(toLow, toHigh), f32x4.splat(1e-15)));
        sumX = f32x4.add(sumX, f32x4.mul(weight, joined(f64x2.sub(x, low.x), f64x2.sub(x, high.x))));
        sumY = f32x4.add(sumY, f32x4.mul(weight, joined(f64x2.sub(y, low.y), f64x2.sub(y, high.y))));
        sumZ = f32x4.add(sumZ, f32x4.mul(weight, joined(f64x2.sub(z, low.z), f64x2.sub(z, high.z))));
      } else sumX = f32x4.add(sumX, height);
    }
    return isTilt ? totals(sumX, sumY, sumZ) : f32x4.splat(total(sumX));
  }
}

/** `rates` multiply the frequency of each point's rings, and divide their height. */
export function createRings(
  lattice: usize,
  rates: usize,
  count: i32,
  frequency: f64,
  phase: f64,
  contrast: f64,
): usize {
  const ripples = newSource<Ripples>(FieldKind.Ripples);
  const bytes = <usize>((count + 3) >> 2) * 2 * offsetof<TwoPoints>();
  ripples.first = allocate(bytes);
  ripples.end = ripples.first + bytes;
  ripples.phase = <f32>(phase - floor(phase));
  ripples.contrast = contrast;
  for (let i = 0; i < count; i++) {
    const mark = markScratch();
    const point = changetype<Lattice>(lattice)
      .vectorAt(vec3(i, 0, 0), 1)
      .unit();
    const rate = load<f64>(rates + <usize>i * sizeof<f64>());
    const lane = ripples.first + <usize>(i >> 1) * offsetof<TwoPoints>() + <usize>(i & 1) * sizeof<f64>();
    store<f64>(lane, point.x, offsetof<TwoPoints>('x'));
    store<f64>(lane, point.y, offsetof<TwoPoints>('y'));
    store<f64>(lane, point.z, offsetof<TwoPoints>('z'));
    store<f64>(lane, frequency * rate, offsetof<TwoPoints>('frequency'));
    store<f64>(lane, 1 / (rate * count), offsetof<TwoPoints>('height'));
    releaseScratch(mark);
  }
  return changetype<usize>(ripples);
}
