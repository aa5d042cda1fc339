// Questions that a reader asks about shapes, before there is a scene.

import { containsPoint } from '../bvh/containment';
import { Group } from '../bvh/group';
import { nearestHit } from '../bvh/nearest-hit';
import { vec3, vec3At } from '../math/vec3';
import { markScratch, releaseScratch } from '../memory/scratch';
import { createRay } from '../ray';
import { describeHit } from '../shading/hit';

export function isPointInGroup(group: usize, x: f64, y: f64, z: f64): bool {
  const mark = markScratch();
  const isInside = containsPoint(changetype<Group>(group), vec3(x, y, z));
  releaseScratch(mark);
  return isInside;
}

/** The distance to a hit, or infinity. `vectors` holds an origin and a direction, which become its point and normal. */
export function traceGroup(group: usize, vectors: usize, tMin: f64): f64 {
  const mark = markScratch();
  const ray = createRay(vec3At(vectors, 0), vec3At(vectors, 1).unit(), tMin);
  const shape = nearestHit(changetype<Group>(group).root, ray);
  if (shape !== null) {
    const hit = describeHit(shape, ray);
    vec3At(vectors, 0).copy(hit.point);
    vec3At(vectors, 1).copy(hit.smoothNormal);
  }
  releaseScratch(mark);
  return shape === null ? Infinity : ray.tMax;
}
