import { nearestHit } from '../bvh/nearest-hit';
import { Node } from '../bvh/node';
import { count } from '../counters';
import { greater } from '../math/scalar';
import { Vec3 } from '../math/vec3';
import { borrow } from '../memory/scratch';
import { Ray } from '../ray';
import { geometricNormal, smoothNormal } from '../shapes/dispatch';
import { Shape } from '../shapes/shape';
import { Counter } from '../shared/kinds';
import { world } from '../world';

/** A hit point is uncertain by about 1e-16 of the numbers that made it. This leaves room for grazing rays. */
const RELATIVE_CLEARANCE = 1e-10;

/** Where a ray met a shape. */
@unmanaged
export class Hit {
  shape!: Shape;
  point!: Vec3;
  /** The direction of the ray that arrived. */
  incoming!: Vec3;
  /** Of the shape's front, whichever side was met. */
  geometricNormal!: Vec3;
  smoothNormal!: Vec3;
  /** The eye ray's hit has depth 1. */
  depth: i32 = 0;
  /** How far a ray from here must go before its hits count. */
  clearance: f64 = 0;

  @inline get isOnFront(): bool {
    return this.geometricNormal.dot(this.incoming) < 0;
  }

  @inline spawn(direction: Vec3): Ray {
    const ray = this.startRay();
    ray.direction.copy(direction);
    ray.skipped = this.shapeBehind(direction);
    return ray;
  }

  @inline startRay(): Ray {
    return borrow<Ray>().startAt(this.point, this.clearance);
  }

  /** This shape, if a ray that leaves it this way cannot meet it again. Every curved shape is convex. */
  @inline shapeBehind(direction: Vec3): Shape | null {
    return this.shape.isFlat || this.geometricNormal.dot(direction) > 0 ? this.shape : null;
  }
}

export function findHit(tree: Node, ray: Ray, depth: i32): Hit | null {
  const shape = nearestHit(tree, ray);
  if (shape === null) return null;
  if (depth === 1) count(Counter.EyeHits);

  const hit = borrow<Hit>();
  const point = ray.at(ray.tMax);
  const normal = inline.always(geometricNormal(shape, point));
  hit.shape = shape;
  hit.point = point;
  hit.incoming = ray.direction;
  hit.geometricNormal = normal;
  hit.smoothNormal = inline.always(smoothNormal(shape, ray, normal));
  hit.depth = depth;
  const magnitude = abs(point.x) + abs(point.y) + abs(point.z) + ray.tMax;
  hit.clearance = greater(world.shading.nearestHit, RELATIVE_CLEARANCE * magnitude);
  return hit;
}

/** Snell's law. `normal` faces against `direction`; `indexRatio` is the old index over the new. Null if none passes. */
export function refracted(direction: Vec3, normal: Vec3, indexRatio: f64): Vec3 | null {
  const alongSurface = direction.plusScaled(normal, -direction.dot(normal)).times(indexRatio);
  const sineSquared = alongSurface.dot(alongSurface);
  return sineSquared < 1 ? alongSurface.plusScaled(normal, -sqrt(1 - sineSquared)) : null;
}
