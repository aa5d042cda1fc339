import { Vec3 } from '../math/vec3';
import { Ray } from '../ray';
import { Cone, Wall } from './cone';

/** What a hit leaves in `ray.u` on the wall. On an end it leaves that end's direction along the axis. */
const WALL: f64 = 0;

/** A cone or cylinder that is closed at both ends. */
@unmanaged
export class CappedCone extends Cone {
  intersectClosed(ray: Ray): bool {
    const wall = this.meetWall(ray);
    if (wall === Wall.PassedOutside) return false;
    const isOnWall = wall === Wall.Hit;
    if (isOnWall) ray.u = WALL;
    const x = ray.originX - this.middleX;
    const y = ray.originY - this.middleY;
    const z = ray.originZ - this.middleZ;
    const height = x * this.axisX + y * this.axisY + z * this.axisZ;
    const climb = ray.direction.dot(this.axis);
    const inverseClimb = 1 / climb;
    let side = copysign<f64>(1, -climb);
    for (let end = 0; end < 2; end++, side = -side) {
      const level = side * this.halfLength;
      const t = (level - height) * inverseClimb;
      if (!ray.spans(t)) continue;
      const outX = x + t * ray.directionX - level * this.axisX;
      const outY = y + t * ray.directionY - level * this.axisY;
      const outZ = z + t * ray.directionZ - level * this.axisZ;
      const radius = this.middleRadius + this.taper * level;
      if (outX * outX + outY * outY + outZ * outZ <= radius * radius && ray.tryEndAt(this, t, end === 1)) {
        ray.u = side;
        return true;
      }
    }
    return isOnWall;
  }

  normalOf(point: Vec3, ray: Ray): Vec3 {
    return ray.u === WALL ? this.normalAt(point) : this.axis.times(ray.u);
  }
}
