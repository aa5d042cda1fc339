// Physically based light transport, in linear light: direct light, reflection, refraction, and the light of the
// surroundings, which reaches diffuse surfaces by one of three rules.

import { Node } from '../../bvh/node';
import { count, countMany } from '../../counters';
import { transmissionAlong } from '../../lights/visibility';
import {
  black,
  brightestChannel,
  colorExp,
  isBlack,
  mix,
  scaled,
  white,
  withoutAlpha,
} from '../../math/color';
import { diffuseDirection } from '../../math/directions';
import { evenPair } from '../../math/even-random';
import { random } from '../../math/random';
import { Vec3 } from '../../math/vec3';
import { borrow, markScratch, releaseScratch } from '../../memory/scratch';
import { isRasterizing } from '../../raster/sight';
import { Ray } from '../../ray';
import { Ambience, Counter, TextureSlot } from '../../shared/kinds';
import { backgroundToward, world } from '../../world';
import { maySpawn } from '../allowance';
import { findHit, Hit } from '../hit';
import { takeAmbientLight } from './ambient';
import { onSideOf, transmittedDirection } from './directions';
import { directLight } from './lighting';
import { Lobes, lobesAt } from './lobes';
import { PhysicalMaterial } from './material';
import { MeshPoint, meshPointOn } from './mesh-point';
import { Path } from './path';
import { settings } from './settings';
import { compressHighlights } from './tone';

const LEAST_VIGOUR: f32 = 0.4;

export function tracePhysical(tree: Node, ray: Ray): v128 {
  const path = borrow<Path>();
  path.depth = 1;
  path.weight = 1;
  path.length = 0;
  path.isSeeingThrough = true;
  path.isUnlit = true;
  const light = lightAlong(tree, ray, path);
  return path.isUnlit ? light : compressHighlights(scaled(light, settings().exposure));
}

function lightAlong(tree: Node, ray: Ray, path: Path): v128 {
  const mark = markScratch();
  while (true) {
    const hit = findHit(tree, ray, path.depth);
    if (hit === null) return surroundings(ray.direction, path);
    const material = changetype<PhysicalMaterial>(hit.surface);
    const point = meshPointOn(hit.leaf, hit.u, hit.v, rayAreaAt(hit, path.length + ray.tMax));
    const baseColor = point.baseColor(material);
    const coverage = material.coverage(f32x4.extract_lane(baseColor, 3));
    if (coverage > 0 && coverage < 1 && isRasterizing())
      return mix(lightBehind(hit, path), shade(hit, material, point, baseColor, path), coverage);
    if (coverage >= 1 || (coverage > 0 && evenPair().x < coverage) || !maySpawn()) {
      path.length += ray.tMax;
      const light = shade(hit, material, point, baseColor, path);
      return material.isSolid && !hit.isOnFront ? f32x4.mul(light, keptOver(ray.tMax, material)) : light;
    }
    if (path.depth === 1) countMany(Counter.EyeHits, -1);
    ray.continuePast(hit.clearance);
    releaseScratch(mark);
  }
}

/** The z-buffer blends what is partly there with this, where the tracer picks one or the other for each ray. */
function lightBehind(hit: Hit, path: Path): v128 {
  return follow(hit, hit.incoming, white(), path, true);
}

function surroundings(direction: Vec3, path: Path): v128 {
  if (!path.isSeeingThrough) return settings().environment.colorToward(direction);
  // The backdrop looks the same at any exposure, also through glass.
  return scaled(backgroundToward(direction), path.depth === 1 ? 1 : 1 / settings().exposure);
}

/** The area that one sample stands for at a hit, in the space of the shape. */
function rayAreaAt(hit: Hit, pathLength: f64): f64 {
  const width = world.camera.sampleWidthAt(pathLength) * hit.ownLengthOf(hit.incoming);
  return (width * width) / (abs(hit.geometricNormal.dot(hit.incoming)) + 0.01);
}

/** Beer's law. */
function keptOver(distance: f64, material: PhysicalMaterial): v128 {
  return colorExp(scaled(material.logAttenuation, distance));
}

