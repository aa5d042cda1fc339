// Retouches that make a surface clear in places, after Gardner, "Visual Simulation of Clouds", 1985.

import { scaled, white } from '../../math/color';
import { saturate } from '../../math/scalar';
import { NEGLIGIBLE } from '../../shading/media/settings';
import { FractalNoise } from '../fractal-noise';
import { createRetouch, Retouch, RetouchKind } from './retouch';
import { Site } from './site';

/** Leaves only so much of the surface. */
function thin(site: Site, cover: f64): void {
  site.material.transparency = <f32>(1 - cover);
  site.material.tint(scaled(white(), cover));
}

/** A layer of cloud. */
@unmanaged
export class Sky extends Retouch {
  noise!: FractalNoise;
  exponent: f64 = 0;
  clearAt: f64 = 0;
  solidAt: f64 = 0;

  applyTo(site: Site): void {
    const level = (1 + (1 - this.noise.gain) * this.noise.sumAt(site.effectPoint)) / 2;
    const cover = saturate((level - this.clearAt) / (this.solidAt - this.clearAt));
    thin(site, this.exponent === 0 ? cover : cover ** this.exponent);
  }
}

export function createSky(noise: usize, exponent: f64, clearAt: f64, solidAt: f64): usize {
  const sky = createRetouch<Sky>(RetouchKind.Sky);
  sky.noise = changetype<FractalNoise>(noise);
  sky.exponent = exponent;
  sky.clearAt = clearAt;
  sky.solidAt = solidAt;
  return changetype<usize>(sky);
}

/** One cloud, which thins towards its rim. The shape must be a unit sphere at its own origin. */
@unmanaged
export class Cloud extends Retouch {
  noise!: FractalNoise;
  contrast: f64 = 0;
  shading: f64 = 0;
  centerThreshold: f64 = 0;
  rimThreshold: f64 = 0;
  softness: f64 = 0;

  applyTo(site: Site): void {
    const ray = site.hit.ray;
    const ownFromWorld = site.hit.ownFromWorld;
    const origin = ownFromWorld === null ? ray.origin : ownFromWorld.point(ray.origin);
    const distanceSquared = origin.dot(origin);
    if (distanceSquared < 1 + NEGLIGIBLE) {
      thin(site, 0);
      return;
    }
    const rimCosine = sqrt(1 - 1 / distanceSquared);
    const cosine = -origin.unit().dot(origin.toward(site.hit.ownPoint));
    const nearnessToRim = (1 - cosine) / (1 - rimCosine);
    const threshold = this.centerThreshold + (this.rimThreshold - this.centerThreshold) * nearnessToRim;
    const level = saturate((1 + this.contrast * this.noise.sumAt(site.effectPoint)) / 2);
    thin(site, saturate((level - threshold) / this.softness));
    site.material.diffuse = scaled(site.material.diffuse, 1 - this.shading + this.shading * level);
  }
}

export function createCloud(
  noise: usize,
  contrast: f64,
  shading: f64,
  centerThreshold: f64,
  rimThreshold: f64,
  softness: f64,
): usize {
  const cloud = createRetouch<Cloud>(RetouchKind.Cloud);
  cloud.noise = changetype<FractalNoise>(noise);
  cloud.contrast = contrast;
  cloud.shading = shading;
  cloud.centerThreshold = centerThreshold;
  cloud.rimThreshold = rimThreshold;
  cloud.softness = softness;
  return changetype<usize>(cloud);
}
