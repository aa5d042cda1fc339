import { create } from '../memory/arena';
import { PhaseKind } from '../shared/air-kinds';

/** See `Phase` in the scene model. Those of a list are added up. */
@unmanaged
export class Phase {
  kind: PhaseKind = PhaseKind.Even;
  eccentricity: f64 = 0;
  gain: f64 = 0;
  next: Phase | null = null;

  /** The cosine is 1 where the ray runs toward the light. */
  at(cosine: f64): f64 {
    const next = this.next;
    return this.gain * this.shapeAt(cosine) + (next === null ? 0 : next.at(cosine));
  }

  /** The hazy and murky lobes are from Nishita, Miyawaki and Nakamae, 1987. */
  @inline private shapeAt(cosine: f64): f64 {
    if (this.kind === PhaseKind.Even) return 1;
    if (this.kind === PhaseKind.Rayleigh) return (1 + cosine * cosine) / 2;
    if (this.kind === PhaseKind.HenyeyGreenstein) {
      const g = this.eccentricity;
      const spread = 1 + g * (g - 2 * cosine);
      return (1 - g * g) / (spread * sqrt(spread));
    }
    const eighthPower = squared(squared(squared((1 + cosine) / 2)));
    if (this.kind === PhaseKind.Hazy) return 0.1 + 0.9 * eighthPower;
    return (1 + 50 * squared(squared(eighthPower))) * (1.0 / 51);
  }
}

function squared(x: f64): f64 {
  return x * x;
}

export function createPhase(kind: PhaseKind, eccentricity: f64, gain: f64): usize {
  const phase = create<Phase>();
  phase.kind = kind;
  phase.eccentricity = eccentricity;
  phase.gain = gain;
  return changetype<usize>(phase);
}