function shade(hit: Hit, material: PhysicalMaterial, point: MeshPoint, baseColor: v128, path: Path): v128 {
  path.isUnlit = material.isUnlit;
  if (material.isUnlit)
    return scaled(withoutAlpha(baseColor), path.depth === 1 ? 1 : 1 / settings().exposure);

  const lobes = lobesAt(hit, material, point, baseColor);
  const emitted = f32x4.mul(material.emissive, point.sample(material.texture(TextureSlot.Emissive)));
  const own = f32x4.add(emitted, directLight(hit, lobes, path.weight * settings().exposure));
  if (settings().ambience === Ambience.Traced)
    return f32x4.add(own, scatteredLight(hit, material, lobes, path));

  const ambient = takeAmbientLight(hit, material, point, lobes, path);
  return f32x4.add(f32x4.add(own, ambient), scatteredLight(hit, material, lobes, path));
}

/** The first hit follows each of its lobes; later ones follow one, chosen by its weight. */
function scatteredLight(hit: Hit, material: PhysicalMaterial, lobes: Lobes, path: Path): v128 {
  let diffuse = lobes.diffuse;
  let specular = lobes.specular;
  let transmitted = lobes.transmitted;
  if (isBlack(f32x4.add(f32x4.add(diffuse, specular), transmitted))) return black();
  const facet = isRasterizing() ? lobes.normal : lobes.facet();
  const mirrored = onSideOf(hit, hit.incoming.mirrored(facet), true);
  const onward = brightestChannel(transmitted) > 0 ? transmittedDirection(hit, material, lobes, facet) : null;
  if (onward === null) {
    specular = f32x4.add(specular, transmitted);
    transmitted = black();
  }

  if (path.depth > 1 && !isRasterizing()) {
    const diffuseShare = brightestChannel(diffuse);
    const specularShare = brightestChannel(specular);
    const total = diffuseShare + specularShare + brightestChannel(transmitted);
    const choice = <f32>evenPair().x * total;
    diffuse = chosen(diffuse, choice < diffuseShare, total);
    specular = chosen(specular, choice >= diffuseShare && choice < diffuseShare + specularShare, total);
    transmitted = chosen(transmitted, choice >= diffuseShare + specularShare, total);
  }

  let sum = black();
  if (brightestChannel(diffuse) > 0)
    sum = follow(hit, onSideOf(hit, diffuseDirection(lobes.normal), true), diffuse, path, false);
  if (onward !== null) sum = f32x4.add(sum, follow(hit, onward, transmitted, path, true));
  return f32x4.add(sum, follow(hit, mirrored, specular, path, false));
}

function chosen(lobe: v128, isChosen: bool, total: f32): v128 {
  return isChosen && brightestChannel(lobe) > 0 ? scaled(lobe, total / brightestChannel(lobe)) : black();
}

function follow(hit: Hit, direction: Vec3, filter: v128, path: Path, isTransmitted: bool): v128 {
  if (!(brightestChannel(filter) > 0)) return black();
  const isPathTraced = settings().ambience === Ambience.Traced;
  let vigour: f32 = path.depth === 1 ? 1 : path.vigour * brightestChannel(filter);
  if (isPathTraced && vigour < LEAST_VIGOUR) {
    // Russian roulette: the dim paths that go on stand for those that do not.
    if (random() * LEAST_VIGOUR >= vigour) return black();
    filter = scaled(filter, LEAST_VIGOUR / vigour);
    vigour = LEAST_VIGOUR;
  }
  const weight = path.weight * brightestChannel(filter);
  const mark = markScratch();
  const next = borrow<Path>();
  next.depth = path.depth + 1;
  next.weight = weight;
  next.vigour = vigour;
  next.length = path.length;
  next.isSeeingThrough = path.isSeeingThrough && isTransmitted;

  let light = black();
  if (weight >= settings().cutoff && path.depth < settings().maxDepth && maySpawn()) {
    count(isTransmitted ? Counter.RefractedRays : Counter.ReflectedRays);
    light = lightAlong(world.root, hit.spawn(direction), next);
  } else if (!isPathTraced || !isBlack(transmissionAlong(hit.spawn(direction)))) {
    light = surroundings(direction, next);
  }
  releaseScratch(mark);
  return f32x4.mul(filter, light);
}
