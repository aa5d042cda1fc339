// Patterns that use their turbulence in their own way.

import { saturate } from '../math/scalar';
import { Vec3 } from '../math/vec3';
import { FieldKind } from '../shared/pattern-kinds';
import { power, sineOfTurns, triangleWave, turnsOf } from './curves';
import { newSource, Source } from './source';
import { Turbulence } from './turbulence';

@unmanaged
export class Grain extends Source {
  turbulence: Turbulence | null = null;
  /** Multiplies the scalar turbulence. */
  strength: f64 = 0;
  arms: f64 = 0;
  sineSteps: f64 = 0;

  marbleAt(point: Vec3): f64 {
    return point.x + this.disturbanceAt(point);
  }

  agateAt(point: Vec3): f64 {
    const sine = sineOfTurns(1.3 * this.disturbanceAt(point) + 1.1 * point.z, this.sineSteps);
    return power(saturate(0.5 + 0.5 * sine), 0.77);
  }

  woodAt(point: Vec3): f64 {
    let x = point.x;
    let y = point.y;
    const turbulence = this.turbulence;
    if (turbulence !== null) {
      const sums = turbulence.channelSumsAt(point);
      x += sineOfTurns((x + f32x4.extract_lane(sums, 0)) * turbulence.amountX, this.sineSteps);
      y += sineOfTurns((y + f32x4.extract_lane(sums, 1)) * turbulence.amountY, this.sineSteps);
    }
    return sqrt(x * x + y * y);
  }

  spiralAt(point: Vec3): f64 {
    const radius = sqrt(point.x * point.x + point.y * point.y);
    const coil = point.z + radius + this.arms * turnsOf(-point.y, point.x) + this.disturbanceAt(point);
    return this.kind === FieldKind.Spiral1 ? coil : triangleWave(radius) + triangleWave(coil);
  }

  @inline private disturbanceAt(point: Vec3): f64 {
    const turbulence = this.turbulence;
    return turbulence === null ? 0 : this.strength * turbulence.valueAt(point);
  }
}

export function createGrain(
  kind: FieldKind,
  turbulence: usize,
  strength: f64,
  arms: f64,
  sineSteps: f64,
): usize {
  const grain = newSource<Grain>(kind);
  grain.turbulence = changetype<Turbulence | null>(turbulence);
  grain.strength = strength;
  grain.arms = arms;
  grain.sineSteps = sineSteps;
  return changetype<usize>(grain);
}
