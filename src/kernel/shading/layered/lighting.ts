// The light that a layer gets from lamps and from all round.

import { Area } from '../../lights/area';
import { Lamp } from '../../lights/lamp';
import { black, brightestChannel, isBlack, scaled, white } from '../../math/color';
import { random } from '../../math/random';
import { cosinePower } from '../../math/scalar';
import { Vec3 } from '../../math/vec3';
import { markScratch, releaseScratch } from '../../memory/scratch';
import { Ray } from '../../ray';
import { world } from '../../world';
import { surroundingLight } from './bounce/surroundings';
import { lampLightOnFilm } from './film';
import { metalTint } from './finish';
import { lightPassing } from './shadow';
import { MOST_LAMPS_KEPT, Site } from './site';
import { softLightPassing } from './soft-shadow';

/** A lamp with a lesser cosine is behind the surface. */
export const GRAZING = 1e-10;

/** Of the layer that the site has in hand: all but what it mirrors and lets through. */
export function ownLight(site: Site): v128 {
  const finish = site.finish;
  // A wholly clear layer, such as that of a container of media, needs no shadow rays.
  if (site.opacity === 0 && !finish.hasHighlights && finish.film === 0 && finish.graininess === 0)
    return black();
  const glow = f32x4.mul(scaled(site.pigment, site.opacity), inline.always(surroundingLight(site)));
  return f32x4.add(glow, inline.always(lampLightAt(site)));
}

function lampLightAt(site: Site): v128 {
  if (!site.finish.answersLamps) return black();
  const material = site.material;
  const lamps = changetype<Lamp | null>(!material.ignoresGlobalLamps ? world.lights : null);
  const isOneEnough = site.path.bounces > 0 && world.lightCount > 2;
  const sum = isOneEnough ? lightOfOne(site, lamps) : inline.always(lightOfChain(site, lamps, 0));
  if (material.localLamps === null) return sum;
  return f32x4.add(sum, lightOfChain(site, material.localLamps, world.lightCount));
}

/** `firstIndex` is the first lamp's place in the site's findings. */
function lightOfChain(site: Site, first: Lamp | null, firstIndex: i32): v128 {
  const ray = site.hit.startRay();
  const mark = markScratch();
  let sum = black();
  let index = firstIndex;
  let lamp = first;
  while (lamp !== null) {
    const area = lamp.area;
    const isWhole = area !== null && site.path.bounces === 0 && area.lightsWhole;
    sum = f32x4.add(
      sum,
      isWhole ? lightOfArea(site, lamp, ray, index) : inline.always(lightOf(site, lamp, ray, index)),
    );
    releaseScratch(mark);
    lamp = lamp.nextLamp;
    index++;
  }
  return sum;
}

/** Bounce light is the mean of many rays, so each needs only one lamp, drawn by how much it would give. */
function lightOfOne(site: Site, first: Lamp | null): v128 {
  const ray = site.hit.startRay();
  const mark = markScratch();
  let chosen: Lamp | null = null;
  let chosenIndex = 0;
  let chosenWorth: f64 = 0;
  let total: f64 = 0;
  let lamp = first;
  for (let index = 0; index < world.lightCount; index++) {
    if (lamp === null) break;
    const strength = brightestChannel(f32x4.abs(lamp.aimFrom(ray)));
    const cosine = site.normal.dot(ray.direction);
    const worth: f64 = inline.always(isUnlitAt(site, cosine)) ? 0 : strength * abs(cosine);
    total += worth;
    if (random() * total < worth) {
      chosen = lamp;
      chosenIndex = index;
      chosenWorth = worth;
    }
    releaseScratch(mark);
    lamp = lamp.nextLamp;
  }
  return chosen === null ? black() : scaled(lightOf(site, chosen, ray, chosenIndex), total / chosenWorth);
}

function lightOf(site: Site, lamp: Lamp, ray: Ray, index: i32): v128 {
  const unshadowed = lamp.aimFrom(ray);
  const cosine = site.normal.dot(ray.direction);
  if (inline.always(isUnlitAt(site, cosine)) || isBlack(unshadowed)) return black();
  const light = inline.always(afterShadows(site, lamp, unshadowed, ray, index));
  if (isBlack(light)) return black();
  const toLamp = ray.direction;
  return inline.always(answer(site, lamp, light, toLamp, cosine));
}

/** Each point of the area lights the surface from its own side, and all share one shadow. */
function lightOfArea(site: Site, lamp: Lamp, ray: Ray, index: i32): v128 {
  lamp.aimAt(ray, lamp.place);
  const area = changetype<Area>(lamp.area).facing(ray.direction);
  const light = afterShadows(site, lamp, lamp.color, ray, index);
  if (isBlack(light)) return black();
  const mark = markScratch();
  let sum = black();
  for (let row = 0; row < area.rows; row++) {
    for (let column = 0; column < area.columns; column++) {
      lamp.aimAt(ray, area.gridPoint(lamp.place, column, row));
      const cosine = site.normal.dot(ray.direction);
      if (!isUnlitAt(site, cosine))
        sum = f32x4.add(sum, answer(site, lamp, scaled(light, lamp.strengthFor(ray)), ray.direction, cosine));
      releaseScratch(mark);
    }
  }
  return scaled(sum, 1.0 / (area.rows * area.columns));
}

function isUnlitAt(site: Site, cosine: f64): bool {
  return cosine < GRAZING && !site.material.isLitFromBehind && site.finish.backDiffuse === 0;
}

function afterShadows(site: Site, lamp: Lamp, unshadowed: v128, ray: Ray, index: i32): v128 {
  const findings = site.findings;
  const known: usize =
    findings === null || index >= MOST_LAMPS_KEPT ? 0 : findings.lampLight + <usize>index * sizeof<v128>();
  if (known !== 0 && load<f32>(known, 12) === 0) return load<v128>(known);
  const path = site.path;
  ray.skipped = site.hit.shapeBehind(ray.direction);
  const light =
    lamp.area === null || path.bounces > 0
      ? lightPassing(world.root, lamp, unshadowed, ray, path)
      : softLightPassing(lamp, unshadowed, ray, path, site.hit);
  if (known !== 0) store<v128>(known, f32x4.replace_lane(light, 3, 0));
  return light;
}

/** What the layer sends along the ray, of the light that it gets from one direction. */
function answer(site: Site, lamp: Lamp, light: v128, toLamp: Vec3, cosine: f64): v128 {
  const finish = site.finish;
  const isBehind = cosine < GRAZING && !site.material.isLitFromBehind;
  const diffuse = isBehind ? finish.backDiffuse : finish.diffuse;
  let share = black();
  if (diffuse > 0) {
    const slant = <f32>abs(cosine);
    let strength =
      diffuse * site.opacity * (finish.brilliance === 1 ? slant : cosinePower(slant, finish.brilliance));
    if (finish.graininess > 0) strength -= finish.graininess * <f32>random();
    share = f32x4.mul(site.pigment, f32x4.splat(strength));
  }
  if (finish.hasHighlights && !isBehind && !lamp.isShadowless && site.path.bounces === 0) {
    const highlight = finish.highlight(site.hit.incoming, site.normal, site.mirrored, toLamp, cosine);
    const tint =
      finish.metallic > 0 && highlight > 0 ? metalTint(site.pigment, finish.metallic, cosine) : white();
    share = f32x4.add(share, f32x4.mul(tint, f32x4.splat(highlight)));
  }
  const answered = f32x4.mul(share, light);
  return finish.film > 0 ? lampLightOnFilm(site, answered, cosine) : answered;
}
