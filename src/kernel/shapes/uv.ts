// The texture coordinates of the layered model, as x and y, for shapes whose own up is y.

import { greater, lesser } from '../math/scalar';
import { Vec3, vec3, vec3FromFloats } from '../math/vec3';
import { turnsOf } from '../patterns/curves';
import { Hit } from '../shading/hit';
import { Box } from './box';
import { Intricate } from './intricate';
import { ShapeKind } from './shape';
import { Sphere } from './sphere';
import { Torus } from './torus';
import { Triangle } from './triangle';

/** A shape with no mapping of its own gives the x and y of the world. */
export function uvOf(hit: Hit): Vec3 {
  const uv = ownUvOf(hit);
  return vec3(uv.x, uv.y, 0);
}

function ownUvOf(hit: Hit): Vec3 {
  const point = hit.ownPoint;
  switch (<ShapeKind>hit.leaf.kind) {
    case ShapeKind.Triangle: {
      const triangle = changetype<Triangle>(hit.leaf);
      const vertices = triangle.vertices;
      if (vertices === null || vertices.uvs === 0) return hit.point;
      return vec3FromFloats(triangle.blend(vertices.uvs, hit.u, hit.v));
    }
    case ShapeKind.Sphere: {
      const outward = changetype<Sphere>(hit.leaf).normalAt(point);
      const latitude = Math.asin(greater<f64>(-1, lesser<f64>(outward.y, 1)));
      return vec3(turnsOf(outward.x, outward.z), 0.5 + latitude / Math.PI, 0);
    }
    case ShapeKind.Box:
      return boxUv(changetype<Box>(hit.leaf), point);
    case ShapeKind.Torus: {
      const torus = changetype<Torus>(hit.leaf);
      const offset = point.minus(torus.center);
      const outward = sqrt(offset.x * offset.x + offset.z * offset.z) - torus.ringRadius;
      return vec3(1 - turnsOf(-offset.x, -offset.z), turnsOf(-outward, -offset.y), 0);
    }
    case ShapeKind.Intricate:
      return changetype<Intricate>(hit.leaf).callUvAt(point, hit.u, hit.v);
    default:
      return hit.point;
  }
}

/** The box is unfolded into a cross, four faces wide and three high, round its +z face. */
function boxUv(box: Box, point: Vec3): Vec3 {
  const x = (point.x - box.minX) / (box.maxX - box.minX);
  const y = (point.y - box.minY) / (box.maxY - box.minY);
  const z = (point.z - box.minZ) / (box.maxZ - box.minZ);
  const normal = box.normalAt(point);
  if (normal.y !== 0) return vec3((1 + x) / 4, (normal.y < 0 ? z : 3 - z) / 3, 0);
  const across = normal.x < 0 ? z : normal.x > 0 ? 3 - z : normal.z < 0 ? 4 - x : 1 + x;
  return vec3(across / 4, (1 + y) / 3, 0);
}
