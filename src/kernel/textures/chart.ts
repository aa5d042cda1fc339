import { greater, lesser } from '../math/scalar';
import { Vec3 } from '../math/vec3';
import { borrow } from '../memory/scratch';
import { turnsOf } from '../patterns/curves';

/** A point's u and v, and the directions, of any length, in which they grow. */
@unmanaged
export class Chart {
  u: f64 = 0;
  v: f64 = 0;
  alongU!: Vec3;
  alongV!: Vec3;
}

export function chart(u: f64, v: f64, alongU: Vec3, alongV: Vec3): Chart {
  const made = borrow<Chart>();
  made.u = u;
  made.v = v;
  made.alongU = alongU;
  made.alongV = alongV;
  return made;
}

/** In lengths of the two axes, which need not be at right angles. */
export function planarChart(offset: Vec3, axisU: Vec3, axisV: Vec3): Chart {
  const normal = axisU.cross(axisV);
  const area = normal.dot(normal);
  return chart(axisV.cross(normal).dot(offset) / area, normal.cross(axisU).dot(offset) / area, axisU, axisV);
}

/** Turns from `start` round `pole`, and height. The two are unit vectors at right angles. */
export function cylindricalChart(offset: Vec3, start: Vec3, pole: Vec3): Chart {
  const turns = turnsOf(offset.dot(start), offset.dot(pole.cross(start)));
  return chart(turns, offset.dot(pole), pole.cross(offset), pole);
}

/** Longitude, and latitude from 0 to 1 towards the pole. */
export function sphericalChart(offset: Vec3, start: Vec3, pole: Vec3): Chart {
  const round = cylindricalChart(offset, start, pole);
  round.v = Math.acos(greater<f64>(-1, lesser<f64>(-round.v / offset.length(), 1))) / Math.PI;
  round.alongV = offset.cross(round.alongU);
  return round;
}
