// The depth by which the painter sorts a facet.

import { greater, lesser } from '../math/scalar';
import { Transform } from '../math/transform';
import { Vec3, vec3FromFloats } from '../math/vec3';
import { world } from '../world';
import { Note } from './notes';

/** A facet whose far end is so many times as deep as its near one is a floor or a wall, which things stand before. */
const SURROUNDING_RATIO = 4;

function orderOf(center: f64, nearest: f64, farthest: f64): f64 {
  return farthest > SURROUNDING_RATIO * nearest && !world.camera.isParallel ? farthest : center;
}

/** The corners are in view space. */
export function orderOfTriangle(a: Vec3, b: Vec3, c: Vec3): f64 {
  return orderOf((a.z + b.z + c.z) / 3, lesser(a.z, lesser(b.z, c.z)), greater(a.z, greater(b.z, c.z)));
}

export function orderOfFacet(note: Note, viewFromOwn: Transform): f64 {
  const sides = vec3FromFloats(f32x4.sub(note.max, note.min));
  const middle = viewFromOwn.point(vec3FromFloats(note.min).plusScaled(sides, 0.5)).z;
  const reach =
    (abs(viewFromOwn.xz) * sides.x + abs(viewFromOwn.yz) * sides.y + abs(viewFromOwn.zz) * sides.z) / 2;
  return orderOf(viewFromOwn.point(note.center).z, middle - reach, middle + reach);
}
