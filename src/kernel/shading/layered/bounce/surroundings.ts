// The light that reaches a layer from all round: ambient, and bounced.

import { brightestChannel, isBlack, luma, mix, scaled, white } from '../../../math/color';
import { random } from '../../../math/random';
import { lesser } from '../../../math/scalar';
import { Vec3 } from '../../../math/vec3';
import { world } from '../../../world';
import { Path } from '../path';
import { layeredShading } from '../settings';
import { Site } from '../site';
import { sampledLight } from './gather';
import { latticeLight } from './lattice';
import { BounceLight, bounceLight } from './settings';

/** Ambient light that is fainter than this is not worth varying. */
const FAINTEST_AMBIENT: f32 = 0.009;
const ODDS_PER_ALBEDO: f32 = 0.8;

/** What multiplies the layer's own colour, lamps apart. */
export function surroundingLight(site: Site): v128 {
  const ambient = f32x4.mul(site.finish.ambient, world.ambientLight);
  const bounce = layeredShading().bounce;
  return f32x4.add(site.finish.emission, bounce === null ? ambient : withBounceLight(site, bounce, ambient));
}

/** The ray sees no bumps, no reflections and nothing through a surface. */
export function isMatte(path: Path): bool {
  return path.bounces > 0 && bounceLight().feedsAmbient;
}

function withBounceLight(site: Site, bounce: BounceLight, ambient: v128): v128 {
  const path = site.path;
  const finish = site.finish;
  if (path.bounces >= bounce.bounces) return ambient;
  if (bounce.feedsAmbient) {
    const glows = isBlack(f32x4.sub(finish.ambient, white()));
    const isFaint = luma(f32x4.mul(site.pigment, ambient)) * site.opacity <= FAINTEST_AMBIENT;
    if (glows || isFaint || (path.bounces === 0 && path.depth > 1)) return ambient;
    return f32x4.mul(ambient, lightInFront(site, bounce));
  }
  const matters = luma(site.pigment) * site.opacity * finish.bounceGain;
  const cutoff = path.cutoff;
  // A later bounce is followed only about as often as the surface would pass its light on.
  const albedo = brightestChannel(site.pigment) * site.opacity * (finish.diffuse + finish.backDiffuse);
  const odds: f32 = path.bounces > 0 ? lesser<f32>(1, albedo * bounce.brightness * ODDS_PER_ALBEDO) : 1;
  if (odds < 1 && <f32>random() >= odds) return ambient;
  const gain = finish.bounceGain / odds;
  let light = ambient;
  if (matters * finish.diffuse > cutoff)
    light = f32x4.add(light, scaled(lightInFront(site, bounce), finish.diffuse * gain));
  if (matters * finish.backDiffuse > cutoff) {
    const behind = lightOnSide(site, bounce, site.facing.times(-1), site.normal.times(-1));
    light = f32x4.add(light, scaled(behind, finish.backDiffuse * gain));
  }
  return light;
}

function lightInFront(site: Site, bounce: BounceLight): v128 {
  const findings = site.findings;
  if (findings === null) return lightOnSide(site, bounce, site.facing, site.normal);
  if (!findings.hasBounceLight) findings.bounceLight = lightOnSide(site, bounce, site.facing, site.normal);
  findings.hasBounceLight = true;
  return findings.bounceLight;
}

/** Later bounces take one ray each, since the first averages many of them. */
function lightOnSide(site: Site, bounce: BounceLight, normal: Vec3, bumped: Vec3): v128 {
  const isFirst = site.path.bounces === 0;
  const light = isFirst
    ? latticeLight(site.hit, normal, bounce.followsBumps ? bumped : normal)
    : sampledLight(site.hit, normal, site.path, 1);
  if (!isFirst && bounce.feedsAmbient) return light;
  return scaled(mix(light, scaled(white(), luma(light)), bounce.greyness), bounce.brightness);
}
