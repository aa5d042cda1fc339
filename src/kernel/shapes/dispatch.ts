// The one place that lists every kind of shape.

import { containsPoint } from '../bvh/containment';
import { inverseRoot } from '../math/scalar';
import { Vec3, vec3FromFloats } from '../math/vec3';
import { markScratch, releaseScratch } from '../memory/scratch';
import { Ray } from '../ray';
import { Blob } from './blob';
import { Box } from './box';
import { CappedCone } from './capped-cone';
import { Combination } from './combination';
import { Cone } from './cone';
import { Instance } from './instance';
import { Intricate } from './intricate';
import { Planar } from './planar';
import { Plane } from './plane';
import { Polygon } from './polygon';
import { Ring } from './ring';
import { Shape, ShapeKind } from './shape';
import { Solid } from './solid';
import { Sphere } from './sphere';
import { Torus } from './torus';
import { Triangle } from './triangle';
import { beginVisit, endVisit } from './visits';

/** On a hit within the ray's span, shortens the ray to it. */
export function intersectShape(shape: Shape, ray: Ray): bool {
  if (shape.isSimple) return intersectSimpleShape(shape, ray);
  if (!ray.sees(shape)) return false;
  switch (<ShapeKind>shape.kind) {
    case ShapeKind.CappedCone:
      return changetype<CappedCone>(shape).intersectClosed(ray);
    case ShapeKind.Box:
      return changetype<Box>(shape).intersect(ray);
    case ShapeKind.Torus:
      return changetype<Torus>(shape).intersect(ray);
    case ShapeKind.Blob:
      return changetype<Blob>(shape).intersect(ray);
    case ShapeKind.Intricate:
      return changetype<Intricate>(shape).callIntersect(ray);
    default:
      return intersectCompound(shape, ray);
  }
}

function intersectCompound(shape: Shape, ray: Ray): bool {
  const kind = <ShapeKind>shape.kind;
  let isHit: bool;
  beginVisit();
  if (kind === ShapeKind.Instance) isHit = changetype<Instance>(shape).intersect(ray);
  else if (kind === ShapeKind.Solid) isHit = changetype<Solid>(shape).intersect(ray);
  else isHit = changetype<Combination>(shape).intersect(ray);
  endVisit();
  return isHit;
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

/** Triangles and polygons have no inside. `heading` is the direction of the ray that the point lies on, if any. */
export function shapeContains(shape: Shape, point: Vec3, heading: Vec3 | null = null): bool {
  const mark = markScratch();
  beginVisit();
  const isInside = kindContains(shape, point, heading);
  endVisit();
  releaseScratch(mark);
  return isInside;
}

function kindContains(shape: Shape, point: Vec3, heading: Vec3 | null): bool {
  switch (<ShapeKind>shape.kind) {
    case ShapeKind.Plane:
    case ShapeKind.Ring:
      return changetype<Planar>(shape).isAbove(point);
    case ShapeKind.Sphere:
      return changetype<Sphere>(shape).contains(point);
    case ShapeKind.Cone:
    case ShapeKind.CappedCone:
      return changetype<Cone>(shape).contains(point);
    case ShapeKind.Box:
      return changetype<Box>(shape).contains(point);
    case ShapeKind.Torus:
      return changetype<Torus>(shape).contains(point);
    case ShapeKind.Blob:
      return changetype<Blob>(shape).contains(point);
    case ShapeKind.Intricate:
      return changetype<Intricate>(shape).callContains(point);
    case ShapeKind.Instance: {
      const instance = changetype<Instance>(shape);
      return containsPoint(instance.group, instance.objectFromWorld.point(point));
    }
    case ShapeKind.Solid:
      return changetype<Solid>(shape).contains(point, heading);
    case ShapeKind.Combination:
      return changetype<Combination>(shape).contains(point);
    default:
      return false;
  }
}

/** The unit normal of the shape's front. The caller must not change it. */
export function geometricNormal(shape: Shape, point: Vec3, ray: Ray): Vec3 {
  const kind = <ShapeKind>shape.kind;
  if (kind === ShapeKind.Triangle) return changetype<Triangle>(shape).normalAt();
  if (kind === ShapeKind.Sphere) return changetype<Sphere>(shape).normalAt(point);
  if (shape.isFlat) return changetype<Planar>(shape).normal;
  if (kind === ShapeKind.Cone) return changetype<Cone>(shape).normalAt(point);
  if (kind === ShapeKind.CappedCone) return changetype<CappedCone>(shape).normalOf(point, ray);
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
