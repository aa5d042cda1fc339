// The one place that lists every kind of shape.

import { inverseRoot } from '../math/scalar';
import { Vec3, vec3FromFloats } from '../math/vec3';
import { Ray } from '../ray';
import { Blob } from './blob';
import { Box } from './box';
import { Combination } from './combination';
import { Cone } from './cone';
import { Instance } from './instance';
import { Intricate } from './intricate';
import { Planar } from './planar';
import { Plane } from './plane';
import { Polygon } from './polygon';
import { Ring } from './ring';
import { Shape, ShapeKind } from './shape';
import { Sphere } from './sphere';
import { Torus } from './torus';
import { Triangle } from './triangle';

/** On a hit within the ray's span, shortens the ray to it. */
export function intersectShape(shape: Shape, ray: Ray): bool {
  if (shape.isSimple) return intersectSimpleShape(shape, ray);
  switch (<ShapeKind>shape.kind) {
    case ShapeKind.Box:
      return changetype<Box>(shape).intersect(ray);
    case ShapeKind.Torus:
      return changetype<Torus>(shape).intersect(ray);
    case ShapeKind.Blob:
      return changetype<Blob>(shape).intersect(ray);
    case ShapeKind.Intricate:
      return changetype<Intricate>(shape).callIntersect(ray);
    case ShapeKind.Instance:
      return changetype<Instance>(shape).intersect(ray);
    default:
      return changetype<Combination>(shape).intersect(ray);
  }
}

/** Small enough for the search loops to take in. */
export function intersectSimpleShape(shape: Shape, ray: Ray): bool {
  const kind = <ShapeKind>shape.kind;
  if (kind === ShapeKind.Triangle) return changetype<Triangle>(shape).intersect(ray);
  if (kind === ShapeKind.Sphere) return changetype<Sphere>(shape).intersect(ray);
  if (kind === ShapeKind.Polygon) return changetype<Polygon>(shape).intersect(ray);
  if (kind === ShapeKind.Cone) return changetype<Cone>(shape).intersect(ray);
  if (kind === ShapeKind.Plane) return changetype<Plane>(shape).intersect(ray);
  return changetype<Ring>(shape).intersect(ray);
}

/** The unit normal of the shape's front. The caller must not change it. */
export function geometricNormal(shape: Shape, point: Vec3, ray: Ray): Vec3 {
  const kind = <ShapeKind>shape.kind;
  if (kind === ShapeKind.Triangle) return changetype<Triangle>(shape).normalAt();
  if (kind === ShapeKind.Sphere) return changetype<Sphere>(shape).normalAt(point);
  if (shape.isFlat) return changetype<Planar>(shape).normal;
  if (kind === ShapeKind.Cone) return changetype<Cone>(shape).normalAt(point);
  if (kind === ShapeKind.Box) return changetype<Box>(shape).normalAt(point);
  if (kind === ShapeKind.Torus) return changetype<Torus>(shape).normalAt(point);
  if (kind === ShapeKind.Intricate) return changetype<Intricate>(shape).callNormalAt(point, ray.u, ray.v);
  return changetype<Blob>(shape).normalAt(point);
}

/** The normal to shade with, on the same side as the geometric one. */
export function smoothNormal(shape: Shape, ray: Ray, geometric: Vec3): Vec3 {
  if (<ShapeKind>shape.kind !== ShapeKind.Triangle) return geometric;
  const triangle = changetype<Triangle>(shape);
  const vertices = triangle.vertices;
  if (vertices === null || vertices.normals === 0) return geometric;
  const blend = vec3FromFloats(triangle.blend(vertices.normals, ray.u, ray.v));
  const lengthSquared = blend.dot(blend);
  return lengthSquared > 0
    ? blend.times(copysign(inverseRoot(lengthSquared), blend.dot(geometric)))
    : geometric;
}
