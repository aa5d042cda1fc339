// Retouches that disturb the normal.

import { acrossAxis } from '../../math/directions';
import { evenPair } from '../../math/even-random';
import { vec3 } from '../../math/vec3';
import { FractalNoise } from '../fractal-noise';
import { createRetouch, Retouch, RetouchKind } from './retouch';
import { Site } from './site';

/** Adds vector noise. */
@unmanaged
export class NoiseBump extends Retouch {
  noise!: FractalNoise;
  offset: f64 = 0;
  amount: f64 = 0;
  keepsUnitLength: bool = false;

  applyTo(site: Site): void {
    const shifted = site.normal.plus(vec3(this.offset, this.offset, this.offset));
    const bumped = shifted.plusScaled(this.noise.vectorSumAt(site.effectPoint), this.amount);
    site.normal = this.keepsUnitLength ? bumped.unit() : bumped;
  }
}

export function createNoiseBump(noise: usize, offset: f64, amount: f64, keepsUnitLength: bool): usize {
  const noiseBump = createRetouch<NoiseBump>(RetouchKind.NoiseBump);
  noiseBump.noise = changetype<FractalNoise>(noise);
  noiseBump.offset = offset;
  noiseBump.amount = amount;
  noiseBump.keepsUnitLength = keepsUnitLength;
  return changetype<usize>(noiseBump);
}

/** Fresh roughness for every ray, which blurs reflections. */
@unmanaged
export class Gloss extends Retouch {
  spread: f64 = 0;

  applyTo(site: Site): void {
    const pair = evenPair();
    const sideways = acrossAxis(site.normal.unit(), 2 * pair.x - 1, 2 * pair.y - 1);
    site.normal = site.normal.plusScaled(sideways, this.spread).unit();
  }
}

export function createGloss(spread: f64): usize {
  const gloss = createRetouch<Gloss>(RetouchKind.Gloss);
  gloss.spread = spread;
  return changetype<usize>(gloss);
}

/** Water whose waves are higher where gusts blow. */
@unmanaged
export class Wind extends Retouch {
  waves!: FractalNoise;
  gusts!: FractalNoise;
  amount: f64 = 0;
  gustFrequency: f64 = 0;
  gustAmount: f64 = 0;
  ripple: f64 = 0;
  offset: f64 = 0;

  applyTo(site: Site): void {
    const point = site.effectPoint;
    const gust =
      this.gustAmount === 0 ? 1 : this.gustAmount * this.gusts.sumAt(point.times(this.gustFrequency));
    const ripples = this.waves.lattice.vectorAt(point, 1).times(this.ripple);
    const push = ripples.plusScaled(this.waves.vectorSumAt(point.times(this.waves.lacunarity)), gust);
    site.normal = site.normal.plusScaled(push, this.amount * (gust + this.offset)).unit();
  }
}

export function createWind(
  waves: usize,
  gusts: usize,
  amount: f64,
  gustFrequency: f64,
  gustAmount: f64,
  ripple: f64,
  offset: f64,
): usize {
  const wind = createRetouch<Wind>(RetouchKind.Wind);
  wind.waves = changetype<FractalNoise>(waves);
  wind.gusts = changetype<FractalNoise>(gusts);
  wind.amount = amount;
  wind.gustFrequency = gustFrequency;
  wind.gustAmount = gustAmount;
  wind.ripple = ripple;
  wind.offset = offset;
  return changetype<usize>(wind);
}
