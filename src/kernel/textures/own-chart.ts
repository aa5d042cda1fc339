// The u and v that each kind of shape has by itself, in its own space.

import { Vec3, vec3, vec3FromFloats } from '../math/vec3';
import { turnsOf } from '../patterns/curves';
import { Hit } from '../shading/hit';
import { Cone } from '../shapes/cone';
import { Plane } from '../shapes/plane';
import { Ring } from '../shapes/ring';
import { ShapeKind } from '../shapes/shape';
import { Sphere } from '../shapes/sphere';
import { Torus } from '../shapes/torus';
import { Triangle } from '../shapes/triangle';
import { Chart, chart, cylindricalChart, planarChart, sphericalChart } from './chart';

export function ownChart(hit: Hit): Chart {
  const point = hit.ownPoint;
  switch (<ShapeKind>hit.leaf.kind) {
    case ShapeKind.Triangle:
      return triangleChart(changetype<Triangle>(hit.leaf), hit);
    case ShapeKind.Polygon:
      return chart(point.x, point.y, vec3(1, 0, 0), vec3(0, 1, 0));
    case ShapeKind.Plane:
      return planeChart(changetype<Plane>(hit.leaf), point);
    case ShapeKind.Ring:
      return ringChart(changetype<Ring>(hit.leaf), point);
    case ShapeKind.Sphere:
      return sphericalChart(point.minus(changetype<Sphere>(hit.leaf).center), vec3(1, 0, 0), vec3(0, 0, 1));
    case ShapeKind.Cone:
      return coneChart(changetype<Cone>(hit.leaf), point);
    case ShapeKind.Torus:
      return torusChart(changetype<Torus>(hit.leaf), point);
    default:
      return chart(0, 0, vec3(1, 0, 0), vec3(0, 1, 0));
  }
}

/** Where +x goes in the shortest turn from +z to a unit axis. */
function startRound(axis: Vec3): Vec3 {
  if (axis.z < 1e-9 - 1) return vec3(1, 0, 0);
  return vec3(1 - (axis.x * axis.x) / (1 + axis.z), (-axis.x * axis.y) / (1 + axis.z), -axis.x);
}

function triangleChart(triangle: Triangle, hit: Hit): Chart {
  const toB = triangle.corner(1).minus(triangle.corner(0));
  const vertices = triangle.vertices;
  if (vertices === null || vertices.uvs === 0) {
    return chart(hit.v < 1 ? hit.u / (1 - hit.v) : 0, hit.v, toB, triangle.corner(0).minus(hit.ownPoint));
  }
  const toC = triangle.corner(2).minus(triangle.corner(0));
  const atA = uvOf(triangle, vertices.uvs, 0, 0);
  const stepB = uvOf(triangle, vertices.uvs, 1, 0).minus(atA);
  const stepC = uvOf(triangle, vertices.uvs, 0, 1).minus(atA);
  const here = atA.plusScaled(stepB, hit.u).plusScaled(stepC, hit.v);
  const area = stepB.x * stepC.y - stepB.y * stepC.x;
  if (area === 0) return chart(here.x, here.y, toB, toC);
  const alongU = toB.times(stepC.y / area).plusScaled(toC, -stepB.y / area);
  return chart(here.x, here.y, alongU, toC.times(stepB.x / area).plusScaled(toB, -stepC.x / area));
}

function uvOf(triangle: Triangle, uvs: usize, weightB: f64, weightC: f64): Vec3 {
  return vec3FromFloats(triangle.blend(uvs, weightB, weightC));
}

function planeChart(plane: Plane, point: Vec3): Chart {
  const normal = plane.normal;
  const isLevel = normal.x === 0 && normal.y === 0;
  const axisU = (isLevel ? vec3(normal.z, 0, 0) : vec3(-normal.y, normal.x, 0)).unit();
  return planarChart(point.minus(plane.point), axisU, normal.cross(axisU));
}

/** The angle runs counter-clockwise as seen from above, whichever way the ring faces. */
function ringChart(ring: Ring, point: Vec3): Chart {
  const normal = ring.normal;
  const a = ring.gaugeU.dot(point) - ring.centerU;
  const b = ring.gaugeV.dot(point) - ring.centerV;
  const outward = ring.gaugeV.cross(normal).times(a).plusScaled(normal.cross(ring.gaugeU), b);
  const pole = normal.z < 0 ? normal.times(-1) : normal;
  const turns = cylindricalChart(outward, startRound(pole), pole).u;
  return chart(turns, sqrt((a * a + b * b) / ring.outerSquared), outward.cross(normal), outward);
}

function coneChart(cone: Cone, point: Vec3): Chart {
  const round = cylindricalChart(point.minus(cone.middle), startRound(cone.axis), cone.axis);
  round.v = 0.5 + round.v / (2 * cone.halfLength);
  round.alongV = cone.normalAt(point).cross(round.alongU);
  return round;
}

/** v goes round the tube from its inner side. */
function torusChart(torus: Torus, point: Vec3): Chart {
  const round = cylindricalChart(point.minus(torus.center), startRound(torus.axis), torus.axis);
  round.v = turnsOf(torus.ringRadius - round.alongU.length(), -round.v);
  round.alongV = torus.normalAt(point).cross(round.alongU);
  return round;
}
