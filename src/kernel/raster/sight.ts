// The shading models ask for hits as they do when tracing. While a fragment is shaded, the eye ray's hit is that
// fragment, a ray that goes straight on finds what lies behind it, and any other but a shadow ray meets nothing.

import { nearestHit } from '../bvh/nearest-hit';
import { Transform } from '../math/transform';
import { createRay, Ray } from '../ray';
import { intersectShape } from '../shapes/dispatch';
import { Instance } from '../shapes/instance';
import { Shape, ShapeKind } from '../shapes/shape';
import { areaVector, Triangle } from '../shapes/triangle';
import { RayKind } from '../shared/kinds';
import { Renderer } from '../shared/raster-kinds';
import { world } from '../world';
import { Fragment } from './fragment';
import { raster } from './settings';

/** The cosine between directions that are the same but for rounding. */
const STRAIGHT = 1 - 1e-12;
const NEARBY = 1e-7;

let eyeRay: Ray | null = null;
/** Until the eye ray has been given it. */
let unclaimed: Fragment | null = null;
/** How far along the eye ray it lies. */
let fragmentDistance: f64 = 0;

export function isRasterizing(): bool {
  return eyeRay !== null;
}

export function beginSight(ray: Ray, fragment: Fragment, distance: f64): void {
  eyeRay = ray;
  unclaimed = fragment;
  fragmentDistance = distance;
}

export function endSight(): void {
  eyeRay = null;
}

/** Stands in for `nearestHit`. */
export function sightedShape(ray: Ray): Shape | null {
  if (ray.faceShift === RayKind.Shadow) return nearestHit(world.root, ray);
  const fragment = unclaimed;
  if (fragment !== null) {
    unclaimed = null;
    if (fragment.isEmpty) return null;
    const shape = meetWithin(fragment, fragment.holderCount, ray, fragmentDistance);
    // At its outline, a facet may stand a little outside the true surface.
    return shape === null ? nearestHit(raster().root, ray) : shape;
  }
  const isOnward = ray.direction.dot(changetype<Ray>(eyeRay).direction) > STRAIGHT;
  return isOnward ? nearestHit(raster().root, ray) : null;
}

/** Ends the ray on the fragment's shape, through so many of its holders. Returns the outermost of them. */
function meetWithin(fragment: Fragment, holders: i32, ray: Ray, distance: f64): Shape | null {
  if (holders === 0) return meet(fragment, ray, distance) ? fragment.shape : null;
  const holder = fragment.holder(holders - 1);
  const inner = createRay(ray.origin, ray.direction, ray.tMin);
  let stretch: f64 = 1;
  if (<ShapeKind>holder.kind === ShapeKind.Instance) {
    const objectFromWorld = changetype<Instance>(holder).objectFromWorld;
    const direction = objectFromWorld.direction(ray.direction);
    stretch = direction.length();
    inner.startAt(objectFromWorld.point(ray.origin), ray.tMin * stretch);
    inner.direction.copy(direction.times(1 / stretch));
  }
  const shape = meetWithin(fragment, holders - 1, inner, distance * stretch);
  if (shape === null) return null;
  ray.takeHit(inner, shape, inner.tMax / stretch);
  return holder;
}

/** Facets only decide what is seen. It is shaded on the true surface, which is what casts the shadows. */
function meet(fragment: Fragment, ray: Ray, distance: f64): bool {
  const shape = changetype<Shape>(fragment.shape);
  if (<ShapeKind>shape.kind === ShapeKind.Triangle) {
    meetTriangle(changetype<Triangle>(shape), ray, distance);
    return true;
  }
  if (fragment.facet === null && meetsAgain(shape, ray, distance)) return true;
  if (raster().renderer === Renderer.ZBuffer || shape.isFlat) return intersectShape(shape, ray);

  // A line of sight may graze past the surface, where the facet's own normal meets it squarely.
  const facet = changetype<Triangle>(fragment.facet);
  const ownFromPatch = changetype<Transform>(fragment.ownFromPatch);
  const a = ownFromPatch.point(facet.corner(0));
  const area = areaVector(a, ownFromPatch.point(facet.corner(1)), ownFromPatch.point(facet.corner(2)));
  const inward = area.unit().times(copysign(1, area.dot(ray.direction)));
  const probe = createRay(ray.at(distance).plusScaled(inward, -0.25 * sqrt(area.length())), inward, 0);
  probe.tMax = sqrt(area.length());
  if (!intersectShape(shape, probe)) return intersectShape(shape, ray);
  ray.takeHit(probe, shape, distance);
  // The shape is the one that was met, and not a part of it.
  ray.trailLength--;
  return true;
}

/** A costly shape is searched only where it was solved to be. */
function meetsAgain(shape: Shape, ray: Ray, distance: f64): bool {
  const tMin = ray.tMin;
  const tMax = ray.tMax;
  ray.tMin = distance * (1 - NEARBY);
  ray.tMax = distance * (1 + NEARBY);
  const isHit = intersectShape(shape, ray);
  ray.tMin = tMin;
  if (!isHit) ray.tMax = tMax;
  return isHit;
}

/** Möller and Trumbore's solution, with no test: the rasteriser has already decided that the ray meets it. */
function meetTriangle(triangle: Triangle, ray: Ray, distance: f64): void {
  const toB = triangle.corner(1).minus(triangle.corner(0));
  const toC = triangle.corner(2).minus(triangle.corner(0));
  const fromA = ray.origin.minus(triangle.corner(0));
  const acrossC = ray.direction.cross(toC);
  const acrossB = fromA.cross(toB);
  const facing = toB.dot(acrossC);
  const inverse = facing === 0 ? 0 : 1 / facing;
  ray.u = fromA.dot(acrossC) * inverse;
  ray.v = ray.direction.dot(acrossB) * inverse;
  ray.endAt(facing === 0 ? distance : toC.dot(acrossB) * inverse, facing < 0);
}
