import { addToGroup } from '../bvh/group';
import { Vec3, vec3, vec3At, vec3In } from '../math/vec3';
import { markScratch, releaseScratch } from '../memory/scratch';
import { Ray } from '../ray';
import { Faces } from '../shared/kinds';
import { createShape, Shape, ShapeKind } from './shape';
import { Stretch, wholeLine } from './stretch';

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
    const mark = markScratch();
    const within = wholeLine();
    this.narrow(within, ray);
    releaseScratch(mark);
    const exit = within.end;
    return (
      within.start <= exit && (ray.tryEndAt(this, within.start, false) || ray.tryEndAt(this, exit, true))
    );
  }

  /** Leaves the part of a stretch of the ray that is in the box. */
  @inline narrow(stretch: Stretch, ray: Ray): void {
    stretch.narrowBetween(ray.originX, ray.directionX, this.minX, this.maxX);
    stretch.narrowBetween(ray.originY, ray.directionY, this.minY, this.maxY);
    stretch.narrowBetween(ray.originZ, ray.directionZ, this.minZ, this.maxZ);
  }

  contains(p: Vec3): bool {
    const isLevel = p.y >= this.minY && p.y <= this.maxY;
    return isLevel && p.x >= this.minX && p.x <= this.maxX && p.z >= this.minZ && p.z <= this.maxZ;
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
