// Whitted's tree of rays through nested media and fog, by the light transport that docs/rayshade.md describes.

import { Node } from '../../bvh/node';
import { count } from '../../counters';
import { black, exceeds, scaled, white } from '../../math/color';
import { lesser } from '../../math/scalar';
import { Vec3 } from '../../math/vec3';
import { markScratch, releaseScratch } from '../../memory/scratch';
import { Ray } from '../../ray';
import { Counter } from '../../shared/kinds';
import { retouched } from '../../textures/retouch/apply';
import { backgroundToward, world } from '../../world';
import { maySpawn } from '../allowance';
import { findHit, Hit, refracted } from '../hit';
import { throughFogs } from './fog';
import { litColor } from './lighting';
import { MediaMaterial } from './material';
import { enterMedium, leaveMedium, Medium } from './medium';
import { mediaSettings, NEGLIGIBLE } from './settings';

/** The length of a ray that meets nothing. */
const FAR: f64 = 1e14;

export function traceMedia(tree: Node, ray: Ray): v128 {
  return trace(tree, ray, 1, white(), null);
}

/** `weight` is the most that this ray can add to its pixel. */
function trace(tree: Node, ray: Ray, depth: i32, weight: v128, medium: Medium | null): v128 {
  const hit = inline.always(findHit(tree, ray, depth));
  const color = hit === null ? backgroundToward(ray.direction) : inline.always(shade(hit, weight, medium));
  return world.shading.hasFog && medium === null ? throughFogs(color, ray, lesser(ray.tMax, FAR)) : color;
}

function shade(hit: Hit, weight: v128, medium: Medium | null): v128 {
  let material = changetype<MediaMaterial>(hit.surface);
  let normal = hit.nearNormal;
  const site = hit.shape.isCompound ? retouched(hit) : null;
  if (site !== null) {
    material = site.material;
    normal = site.normal;
  }
  const mirrored = hit.incoming.mirrored(normal);
  let color = inline.always(litColor(hit, material, normal, mirrored));
  if (hit.depth >= world.shading.maxDepth) return color;

  let reflection = f32x4.mul(material.specular, f32x4.splat(material.reflection));
  if (material.transparency > NEGLIGIBLE && matters(f32x4.mul(weight, material.transmission))) {
    const beyond = hit.isOnFront
      ? enterMedium(medium, material.refractiveIndex, material.clarity)
      : leaveMedium(medium);
    const indexRatio = (hit.isOnFront ? indexOf(medium) : material.refractiveIndex) / indexOf(beyond);
    // A retouched normal may have any length, and a smooth one may lean away from the ray.
    const facing = hit.facing(site === null ? normal : normal.unit());
    const bent = refracted(hit.incoming, facing, indexRatio);
    if (bent === null) reflection = f32x4.add(reflection, material.transmission);
    else color = f32x4.add(color, transmitted(hit, bent, material.transmission, weight, beyond));
  }
  if (!matters(f32x4.mul(weight, reflection)) || !maySpawn()) return color;
  count(Counter.ReflectedRays);
  const ray = hit.spawn(site === null ? mirrored : mirrored.unit());
  return f32x4.add(color, follow(hit, ray, reflection, weight, medium));
}

function matters(weight: v128): bool {
  return exceeds(weight, world.shading.cutoff);
}

function indexOf(medium: Medium | null): f64 {
  return medium === null ? mediaSettings().airIndex : medium.refractiveIndex;
}

function transmitted(hit: Hit, direction: Vec3, filter: v128, weight: v128, medium: Medium | null): v128 {
  if (!maySpawn()) return black();
  count(Counter.RefractedRays);
  const ray = hit.spawn(direction);
  const color = follow(hit, ray, filter, weight, medium);
  return medium === null || medium.clarity === 1 ? color : scaled(color, medium.clarity ** ray.tMax);
}

function follow(hit: Hit, ray: Ray, filter: v128, weight: v128, medium: Medium | null): v128 {
  const mark = markScratch();
  const color = trace(world.root, ray, hit.depth + 1, f32x4.mul(weight, filter), medium);
  releaseScratch(mark);
  return f32x4.mul(filter, color);
}
