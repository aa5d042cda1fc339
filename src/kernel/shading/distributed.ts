// Distributed ray tracing (Cook, Porter and Carpenter, 1984) by the light transport that docs/dbw.md describes.
// It conserves no energy: gathered light is summed, and mirror weights compound.

import { Node } from '../bvh/node';
import { count } from '../counters';
import { Light } from '../lights/light';
import { visibility } from '../lights/visibility';
import { black, exceeds, mix, rgb, scaled, white } from '../math/color';
import { random, randomInCube } from '../math/random';
import { cosinePower, inverseRoot } from '../math/scalar';
import { Vec3 } from '../math/vec3';
import { create } from '../memory/arena';
import { markScratch, releaseScratch } from '../memory/scratch';
import { Ray } from '../ray';
import { ShapeKind } from '../shapes/shape';
import { Counter } from '../shared/kinds';
import { applyBumps } from '../textures/bump';
import { backgroundToward, world } from '../world';
import { maySpawn } from './allowance';
import { findHit, Hit, refracted } from './hit';
import { Shading, ShadingModel, useShading } from './shading';

/** Anything fainter than this in every channel is treated as dark. */
const FAINT: f32 = 0.01;

/** How many rays gather light at one bounce. */
@unmanaged
class Gather {
  rayCount: i32 = 0;
  next: Gather | null = null;
}

@unmanaged
class DistributedShading extends Shading {
  hazeColor: v128 = f32x4.splat(0);
  /** 0 for clear air. */
  hazeDistance: f64 = 0;
  airIndex: f64 = 0;
  gather: Gather | null = null;
}

function settings(): DistributedShading {
  return changetype<DistributedShading>(world.shading);
}

export function useDistributedShading(maxDepth: i32, cutoff: f32, nearestHit: f64, airIndex: f64): void {
  const shading = useShading<DistributedShading>(ShadingModel.Distributed, maxDepth, cutoff);
  shading.nearestHit = nearestHit;
  shading.airIndex = airIndex;
}

export function setHaze(red: f32, green: f32, blue: f32, distance: f64): void {
  settings().hazeColor = rgb(red, green, blue);
  settings().hazeDistance = distance;
}

/** Adds a bounce before those that there are. */
export function prependGather(rayCount: i32): void {
  const gather = create<Gather>();
  gather.rayCount = rayCount;
  gather.next = settings().gather;
  settings().gather = gather;
}

export function traceDistributed(tree: Node, ray: Ray): v128 {
  return trace(tree, ray, 1, 1, settings().gather);
}

/** Follows a ray through every transparent surface on its way. Whatever filter is left shows the background. */
function trace(tree: Node, ray: Ray, depth: i32, weight: f32, gather: Gather | null): v128 {
  const mark = markScratch();
  let sum = black();
  let filter = white();
  let hit = findHit(tree, ray, depth);
  while (hit !== null) {
    sum = f32x4.add(sum, f32x4.mul(filter, shade(hit, weight, gather)));
    filter = f32x4.mul(filter, hit.material.transmission);
    if (!exceeds(filter, settings().cutoff) || !maySpawnFrom(hit)) break;
    const onward = transmittedDirection(hit);
    if (onward === null) break;
    count(Counter.RefractedRays);
    ray = hit.spawn(onward);
    hit = findHit(world.root, ray, hit.depth + 1);
  }
  const background = backgroundToward(ray.direction);
  releaseScratch(mark);
  return f32x4.add(sum, f32x4.mul(filter, background));
}

function maySpawnFrom(hit: Hit): bool {
  return hit.depth < settings().maxDepth && maySpawn();
}

function bumpedNormal(hit: Hit): Vec3 {
  return applyBumps(hit.material.bumps, hit.point, hit.smoothNormal);
}

function transmittedDirection(hit: Hit): Vec3 | null {
  const indexRatio = settings().airIndex / hit.material.refractiveIndex;
  if (indexRatio === 1) return hit.incoming;
  const normal = bumpedNormal(hit);
  if (normal.dot(hit.incoming) < 0) return refracted(hit.incoming, normal, indexRatio);
  return refracted(hit.incoming, normal.times(-1), 1 / indexRatio);
}

