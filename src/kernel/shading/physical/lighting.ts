import { Light } from '../../lights/light';
import { visibility } from '../../lights/visibility';
import { black, brightestChannel, scaled } from '../../math/color';
import { pointInDisc } from '../../math/directions';
import { random } from '../../math/random';
import { greater, lesser } from '../../math/scalar';
import { Vec3, vec3FromFloats } from '../../math/vec3';
import { markScratch, releaseScratch } from '../../memory/scratch';
import { Ray, startRay } from '../../ray';
import { ShapeKind } from '../../shapes/shape';
import { Triangle } from '../../shapes/triangle';
import { world } from '../../world';
import { Hit } from '../hit';
import { Lobes } from './lobes';

/** A light that adds less than this to its pixel is followed only now and then, and counts for more when it is. */
const FAINT: f32 = 0.004;
/** A grazing light is metered as if it fell at this cosine, or it would be scaled up without limit. */
const LEAST_METERED_COSINE = 0.3;

/** The light that comes straight from the lamps. `weight` is the share of it that reaches the pixel. */
export function directLight(hit: Hit, lobes: Lobes, weight: f32): v128 {
  const toLight = startRay(liftedPoint(hit), hit.clearance);
  const mark = markScratch();
  let sum = black();
  let light = world.lights;
  while (light !== null) {
    sum = f32x4.add(sum, lightFrom(light, toLight, hit, lobes, weight));
    releaseScratch(mark);
    light = light.next;
  }
  return sum;
}

function lightFrom(light: Light, toLight: Ray, hit: Hit, lobes: Lobes, weight: f32): v128 {
  const arriving = light.aim(toLight);
  const radius = light.isDirectional ? light.radius : light.radius / toLight.tMax;
  // Drawn even if it goes unused, so that every sample's later pairs keep their places.
  const scatter = radius > 0 ? pointInDisc(toLight.direction) : toLight.direction;
  if (lobes.normal.dot(toLight.direction) <= 0) return black();

  const unshadowed = f32x4.mul(arriving, lobes.responseTo(toLight.direction, radius));
  const chance = lesser<f32>(1, (brightestChannel(unshadowed) * weight) / FAINT);
  if (!(random() < chance)) return black();
  toLight.direction.copy(toLight.direction.plusScaled(scatter, radius).unit());
  return scaled(f32x4.mul(unshadowed, visibility(hit, light, toLight, true)), 1 / chance);
}

/**
 * The hit, lifted onto the curved surface that its triangle's normals describe, so that a coarse mesh does not shade
 * itself in steps (Hanika, "Hacking the Shadow Terminator", 2021).
 */
function liftedPoint(hit: Hit): Vec3 {
  if (<ShapeKind>hit.leaf.kind !== ShapeKind.Triangle || !hit.isOnFront) return hit.point;
  const triangle = changetype<Triangle>(hit.leaf);
  const vertices = triangle.vertices;
  if (vertices === null || vertices.normals === 0) return hit.point;

  let lift: f64 = 0;
  for (let corner = 0; corner < 3; corner++) {
    const normal = vec3FromFloats(
      triangle.blend(vertices.normals, corner === 1 ? 1 : 0, corner === 2 ? 1 : 0),
    );
    const share = corner === 0 ? 1 - hit.u - hit.v : corner === 1 ? hit.u : hit.v;
    const depth = triangle.corner(corner).minus(hit.ownPoint).dot(normal) * normal.dot(hit.ownNormal);
    if (depth > 0) lift += share * depth;
  }
  return hit.point.plusScaled(hit.smoothNormal, lift / hit.ownLengthOf(hit.smoothNormal));
}

/** How bright the lamps alone would make a white, matt surface at the hit. */
export function illumination(hit: Hit): f32 {
  const normal = hit.nearNormal;
  const toLight = hit.startRay();
  const mark = markScratch();
  let sum = black();
  let light = world.lights;
  while (light !== null) {
    const arriving = light.aim(toLight);
    const cosine = normal.dot(toLight.direction);
    if (cosine > 0 && brightestChannel(arriving) > 0) {
      const reading = scaled(arriving, greater<f64>(cosine, LEAST_METERED_COSINE) / Math.PI);
      sum = f32x4.add(sum, f32x4.mul(reading, visibility(hit, light, toLight, true)));
    }
    releaseScratch(mark);
    light = light.next;
  }
  return brightestChannel(sum);
}
