// Lights that each ray finds in another place, for soft shadows.

import { acrossAxis } from '../math/directions';
import { evenPair } from '../math/even-random';
import { Vec3, vec3At } from '../math/vec3';
import { Ray } from '../ray';
import { Light } from './light';

/** Like `Light.aim`, for a random point of the light's parallelogram. */
export function aimAtPatch(ray: Ray, light: Light): v128 {
  const pair = evenPair();
  aimAt(
    ray,
    light.place.plusScaled(vec3At(light.patch, 0), pair.x).plusScaled(vec3At(light.patch, 1), pair.y),
  );
  return light.color;
}

/** Turns a ray that ends at the light to a random point of a square that faces it, and reaches the radius each way. */
export function aimAtSquare(ray: Ray, light: Light): void {
  const pair = evenPair();
  const offset = acrossAxis(ray.direction, 2 * pair.x - 1, 2 * pair.y - 1).times(light.radius);
  if (light.isDirectional) ray.direction.copy(ray.direction.plus(offset).unit());
  else aimAt(ray, light.place.plus(offset));
}

function aimAt(ray: Ray, target: Vec3): void {
  ray.direction.copy(ray.origin.toward(target));
  ray.tMax = target.minus(ray.origin).length();
}
