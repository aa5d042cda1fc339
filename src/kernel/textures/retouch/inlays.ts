// Retouches that put another material in places.

import { fraction } from '../../math/scalar';
import { MediaMaterial } from '../../shading/media/material';
import { FractalNoise } from '../fractal-noise';
import { Mapping } from '../mapping';
import { createRetouch, Retouch, RetouchKind } from './retouch';
import { Site } from './site';

/** Unit cubes. */
@unmanaged
export class CheckerInlay extends Retouch {
  other!: MediaMaterial;

  applyTo(site: Site): void {
    const point = site.effectPoint;
    if ((cellOf(point.x) + cellOf(point.y) + cellOf(point.z)) & 1) site.material.copy(this.other);
  }
}

export function createCheckerInlay(other: usize): usize {
  const checkerInlay = createRetouch<CheckerInlay>(RetouchKind.Checker);
  checkerInlay.other = changetype<MediaMaterial>(other);
  return changetype<usize>(checkerInlay);
}

function cellOf(x: f64): i64 {
  const distance = x > 0 ? x : 1 - x;
  return <i64>distance;
}

/** Fades in where the noise is above the threshold. */
@unmanaged
export class Blotch extends Retouch {
  other!: MediaMaterial;
  noise!: FractalNoise;
  threshold: f64 = 0;

  applyTo(site: Site): void {
    const excess = this.noise.sumAt(site.effectPoint) - this.threshold;
    if (excess > 0) site.material.blendToward(this.other, <f32>(excess / (1 - this.threshold)));
  }
}

export function createBlotch(other: usize, noise: usize, threshold: f64): usize {
  const blotch = createRetouch<Blotch>(RetouchKind.Blotch);
  blotch.other = changetype<MediaMaterial>(other);
  blotch.noise = changetype<FractalNoise>(noise);
  blotch.threshold = threshold;
  return changetype<usize>(blotch);
}

/** Joints along whole numbers of u and v, between bevelled tiles. */
@unmanaged
export class Stripe extends Retouch {
  other!: MediaMaterial;
  mapping!: Mapping;
  width: f64 = 0;
  bevel: f64 = 0;

  applyTo(site: Site): void {
    const place = site.chartBy(this.mapping);
    const u = fraction(place.u);
    const v = fraction(place.v);
    const width = this.width;
    if (u > 2 * width && v > 2 * width && u <= 1 - width && v <= 1 - width) return;
    if (u < width || v < width) {
      site.material.copy(this.other);
      return;
    }
    // The tile's diagonals part its four bevels.
    const slope = u + v < 1 + width ? -this.bevel : this.bevel;
    const isAcrossV = u + v < 1 + width ? v < u : v >= u;
    site.tilt(place, isAcrossV ? 0 : slope, isAcrossV ? slope : 0);
  }
}

export function createStripe(other: usize, mapping: usize, width: f64, bevel: f64): usize {
  const stripe = createRetouch<Stripe>(RetouchKind.Stripe);
  stripe.other = changetype<MediaMaterial>(other);
  stripe.mapping = changetype<Mapping>(mapping);
  stripe.width = width;
  stripe.bevel = bevel;
  return changetype<usize>(stripe);
}
