// The rays that go on from a surface: mirrored, and through it.

import { count } from '../../counters';
import { black, brightestChannel, isBlack, rgb, scaled, white } from '../../math/color';
import { Vec3 } from '../../math/vec3';
import { markScratch, releaseScratch } from '../../memory/scratch';
import { power } from '../../patterns/curves';
import { Counter, RayKind, Recursion } from '../../shared/kinds';
import { world } from '../../world';
import { maySpawn } from '../allowance';
import { refracted } from '../hit';
import { isMatte } from './bounce/surroundings';
import { crossing, indexRatioAcross } from './crossing';
import { filmTint } from './film';
import { Interior } from './interior';
import { Path } from './path';
import { layeredShading } from './settings';
import { Site } from './site';
import { Layer } from './texture';
import { traceLayered } from './trace';
import { isWithin } from './within';

/** A ray that was traced for at least this share of a weight is good enough for that weight. */
const REUSE_SHARE: f32 = 0.5;

/** For the top layer, which the site has in hand. `passed` is what all the layers let through. */
export function onwardLight(site: Site, top: Layer, reflection: v128, passed: v128): v128 {
  if (isBlack(passed) || isMatte(site.path)) return reflectedLight(site, reflection, 1);

  const material = site.material;
  const interior = material.interiorAt(top);
  const within = site.path.within;
  const isLeaving = isWithin(within, material.body);
  const fade = isLeaving && interior.fadePerLength !== 0 ? interior.fadeOver(site.hit.ray.tMax) : white();
  const indexRatio = interior.bends ? indexRatioAcross(within, material.body, interior, isLeaving) : 1;
  const incoming = site.hit.incoming;
  const normal = site.hit.facing(site.normal);
  const direction = indexRatio === 1 ? incoming : refracted(incoming, normal, indexRatio);
  if (direction === null) return trappedLight(site, interior, reflection, passed, fade);

  const share = brightestChannel(f32x4.abs(passed));
  const behind = inline.always(lightBehind(site, interior, direction, indexRatio === 1, share));
  const color = f32x4.mul(behind, scaled(f32x4.mul(passed, fade), interior.clarity));
  return isBlack(reflection) ? color : f32x4.add(color, reflectedLight(site, reflection, 1));
}

/** Total internal reflection. */
function trappedLight(site: Site, interior: Interior, reflection: v128, passed: v128, fade: v128): v128 {
  if (layeredShading().tintsTrappedRays) {
    const rest = f32x4.mul(f32x4.sub(white(), reflection), f32x4.mul(passed, fade));
    return reflectedLight(site, f32x4.add(reflection, rest), 1);
  }
  const color = mirroredLight(site, brightestChannel(f32x4.abs(passed)));
  return f32x4.mul(color, scaled(fade, interior.clarity));
}

/** For the layer that the site has in hand. `openness` is how much that layer matters. */
export function reflectedLight(site: Site, reflection: v128, openness: f32): v128 {
  if (isBlack(reflection) || isMatte(site.path)) return black();
  const finish = site.finish;
  const most = finish.isFresnel
    ? reflection
    : f32x4.pmax(reflection, f32x4.pmax(finish.leastReflection, finish.mostReflection));
  const color = inline.always(mirroredLight(site, openness * brightestChannel(most)));
  return f32x4.mul(reflection, finish.reflectionPower === 1 ? color : raised(color, finish.reflectionPower));
}

/** Channels below 0 count as 0. */
function raised(color: v128, exponent: f32): v128 {
  const levels = f32x4.pmax(black(), color);
  return rgb(
    <f32>power(f32x4.extract_lane(levels, 0), exponent),
    <f32>power(f32x4.extract_lane(levels, 1), exponent),
    <f32>power(f32x4.extract_lane(levels, 2), exponent),
  );
}

function mirroredLight(site: Site, share: f32): v128 {
  const path = site.path;
  const weight = path.weight * share;
  const findings = site.normal === site.facing ? site.findings : null;
  let color: v128;
  if (findings !== null && findings.mirroredWeight > weight * REUSE_SHARE) color = findings.mirrored;
  else {
    if (!inline.always(mayGoOn(path, weight))) return black();
    count(Counter.ReflectedRays);
    const mark = markScratch();
    const ray = site.hit.spawn(site.normal === site.facing ? site.mirrored : bumpedMirror(site));
    ray.faceShift = path.bounces > 0 ? RayKind.Bounce : RayKind.Reflection;
    color = traceLayered(world.root, ray, path.next(path.within, weight, 1));
    releaseScratch(mark);
    if (findings !== null) {
      findings.mirrored = color;
      findings.mirroredWeight = weight;
    }
  }
  if (site.finish.film <= 0 || !layeredShading().filmMultiplies) return color;
  return f32x4.mul(color, filmTint(site, site.normal.dot(site.mirrored)));
}

function bumpedMirror(site: Site): Vec3 {
  const mirrored = site.mirrored;
  if (!layeredShading().bumpsFacingNormal || mirrored.dot(site.facing) >= 0) return mirrored.unit();
  return (mirrored.dot(site.normal) < 0 ? site.hit.incoming : mirrored).mirrored(site.facing).unit();
}

function lightBehind(site: Site, interior: Interior, direction: Vec3, isStraight: bool, share: f32): v128 {
  const path = site.path;
  const weight = path.weight * share;
  const findings = isStraight || site.normal === site.facing ? site.findings : null;
  if (
    findings !== null &&
    findings.passedWeight > weight * REUSE_SHARE &&
    findings.passedInterior === interior
  )
    return findings.passed;
  if (!inline.always(mayGoOn(path, weight))) return black();

  count(Counter.RefractedRays);
  const mark = markScratch();
  const hit = site.hit;
  const ray = hit.spawn(direction);
  ray.faceShift = hit.ray.faceShift;
  const levels = isStraight && layeredShading().straightRaysAreFree ? 0 : 1;
  const color = traceLayered(
    world.root,
    ray,
    path.next(crossing(hit, interior, path.within), weight, levels),
  );
  releaseScratch(mark);
  if (findings !== null) {
    findings.passed = color;
    findings.passedWeight = weight;
    findings.passedInterior = interior;
  }
  return color;
}

function mayGoOn(path: Path, weight: f32): bool {
  const shading = layeredShading();

  return weight >= path.cutoff && path.level < shading.maxDepth && path.depth < Recursion.Limit && maySpawn();
}
