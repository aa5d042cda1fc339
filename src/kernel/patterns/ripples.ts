// Rings that spread from a few points near the origin, worked out for four points at a time.

import { total, totals } from '../math/lanes';
import { Vec3, vec3, vec3FromFloats } from '../math/vec3';
import { allocate } from '../memory/arena';
import { markScratch, releaseScratch } from '../memory/scratch';
import { FieldKind } from '../shared/pattern-kinds';
import { Lattice } from '../textures/lattice-noise';
import { sinesOfTurns } from './curves';
import { newSource, Source } from './source';

/** Lanes past the last point have no height. */
@unmanaged
class FourPoints {
  x: v128 = f32x4.splat(0);
  y: v128 = f32x4.splat(0);
  z: v128 = f32x4.splat(0);
  frequency: v128 = f32x4.splat(0);
  height: v128 = f32x4.splat(0);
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
    let sumX = f32x4.splat(0);
    let sumY = sumX;
    let sumZ = sumX;
    for (let at = this.first; at < this.end; at += offsetof<FourPoints>()) {
      const four = changetype<FourPoints>(at);
      const x = f32x4.sub(f32x4.splat(<f32>point.x), four.x);
      const y = f32x4.sub(f32x4.splat(<f32>point.y), four.y);
      const z = f32x4.sub(f32x4.splat(<f32>point.z), four.z);
      const squared = f32x4.add(f32x4.add(f32x4.mul(x, x), f32x4.mul(y, y)), f32x4.mul(z, z));
      const distance = f32x4.sqrt(f32x4.pmax(squared, f32x4.splat(1e-30)));
      const turns = f32x4.add(f32x4.mul(distance, four.frequency), f32x4.splat(this.phase));
      const height = f32x4.mul(inline.always(sinesOfTurns(turns)), four.height);
      if (isTilt) {
        const weight = f32x4.div(height, distance);
        sumX = f32x4.add(sumX, f32x4.mul(weight, x));
        sumY = f32x4.add(sumY, f32x4.mul(weight, y));
        sumZ = f32x4.add(sumZ, f32x4.mul(weight, z));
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
  const bytes = <usize>((count + 3) >> 2) * offsetof<FourPoints>();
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
    const lane = ripples.first + <usize>(i >> 2) * offsetof<FourPoints>() + <usize>(i & 3) * sizeof<f32>();
    store<f32>(lane, <f32>point.x, offsetof<FourPoints>('x'));
    store<f32>(lane, <f32>point.y, offsetof<FourPoints>('y'));
    store<f32>(lane, <f32>point.z, offsetof<FourPoints>('z'));
    store<f32>(lane, <f32>(frequency * rate), offsetof<FourPoints>('frequency'));
    store<f32>(lane, <f32>(1 / (rate * count)), offsetof<FourPoints>('height'));
    releaseScratch(mark);
  }
  return changetype<usize>(ripples);
}
