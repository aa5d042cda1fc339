import { evenPair } from './even-random';
import { greater } from './scalar';
import { Vec3, vec3 } from './vec3';

/** A point of the unit disc at right angles to `axis`, spread evenly over a pixel's samples. */
export function pointInDisc(axis: Vec3): Vec3 {
  const pair = evenPair();
  const radius = sqrt(pair.x);
  const angle = <f32>(2 * Math.PI * pair.y);
  return acrossAxis(axis, radius * Mathf.cos(angle), radius * Mathf.sin(angle));
}

/** The vector with these coordinates in a plane at right angles to a unit axis (Duff and others, 2017). */
export function acrossAxis(axis: Vec3, u: f64, v: f64): Vec3 {
  const sign = copysign(1, axis.z);
  const a = -1 / (sign + axis.z);
  const b = axis.x * axis.y * a;
  return vec3(
    u * (1 + sign * axis.x * axis.x * a) + v * b,
    u * sign * b + v * (sign + axis.y * axis.y * a),
    -u * sign * axis.x - v * axis.y,
  );
}

/** A unit vector, as likely as its cosine with the normal. */
export function diffuseDirection(normal: Vec3): Vec3 {
  const inDisc = pointInDisc(normal);
  return inDisc.plusScaled(normal, sqrt(greater<f64>(0, 1 - inDisc.dot(inDisc))));
}

/** A unit vector, uniform over the part of the sphere whose cosine with `axis` is at least `leastCosine`. */
export function directionInCap(axis: Vec3, leastCosine: f64): Vec3 {
  const inDisc = pointInDisc(axis);
  const drop = inDisc.dot(inDisc) * (1 - leastCosine);
  return inDisc.times(sqrt(greater<f64>(0, (1 - leastCosine) * (2 - drop)))).plusScaled(axis, 1 - drop);
}
