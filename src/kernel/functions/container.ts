import { greater, lesser } from '../math/scalar';
import { Vec3, vec3, vec3In } from '../math/vec3';
import { create } from '../memory/arena';
import { Ray } from '../ray';

/** The distances at which a ray's line enters and leaves something. */
@unmanaged
export class Stretch {
  entry: f64 = 0;
  exit: f64 = 0;
}

/** A box, or the sphere that fits in it. */
@unmanaged
export class Container {
  centerX: f64 = 0;
  centerY: f64 = 0;
  centerZ: f64 = 0;
  reachX: f64 = 0;
  reachY: f64 = 0;
  reachZ: f64 = 0;
  isRound: bool = false;

  @inline get center(): Vec3 {
    return vec3In(this, offsetof<Container>('centerX'));
  }

  /** Half the box's size. */
  @inline get reach(): Vec3 {
    return vec3In(this, offsetof<Container>('reachX'));
  }

  /** Cuts the stretch down to what lies inside. Returns false if nothing is left. */
  narrow(ray: Ray, stretch: Stretch): bool {
    const toCenter = this.center.minus(ray.origin);
    if (this.isRound) {
      const closest = toCenter.dot(ray.direction);
      const miss = toCenter.plusScaled(ray.direction, -closest);
      const half = sqrt(this.reachX * this.reachX - miss.dot(miss));
      stretch.entry = greater(closest - half, stretch.entry);
      stretch.exit = lesser(closest + half, stretch.exit);
      return half > 0 && stretch.entry < stretch.exit;
    }
    let entry = stretch.entry;
    let exit = stretch.exit;
    for (let axis: usize = 0; axis < 3; axis++) {
      const inverse = 1 / ray.direction.along(axis);
      const reach = copysign(this.reach.along(axis), inverse);
      entry = greater((toCenter.along(axis) - reach) * inverse, entry);
      exit = lesser((toCenter.along(axis) + reach) * inverse, exit);
    }
    stretch.entry = entry;
    stretch.exit = exit;
    return entry < exit;
  }

  contains(point: Vec3): bool {
    const offset = point.minus(this.center);
    if (this.isRound) return offset.dot(offset) <= this.reachX * this.reachX;
    return abs(offset.x) <= this.reachX && abs(offset.y) <= this.reachY && abs(offset.z) <= this.reachZ;
  }

  normalAt(point: Vec3): Vec3 {
    const offset = point.minus(this.center);
    if (this.isRound) return offset.unit();
    const axis = vec3(offset.x / this.reachX, offset.y / this.reachY, offset.z / this.reachZ).dominantAxis();
    const sign = copysign(1.0, offset.along(axis));
    return vec3(axis === 0 ? sign : 0, axis === 1 ? sign : 0, axis === 2 ? sign : 0);
  }
}

export function createContainer(
  minX: f64,
  minY: f64,
  minZ: f64,
  maxX: f64,
  maxY: f64,
  maxZ: f64,
  isRound: bool,
): usize {
  const container = create<Container>();
  container.center.set((minX + maxX) / 2, (minY + maxY) / 2, (minZ + maxZ) / 2);
  container.reach.set((maxX - minX) / 2, (maxY - minY) / 2, (maxZ - minZ) / 2);
  container.isRound = isRound;
  return changetype<usize>(container);
}
