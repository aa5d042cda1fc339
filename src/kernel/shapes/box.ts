import { addToGroup } from '../bvh/group';
import { Vec3, vec3, vec3At, vec3In } from '../math/vec3';
import { FARTHEST_HIT, Ray } from '../ray';
import { Faces } from '../shared/kinds';
import { createShape, Shape, ShapeKind } from './shape';

@unmanaged
export class Box extends Shape {
  minX: f64 = 0;
  minY: f64 = 0;
  minZ: f64 = 0;
  maxX: f64 = 0;
  maxY: f64 = 0;
  maxZ: f64 = 0;

  @inline get min(): Vec3 {
    return vec3In(this, offsetof<Box>('minX'));
  }

  @inline get max(): Vec3 {
    return vec3In(this, offsetof<Box>('maxX'));
  }

  intersect(ray: Ray): bool {
    let entry = -FARTHEST_HIT;
    let exit = FARTHEST_HIT;
    for (let axis: usize = 0; axis < 3; axis++) {
      const inverse = 1 / ray.direction.along(axis);
      const toMin = (this.min.along(axis) - ray.origin.along(axis)) * inverse;
      const toMax = (this.max.along(axis) - ray.origin.along(axis)) * inverse;
      // A ray in the plane of a face gives NaN, which changes neither.
      const near = inverse < 0 ? toMax : toMin;
      const far = inverse < 0 ? toMin : toMax;
      if (near > entry) entry = near;
      if (far < exit) exit = far;
    }
    return entry <= exit && (ray.tryEndAt(this, entry, false) || ray.tryEndAt(this, exit, true));
  }

  /** That of the nearest face. */
  normalAt(point: Vec3): Vec3 {
    let nearest: f64 = Infinity;
    let normal = point;
    for (let axis: usize = 0; axis < 3; axis++) {
      const fromMin = abs(point.along(axis) - this.min.along(axis));
      const fromMax = abs(point.along(axis) - this.max.along(axis));
      const side = fromMin < fromMax ? -1.0 : 1.0;
      const distance = side < 0 ? fromMin : fromMax;
      if (distance >= nearest) continue;
      nearest = distance;
      normal = vec3(axis === 0 ? side : 0, axis === 1 ? side : 0, axis === 2 ? side : 0);
    }
    return normal;
  }
}

/** `corners` holds the least corner and the greatest. */
export function addBox(material: usize, faces: Faces, corners: usize): void {
  const box = createShape<Box>(ShapeKind.Box, material, faces);
  addToGroup(box, box.min.copy(vec3At(corners, 0)).toFloats(), box.max.copy(vec3At(corners, 1)).toFloats());
}
