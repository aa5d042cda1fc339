import { addToGroup } from '../bvh/group';
import { lesser } from '../math/scalar';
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
    stretch.keepInSlab(ray.originX, ray.directionX, this.minX, this.maxX);
    stretch.keepInSlab(ray.originY, ray.directionY, this.minY, this.maxY);
    stretch.keepInSlab(ray.originZ, ray.directionZ, this.minZ, this.maxZ);
  }

  contains(p: Vec3): bool {
    const isLevel = p.y >= this.minY && p.y <= this.maxY;
    return isLevel && p.x >= this.minX && p.x <= this.maxX && p.z >= this.minZ && p.z <= this.maxZ;
  }

  /** That of the nearest face. */
  normalAt(point: Vec3): Vec3 {
    const x = lesser(abs(point.x - this.minX), abs(point.x - this.maxX));
    const y = lesser(abs(point.y - this.minY), abs(point.y - this.maxY));
    const z = lesser(abs(point.z - this.minZ), abs(point.z - this.maxZ));
    if (x <= y && x <= z) return vec3(sideOf(point.x, this.minX, this.maxX), 0, 0);
    if (y <= z) return vec3(0, sideOf(point.y, this.minY, this.maxY), 0);
    return vec3(0, 0, sideOf(point.z, this.minZ, this.maxZ));
  }
}

function sideOf(value: f64, low: f64, high: f64): f64 {
  return value - low < high - value ? -1 : 1;
}

/** `corners` holds the least corner and the greatest. */
export function addBox(material: usize, faces: Faces, corners: usize): void {
  const box = createShape<Box>(ShapeKind.Box, material, faces);
  addToGroup(box, box.min.copy(vec3At(corners, 0)).toFloats(), box.max.copy(vec3At(corners, 1)).toFloats());
}
