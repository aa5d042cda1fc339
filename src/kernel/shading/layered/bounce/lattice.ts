// Bounce light is measured only where the columns of a lattice pierce a surface, and blended between them. Where
// those places are too far apart for the light or the shape, a lattice of half the size takes over. The test for that
// is Ward's ("A Ray Tracing Solution for Diffuse Interreflection", 1988), but no record depends on another.

import { black, scaled } from '../../../math/color';
import { greater, lesser } from '../../../math/scalar';
import { Vec3 } from '../../../math/vec3';
import { borrow } from '../../../memory/scratch';
import { world } from '../../../world';
import { Hit } from '../../hit';
import { sampledLight } from './gather';
import { Query } from './query';
import { bounceLight } from './settings';

/** Small shapes get cells of down to so many pixels, and light that has to be exact gets smaller ones. */
const ENOUGH_PIXELS = 1.5;
const FEWEST_PIXELS = 0.5;
/** No cell is larger than this share of its distance from the eye. */
const COARSEST_SHARE = 0.07;
/** An axis counts if the normal's part along it is at least this share of its greatest. */
const AXIS_OVERLAP = 0.85;
/** Until this share has found no records, those that were found stand for it. */
const MOST_MISSING: f32 = 0.9;
/** For a shape so small that no column meets it. */
const FALLBACK_RAYS = 12;

/** The mean light over the side of a hit that `normal` faces, for a surface that leans to `bumped`. */
export function latticeLight(hit: Hit, normal: Vec3, bumped: Vec3): v128 {
  const bounce = bounceLight();
  const distance = hit.point.minus(world.camera.position).length();
  const query = borrow<Query>();
  query.light = black();
  query.point = hit.point;
  query.normal = normal;
  query.bumpedFloats = bumped.toFloats();
  const pixel = 2 * world.camera.sampleWidthAt(distance);
  const leastSpacing = bounce.spacing * bounce.leastReach * distance;
  // This keeps the numbers of cells within 32 bits.
  const countableSide = 1e-9 * abs(hit.point.along(hit.point.dominantAxis())) + 1e-30;
  const finestSide = greater(FEWEST_PIXELS * pixel, lesser(leastSpacing / 2, ENOUGH_PIXELS * pixel));
  query.finestSide = greater(finestSide, countableSide);
  const finestSpacing = 2 * query.finestSide;
  const mostShare = lesser(bounce.spacing * bounce.mostReach, COARSEST_SHARE);
  query.leastSpacing = <f32>greater(leastSpacing, finestSpacing);
  query.mostSpacing = <f32>greater(mostShare * distance, finestSpacing);

  // Two axes overlap where the normal lies between them, so that no seam shows.
  const threshold = AXIS_OVERLAP * abs(normal.along(normal.dominantAxis()));
  const total =
    excessOver(normal.x, threshold) + excessOver(normal.y, threshold) + excessOver(normal.z, threshold);
  let missing: f32 = 0;
  for (let axis: usize = 0; axis < 3; axis++) {
    const part = excessOver(normal.along(axis), threshold);
    if (part > 0) missing += query.search(axis, part / total);
  }
  if (missing < MOST_MISSING) return scaled(query.light, 1 / (1 - missing));
  return f32x4.add(query.light, scaled(sampledLight(hit, normal, null, FALLBACK_RAYS), missing));
}

function excessOver(part: f64, threshold: f64): f32 {
  return <f32>greater<f64>(0, abs(part) - threshold);
}
