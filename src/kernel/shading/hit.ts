import { nearestHit } from '../bvh/nearest-hit';
import { Node } from '../bvh/node';
import { count } from '../counters';
import { greater } from '../math/scalar';
import { Transform } from '../math/transform';
import { Vec3 } from '../math/vec3';
import { borrow } from '../memory/scratch';
import { isRasterizing, sightedShape } from '../raster/sight';
import { Ray, startRay } from '../ray';
import { geometricNormal, smoothNormal } from '../shapes/dispatch';
import { Instance } from '../shapes/instance';
import { Shape, ShapeKind } from '../shapes/shape';
import { Counter } from '../shared/kinds';
import { world } from '../world';
import { Material } from './material';
import { Surface } from './surface';

/** A hit point is uncertain by about 1e-16 of the numbers that made it. This leaves room for grazing rays. */
const RELATIVE_CLEARANCE = 1e-10;

/** Where a ray met a shape. */
@unmanaged
export class Hit {
  /** The outermost shape, and the innermost. They differ only where there are instances. */
  shape!: Shape;
  leaf!: Shape;
  surface!: Surface;
  point!: Vec3;
  /** The ray that arrived, with its trail, and its direction. */
  ray!: Ray;
  incoming!: Vec3;
  /** Of the shape's front, whichever side was met. */
  geometricNormal!: Vec3;
  smoothNormal!: Vec3;
  /** Null if the leaf's own space is the world's. */
  ownFromWorld: Transform | null = null;
  ownPoint!: Vec3;
  /** The smooth normal in the leaf's own space. */
  ownNormal!: Vec3;
  u: f64 = 0;
  v: f64 = 0;
  /** The eye ray's hit has depth 1. */
  depth: i32 = 0;
  /** How far a ray from here must go before its hits count. */
  clearance: f64 = 0;

  /** For the shading models that use this kind. */
  @inline get material(): Material {
    return changetype<Material>(this.surface);
  }

  turnInsideOut(): void {
    this.geometricNormal = this.geometricNormal.times(-1);
    this.smoothNormal = this.smoothNormal.times(-1);
    this.ownNormal = this.ownNormal.times(-1);
  }

  normalToWorld(normal: Vec3): Vec3 {
    const ownFromWorld = this.ownFromWorld;
    return ownFromWorld === null ? normal : ownFromWorld.normalBack(normal);
  }

  /** How long a unit vector of the world is in the leaf's own space. */
  ownLengthOf(direction: Vec3): f64 {
    const ownFromWorld = this.ownFromWorld;
    return ownFromWorld === null ? 1 : ownFromWorld.direction(direction).length();
  }

  @inline get isOnFront(): bool {
    return this.geometricNormal.dot(this.incoming) < 0;
  }

  /** The smooth normal, on the side that the ray has met. */
  @inline get nearNormal(): Vec3 {
    return this.isOnFront ? this.smoothNormal : this.smoothNormal.times(-1);
  }

  /** The normal itself if it faces the ray, and otherwise its opposite. */
  @inline facing(normal: Vec3): Vec3 {
    return normal.dot(this.incoming) > 0 ? normal.times(-1) : normal;
  }

  @inline spawn(direction: Vec3): Ray {
    const ray = this.startRay();
    ray.direction.copy(direction);
    ray.skipped = this.shapeBehind(direction);
    return ray;
  }

  @inline startRay(): Ray {
    return startRay(this.point, this.clearance);
  }

  /** This shape, if a ray that leaves it this way cannot meet it again. */
  @inline shapeBehind(direction: Vec3): Shape | null {
    return this.shape.isFlat || (this.shape.isConvex && this.geometricNormal.dot(direction) > 0)
      ? this.shape
      : null;
  }
}

export function findHit(tree: Node, ray: Ray, depth: i32): Hit | null {
  const shape = isRasterizing() ? sightedShape(ray) : nearestHit(tree, ray);
  if (shape === null) return null;
  if (depth === 1) count(Counter.EyeHits);
  const hit = inline.always(describeHit(shape, ray));
  const point = hit.point;
  const magnitude = abs(point.x) + abs(point.y) + abs(point.z) + ray.tMax;
  hit.depth = depth;
  hit.clearance = greater(world.shading.nearestHit, RELATIVE_CLEARANCE * magnitude);
  return hit;
}

/** All but the depth and the clearance of the hit at which a ray ends. */
export function describeHit(shape: Shape, ray: Ray): Hit {
  const hit = borrow<Hit>();
  const point = ray.at(ray.tMax);
  const leaf = ray.leafIn(shape);
  const ownFromWorld = shape.isCompound ? transformToStep(shape, ray, 0) : null;
  const ownPoint = ownFromWorld === null ? point : ownFromWorld.point(point);
  const normal = inline.always(geometricNormal(leaf, ownPoint, ray));
  const smooth = inline.always(smoothNormal(leaf, ray, normal));
  hit.shape = shape;
  hit.leaf = leaf;
  hit.surface = ray.surfaceIn(shape);
  hit.point = point;
  hit.incoming = ray.direction;
  hit.ownFromWorld = ownFromWorld;
  hit.ownPoint = ownPoint;
  hit.ownNormal = smooth;
  hit.geometricNormal = ownFromWorld === null ? normal : ownFromWorld.normalBack(normal);
  if (ownFromWorld === null) hit.smoothNormal = smooth;
  else hit.smoothNormal = smooth === normal ? hit.geometricNormal : ownFromWorld.normalBack(smooth);
  // The wall of a hollow that a difference has cut faces the other way.
  if (shape.isCompound && hit.isOnFront === ray.isExit) hit.turnInsideOut();
  hit.ray = ray;
  hit.u = ray.u;
  hit.v = ray.v;
  return hit;
}

/** To the space of the list that holds the shape whose surface was hit. Null if that is the world's. */
export function materialFromWorld(hit: Hit): Transform | null {
  if (hit.ownFromWorld === null || hit.leaf.surface !== null) return hit.ownFromWorld;
  let bearer = 1;
  while (bearer < hit.ray.trailLength && hit.ray.trail(bearer).surface === null) bearer++;
  return transformToStep(hit.shape, hit.ray, bearer);
}

/** To the space of the list that holds a step of the trail. Null if there is no instance on the way. */
function transformToStep(shape: Shape, ray: Ray, target: i32): Transform | null {
  let transform: Transform | null = null;
  for (let step = ray.trailLength; step > target; step--) {
    const holder = step === ray.trailLength ? shape : ray.trail(step);
    if (<ShapeKind>holder.kind !== ShapeKind.Instance) continue;
    const objectFromWorld = changetype<Instance>(holder).objectFromWorld;
    transform = transform === null ? objectFromWorld : objectFromWorld.after(transform);
  }
  return transform;
}

/** Snell's law. `normal` faces against `direction`; `indexRatio` is the old index over the new. Null if none passes. */
export function refracted(direction: Vec3, normal: Vec3, indexRatio: f64): Vec3 | null {
  if (isRasterizing()) return direction;
  const alongSurface = direction.plusScaled(normal, -direction.dot(normal)).times(indexRatio);
  const sineSquared = alongSurface.dot(alongSurface);
  return sineSquared < 1 ? alongSurface.plusScaled(normal, -sqrt(1 - sineSquared)) : null;
}
