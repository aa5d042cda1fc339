// What layered shading asks of the air, and of what fills hollow shapes.

import { scaled } from '../math/color';
import { Vec3 } from '../math/vec3';
import { create } from '../memory/arena';
import { borrow, markScratch, releaseScratch } from '../memory/scratch';
import { Ray } from '../ray';
import { LayeredMaterial } from '../shading/layered/material';
import { Within } from '../shading/layered/within';
import { backgroundToward, world } from '../world';
import { Atmosphere } from './atmosphere';
import { Halo } from './halo';
import { seenThroughHalos } from './halo-glow';
import { Haze, lightThroughHazes, seenThroughHazes } from './haze';
import { lightThroughMedia, seenThroughMedia } from './media';
import { Medium } from './medium';
import { beginMixture, Mixture } from './mixture';
import { Rainbow, seenThroughRainbows } from './rainbow';
import { Sightline } from './sightline';
import { Sky } from './sky';

/** See `Air` in the scene model. */
@unmanaged
export class Air {
  hazes: Haze | null = null;
  rainbows: Rainbow | null = null;
  media: Medium | null = null;
  atmosphere: Atmosphere | null = null;
  sky: Sky | null = null;
  skyDistance: f64 = 0;
  dimsFilteredLight: bool = false;

  seenThrough(color: v128, sight: Sightline): v128 {
    const ray = sight.ray;
    if (this.rainbows !== null)
      color = seenThroughRainbows(this.rainbows, color, ray.direction, sight.length);
    const atmosphere = this.atmosphere;
    // Without a lamp, an atmosphere does not even dim.
    if (atmosphere !== null && world.lights !== null) color = atmosphere.seenThrough(color, sight);
    if (this.media !== null) color = seenThroughMedia(this.mixtureFor(ray, false), color, sight);
    return seenThroughHazes(this.hazes, color, ray, sight.length);
  }

  lightThrough(color: v128, ray: Ray, from: f64, to: f64): v128 {
    const atmosphere = this.atmosphere;
    if (atmosphere !== null) color = scaled(color, atmosphere.shareThrough(to - from));
    if (this.media !== null) color = lightThroughMedia(this.mixtureFor(ray, true), color, from, to);
    return lightThroughHazes(this.hazes, color, ray, from, to);
  }

  private mixtureFor(ray: Ray, isShadow: bool): Mixture {
    const mixture = beginMixture(ray, isShadow);
    mixture.add(this.media, null);
    return mixture;
  }
}

/** What an interior holds. */
@unmanaged
class Filling {
  media: Medium | null = null;
  halos: Halo | null = null;
}

/** The colour of a ray that meets nothing. */
export function skyToward(direction: Vec3): v128 {
  const air = world.air;
  const sky = air !== null ? air.sky : null;
  return sky === null ? backgroundToward(direction) : sky.over(backgroundToward(direction), direction);
}

/** What is seen of the colour at the end of a ray. `end` is what the ray has hit, if anything. */
export function seenThroughAir(
  color: v128,
  ray: Ray,
  end: LayeredMaterial | null,
  within: Within | null,
): v128 {
  const air = world.air;
  const hasFilling = end !== null && isFilled(within);
  if ((air === null && !hasFilling) || (within !== null && !within.isHollow)) return color;
  const mark = markScratch();
  const sight = borrow<Sightline>();
  sight.ray = ray;
  sight.length = end === null ? changetype<Air>(air).skyDistance : ray.tMax;
  sight.within = within;
  sight.end = end;
  if (hasFilling) {
    color = seenThroughMedia(mixtureWithin(within, ray, false), color, sight);
    color = seenThroughAllHalos(within, color, sight);
  }
  if (air !== null) color = air.seenThrough(color, sight);
  releaseScratch(mark);
  return color;
}

/** What is left of a lamp's light after one stretch of a shadow ray. `isDimmed` is the lamp's own setting. */
export function lightThroughAir(
  color: v128,
  ray: Ray,
  from: f64,
  to: f64,
  within: Within | null,
  isDimmed: bool,
  endsAtSurface: bool,
): v128 {
  if (within !== null && !within.isHollow) return color;
  const mark = markScratch();
  if (endsAtSurface && isFilled(within))
    color = lightThroughMedia(mixtureWithin(within, ray, true), color, from, to);
  const air = world.air;
  if (air !== null && (isDimmed || (endsAtSurface && air.dimsFilteredLight)))
    color = air.lightThrough(color, ray, from, to);
  releaseScratch(mark);
  return color;
}

function isFilled(within: Within | null): bool {
  while (within !== null && within.interior.contents === 0) within = within.outer;
  return within !== null;
}

/** Outermost first, since the first of equals leads the sampling. */
function mixtureWithin(within: Within | null, ray: Ray, isShadow: bool): Mixture {
  if (within === null) return beginMixture(ray, isShadow);
  const mixture = mixtureWithin(within.outer, ray, isShadow);
  const contents = within.interior.contents;
  if (contents !== 0) mixture.add(changetype<Filling>(contents).media, within.mediaFromWorld);
  return mixture;
}

/** Those of the outermost container lie farthest back. */
function seenThroughAllHalos(container: Within | null, color: v128, sight: Sightline): v128 {
  if (container === null) return color;
  color = seenThroughAllHalos(container.outer, color, sight);
  const contents = container.interior.contents;
  const halos = contents !== 0 ? changetype<Filling>(contents).halos : null;
  return halos === null ? color : seenThroughHalos(halos, container.mediaFromWorld, color, sight);
}

export function createFilling(media: usize, halos: usize): usize {
  const filling = create<Filling>();
  filling.media = changetype<Medium>(media);
  filling.halos = changetype<Halo>(halos);
  return changetype<usize>(filling);
}

/** The shading model must be chosen first. */
export function setAir(
  hazes: usize,
  rainbows: usize,
  media: usize,
  atmosphere: usize,
  sky: usize,
  skyDistance: f64,
  dimsFilteredLight: bool,
): void {
  const air = create<Air>();
  air.hazes = changetype<Haze>(hazes);
  air.rainbows = changetype<Rainbow>(rainbows);
  air.media = changetype<Medium>(media);
  air.atmosphere = changetype<Atmosphere>(atmosphere);
  air.sky = changetype<Sky>(sky);
  air.skyDistance = skyDistance;
  air.dimsFilteredLight = dimsFilteredLight;
  world.air = air;
  world.shading.hasFog = true;
}
