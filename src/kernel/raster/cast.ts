import { vec3At } from '../math/vec3';
import { markScratch, releaseScratch } from '../memory/scratch';
import { createRay } from '../ray';
import { describeHit } from '../shading/hit';
import { intersectShape } from '../shapes/dispatch';
import { Shape } from '../shapes/shape';

/**
 * How far along a line a shape is next met, or infinity. `vectors` holds the line's start and its unit direction, and
 * after them is left the normal of the shape's front there.
 */
export function castAt(shape: usize, vectors: usize, tMin: f64, tMax: f64): f64 {
  const mark = markScratch();
  const ray = createRay(vec3At(vectors, 0), vec3At(vectors, 1), tMin);
  ray.tMax = tMax;
  const isHit = intersectShape(changetype<Shape>(shape), ray);
  if (isHit) vec3At(vectors, 2).copy(describeHit(changetype<Shape>(shape), ray).geometricNormal);
  releaseScratch(mark);
  return isHit ? ray.tMax : Infinity;
}
