import { Vec3, vec3 } from '../math/vec3';
import { Projection } from '../shared/pattern-kinds';
import { turnsOf } from './curves';

/** Where a point lies on a shape round the y axis: across and up, from 0 to 1, and its distance from the middle. */
export function project(point: Vec3, projection: Projection, majorRadius: f64): Vec3 {
  if (projection === Projection.Cubic) return onUnfoldedCube(point);
  const y = point.y;
  const around = turnsOf(point.x, point.z);
  const radius = sqrt(point.x * point.x + point.z * point.z);
  if (projection === Projection.Cylindrical) return vec3(around, y, radius);
  if (projection === Projection.Spherical) return vec3(around, 2 * turnsOf(-y, radius), point.length());
  const inward = majorRadius - radius;
  return vec3(around, turnsOf(inward, -y), sqrt(inward * inward + y * y));
}

/** 0 to 2 for +x, +y and +z, then 3 to 5 for their opposites. */
export function cubeFaceOf(point: Vec3): i32 {
  const reach = abs(point.along(point.dominantAxis()));
  for (let face = 0; face < 5; face++) {
    if (point.along(<usize>(face % 3)) === (face < 3 ? reach : -reach)) return face;
  }
  return 5;
}

/** The faces form a cross, four wide and three high: −x, +z, +x and −z, with +y and −y above and below +z. */
function onUnfoldedCube(point: Vec3): Vec3 {
  const face = cubeFaceOf(point);
  const reach = abs(point.along(<usize>(face % 3)));
  const half = point.times(0.5 / reach);
  let across = 1.5 + half.x;
  let up = 1.5 + half.y;
  if (face === 0) across = 2.5 - half.z;
  else if (face === 1) up = 2.5 - half.z;
  else if (face === 3) across = 0.5 + half.z;
  else if (face === 4) up = 0.5 + half.z;
  else if (face === 5) across = 3.5 - half.x;
  return vec3(across / 4, up / 3, reach);
}
