// Retouches that multiply a material's colours by a function of noise.

import { rgb, scaled, white } from '../../math/color';
import { greater, lesser } from '../../math/scalar';
import { FractalNoise } from '../fractal-noise';
import { createRetouch, Retouch, RetouchKind } from './retouch';
import { Site } from './site';

const LAST_COLOR = 255;

/** `colors` is a map of 256, or 0 for greys. A level of 1 is the last colour. */
function colorOf(colors: usize, level: f64): v128 {
  if (colors === 0) return scaled(white(), level);
  const index = greater(0, lesser(<i32>(level * LAST_COLOR), LAST_COLOR));
  return v128.load(colors + <usize>index * sizeof<v128>());
}

/** Turbulent layers across z. */
@unmanaged
export class Marble extends Retouch {
  noise!: FractalNoise;
  colors: usize = 0;

  applyTo(site: Site): void {
    const point = site.effectPoint;
    const wave = Math.sin(8 * this.noise.sumAt(point) + 7 * point.z);
    site.material.tint(colorOf(this.colors, ((1 + wave) / 2) ** 0.77));
  }
}

export function createMarble(noise: usize, colors: usize): usize {
  const marble = createRetouch<Marble>(RetouchKind.Marble);
  marble.noise = changetype<FractalNoise>(noise);
  marble.colors = colors;
  return changetype<usize>(marble);
}

/** Brown planks, with a fine grain across z. */
@unmanaged
export class Wood extends Retouch {
  noise!: FractalNoise;

  applyTo(site: Site): void {
    const point = site.effectPoint;
    const turbulence = this.noise.sumAt(point);
    const band = abs(Math.sin(Math.sin(8 * turbulence + 7 * point.x + 3 * point.y)));
    const grain = abs(Math.sin(40 * turbulence + 50 * point.z));
    const brightness = ((band + 1) / 2) ** 0.6;
    const coarse = brightness * (0.6 * grain + 0.3);
    const fine = brightness * (0.2 * grain + 0.8);
    const green = 0.5 * greater(coarse, fine) * (0.15 * grain + 0.85);
    const color = rgb(<f32>(0.5 * coarse + 0.35 * fine), <f32>green, <f32>(0.25 * coarse + 0.35 * fine));
    site.material.tint(scaled(color, band ** 0.3));
  }
}

export function createWood(noise: usize): usize {
  const wood = createRetouch<Wood>(RetouchKind.Wood);
  wood.noise = changetype<FractalNoise>(noise);
  return changetype<usize>(wood);
}

/** The noise itself, where it is above a floor. */
@unmanaged
export class Mottle extends Retouch {
  noise!: FractalNoise;
  colors: usize = 0;
  offset: f64 = 0;
  amount: f64 = 0;
  floor: f64 = 0;

  applyTo(site: Site): void {
    const excess = greater<f64>(0, this.noise.sumAt(site.effectPoint) - this.floor);
    site.material.tint(colorOf(this.colors, this.offset + this.amount * excess));
  }
}

export function createMottle(noise: usize, colors: usize, offset: f64, amount: f64, floor: f64): usize {
  const mottle = createRetouch<Mottle>(RetouchKind.Mottle);
  mottle.noise = changetype<FractalNoise>(noise);
  mottle.colors = colors;
  mottle.offset = offset;
  mottle.amount = amount;
  mottle.floor = floor;
  return changetype<usize>(mottle);
}

/** Colours by height, as on a mountain. Steep faces count as lower. */
@unmanaged
export class Strata extends Retouch {
  noise!: FractalNoise;
  colors: usize = 0;
  turbulence: f64 = 0;
  slope: f64 = 0;

  applyTo(site: Site): void {
    const point = site.effectPoint;
    const height = point.z + this.turbulence * this.noise.sumAt(point) - this.slope * (1 - site.normal.z);
    site.material.dye(colorOf(this.colors, (height * (LAST_COLOR + 1)) / LAST_COLOR));
  }
}

export function createStrata(noise: usize, colors: usize, turbulence: f64, slope: f64): usize {
  const strata = createRetouch<Strata>(RetouchKind.Strata);
  strata.noise = changetype<FractalNoise>(noise);
  strata.colors = colors;
  strata.turbulence = turbulence;
  strata.slope = slope;
  return changetype<usize>(strata);
}