function shade(hit: Hit, weight: f32, gather: Gather | null): v128 {
  const mark = markScratch();
  const material = hit.material;
  const normal = hit.facing(bumpedNormal(hit));
  const mirrored = hit.incoming.mirrored(normal);
  const diffuse = material.diffuse.colorAt(hit.point, normal);
  const mirrorWeight = weight * material.reflection;
  const isMirror = mirrorWeight > settings().cutoff;

  let color = f32x4.add(material.glow, f32x4.mul(world.ambientLight, diffuse));
  const highlight: f32 = isMirror ? weight * material.highlight : 0;
  let light = world.lights;
  while (light !== null) {
    color = f32x4.add(color, directLight(hit, light, normal, mirrored, diffuse, highlight));
    light = light.next;
  }
  if (gather !== null && exceeds(diffuse, FAINT)) {
    color = f32x4.add(color, f32x4.mul(diffuse, gatheredLight(hit, normal, gather)));
  }
  if (isMirror && maySpawnFrom(hit)) {
    count(Counter.ReflectedRays);
    const reflected = trace(world.root, hit.spawn(mirrored), hit.depth + 1, mirrorWeight, gather);
    color = f32x4.add(color, scaled(reflected, mirrorWeight * rimGain(hit, normal.dot(mirrored))));
  }
  if (settings().hazeDistance !== 0) {
    color = mix(
      color,
      settings().hazeColor,
      hit.point.minus(world.camera.position).length() / settings().hazeDistance,
    );
  }
  releaseScratch(mark);
  return color;
}

/** Spheres alone mirror more strongly towards their rims. */
function rimGain(hit: Hit, cosine: f64): f64 {
  if (<ShapeKind>hit.leaf.kind !== ShapeKind.Sphere) return 1;
  const slant = 1 - cosine;
  return 1 + slant * slant * slant * slant * slant;
}

function directLight(
  hit: Hit,
  light: Light,
  normal: Vec3,
  mirrored: Vec3,
  diffuse: v128,
  highlight: f32,
): v128 {
  const mark = markScratch();
  const toLight = hit.startRay();
  const arriving = light.aim(toLight);
  const alignment = <f32>mirrored.dot(toLight.direction);
  const gleam: f32 =
    highlight > 0 && alignment > 0 ? highlight * cosinePower(alignment, hit.material.shininess) : 0;
  let color = black();

  if (exceeds(diffuse, FAINT)) {
    if (light.radius !== 0) scatterOverLight(toLight, light);
    const cosine = normal.dot(toLight.direction);
    if (cosine > 0) color = scaled(f32x4.mul(arriving, diffuse), cosine);
  }
  const gleaming = gleam > FAINT ? scaled(arriving, gleam) : black();
  if (exceeds(color, FAINT)) {
    color = f32x4.mul(f32x4.add(color, gleaming), visibility(hit, light, toLight, false));
  } else if (gleam > FAINT) {
    // Faint diffuse light goes unshadowed, and a highlight alone is shadowed from the light's centre.
    light.aim(toLight);
    color = f32x4.add(color, f32x4.mul(gleaming, visibility(hit, light, toLight, false)));
  }
  releaseScratch(mark);
  return color;
}

/** Turns the ray towards a random point of the light's ball, more often near its middle. */
function scatterOverLight(ray: Ray, light: Light): void {
  const scatter = randomInCube();
  const spread = (random() - 0.05) * light.radius * inverseRoot(scatter.dot(scatter));
  const target = light.place.plusScaled(scatter, spread);
  ray.direction.setUnit(target.x - ray.originX, target.y - ray.originY, target.z - ray.originZ);
}

function gatheredLight(hit: Hit, normal: Vec3, gather: Gather): v128 {
  const mark = markScratch();
  let sum = black();
  for (let i = 0; i < gather.rayCount && maySpawnFrom(hit); i++) {
    count(Counter.ReflectedRays);
    const anyway = randomInCube().unit();
    const cosine = normal.dot(anyway);
    const ray = hit.spawn(cosine < 0 ? anyway.times(-1) : anyway);
    sum = f32x4.add(
      sum,
      scaled(trace(world.root, ray, hit.depth + 1, 1 / <f32>gather.rayCount, gather.next), abs(cosine)),
    );
    releaseScratch(mark);
  }
  return sum;
}
