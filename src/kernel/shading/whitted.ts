// Whitted, "An Improved Illumination Model for Shaded Display", 1980, with Phong highlights, and with rays spawned by
// the rules of Haines's Standard Procedural Databases.

import { Node } from '../bvh/node';
import { count } from '../counters';
import { Light } from '../lights/light';
import { visibility } from '../lights/visibility';
import { black, brightestChannel, isBlack, rgb, scaled } from '../math/color';
import { cosinePower } from '../math/scalar';
import { Vec3 } from '../math/vec3';
import { markScratch, releaseScratch } from '../memory/scratch';
import { Ray } from '../ray';
import { Counter } from '../shared/kinds';
import { applyBumps } from '../textures/bump';
import { backgroundToward, world } from '../world';
import { maySpawn } from './allowance';
import { findHit, Hit, refracted } from './hit';
import { Shading, ShadingModel, useShading } from './shading';

export function useWhittedShading(maxDepth: i32, cutoff: f32): void {
  useShading<Shading>(ShadingModel.Whitted, maxDepth, cutoff);
}

/** `weight` is the most that this ray can add to its pixel. */
export function traceWhitted(tree: Node, ray: Ray, depth: i32, weight: f32): v128 {
  const hit = inline.always(findHit(tree, ray, depth));
  if (hit === null) return backgroundToward(ray.direction);

  const material = hit.material;
  const isEntering = hit.isOnFront;
  const outward =
    material.bumps === null ? hit.smoothNormal : applyBumps(material.bumps, hit.point, hit.smoothNormal);
  const normal = isEntering ? outward : outward.times(-1);
  const mirrored = hit.incoming.mirrored(normal);
  let color = inline.always(localColor(hit, normal, mirrored));

  const transmits = !isBlack(material.transmission);
  if (depth >= world.shading.maxDepth || !(transmits || material.reflection > 0)) return color;

  let reflection = rgb(material.reflection, material.reflection, material.reflection);
  if (transmits) {
    const bent = refracted(
      hit.incoming,
      normal,
      isEntering ? 1 / material.refractiveIndex : material.refractiveIndex,
    );
    if (bent === null) reflection = f32x4.add(reflection, material.transmission);
    else color = f32x4.add(color, follow(hit, bent, material.transmission, weight, Counter.RefractedRays));
  }
  return f32x4.add(color, follow(hit, mirrored, reflection, weight, Counter.ReflectedRays));
}

function follow(hit: Hit, direction: Vec3, filter: v128, weight: f32, counter: Counter): v128 {
  weight *= brightestChannel(filter);
  if (weight < world.shading.cutoff || !maySpawn()) return black();
  count(counter);
  const mark = markScratch();
  const color = traceWhitted(world.root, hit.spawn(direction), hit.depth + 1, weight);
  releaseScratch(mark);
  return f32x4.mul(filter, color);
}

function localColor(hit: Hit, normal: Vec3, mirrored: Vec3): v128 {
  const material = hit.material;
  const diffuse = material.diffuse.colorAt(hit.point, normal);
  let color = f32x4.add(material.glow, f32x4.mul(world.ambientLight, diffuse));
  const toLight = hit.startRay();
  const mark = markScratch();
  let light = world.lights;
  while (light !== null) {
    color = f32x4.add(color, inline.always(directLight(hit, light, toLight, normal, mirrored, diffuse)));
    releaseScratch(mark);
    light = light.next;
  }
  return color;
}

function directLight(
  hit: Hit,
  light: Light,
  toLight: Ray,
  normal: Vec3,
  mirrored: Vec3,
  diffuse: v128,
): v128 {
  const arriving = light.aim(toLight);
  const cosine = normal.dot(toLight.direction);
  if (cosine <= 0) return black();
  const share = visibility(hit, light, toLight, true);
  if (isBlack(share)) return black();

  const material = hit.material;
  const alignment = <f32>mirrored.dot(toLight.direction);
  let response = scaled(diffuse, cosine);
  if (material.highlight > 0 && alignment > 0) {
    response = f32x4.add(
      response,
      f32x4.splat(material.highlight * cosinePower(alignment, material.shininess)),
    );
  }
  return f32x4.mul(response, f32x4.mul(arriving, share));
}
