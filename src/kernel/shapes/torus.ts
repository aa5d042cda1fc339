import { addToGroup } from '../bvh/group';
import { Vec3, vec3, vec3In } from '../math/vec3';
import { borrow, markScratch, releaseScratch } from '../memory/scratch';
import { Ray } from '../ray';
import { Faces } from '../shared/kinds';
import { circleReach } from './cone';
import { Quartic } from './implicit';
import { createShape, Shape, ShapeKind } from './shape';
import { wholeLine } from './stretch';

@unmanaged
export class Torus extends Shape {
  centerX: f64 = 0;
  centerY: f64 = 0;
  centerZ: f64 = 0;
  axisX: f64 = 0;
  axisY: f64 = 0;
  axisZ: f64 = 0;
  ringRadius: f64 = 0;
  tubeRadius: f64 = 0;

  @inline get center(): Vec3 {
    return vec3In(this, offsetof<Torus>('centerX'));
  }

  @inline get axis(): Vec3 {
    return vec3In(this, offsetof<Torus>('axisX'));
  }

  intersect(ray: Ray): bool {
    const mark = markScratch();
    // Solving from the ray's closest approach keeps the coefficients as small as the torus.
    const tClosest = this.center.minus(ray.origin).dot(ray.direction);
    const closest = ray.at(tClosest).minus(this.center);
    const missSquared = closest.dot(closest);
    const bound = 1.001 * (this.ringRadius + this.tubeRadius);
    const height = closest.dot(this.axis);
    const climb = ray.direction.dot(this.axis);
    const near = wholeLine();
    near.end = sqrt(bound * bound - missSquared);
    near.start = -near.end;
    near.keepInSlab(height, climb, -1.001 * this.tubeRadius, 1.001 * this.tubeRadius);
    let isHit: bool = near.start < near.end;
    if (isHit) {
      // (|p|² + R² − r²)² − 4R²·(|p|² − height²)
      const ringSquared = this.ringRadius * this.ringRadius;
      const quartic = borrow<Quartic>().setConstant(-4 * ringSquared * (missSquared - height * height));
      quartic.linear = 8 * ringSquared * height * climb;
      quartic.square = -4 * ringSquared * (1 - climb * climb);
      quartic.addSquared(1, 1, 0, missSquared + ringSquared - this.tubeRadius * this.tubeRadius);
      isHit = quartic.intersect(this, ray, tClosest, near.start, near.end);
    }
    releaseScratch(mark);
    return isHit;
  }

  contains(point: Vec3): bool {
    const offset = point.minus(this.center);
    const height = offset.dot(this.axis);
    const outward = offset.plusScaled(this.axis, -height).length() - this.ringRadius;
    return outward * outward + height * height <= this.tubeRadius * this.tubeRadius;
  }

  normalAt(point: Vec3): Vec3 {
    const offset = point.minus(this.center);
    const outward = offset.plusScaled(this.axis, -offset.dot(this.axis));
    const spread = offset.dot(offset) + this.ringRadius * this.ringRadius - this.tubeRadius * this.tubeRadius;
    return offset
      .times(spread)
      .plusScaled(outward, -2 * this.ringRadius * this.ringRadius)
      .unit();
  }
}

export function addTorus(
  material: usize,
  faces: Faces,
  x: f64,
  y: f64,
  z: f64,
  axisX: f64,
  axisY: f64,
  axisZ: f64,
  ringRadius: f64,
  tubeRadius: f64,
): void {
  const mark = markScratch();
  const torus = createShape<Torus>(ShapeKind.Torus, material, faces);
  torus.center.set(x, y, z);
  torus.axis.setUnit(axisX, axisY, axisZ);
  torus.ringRadius = ringRadius;
  torus.tubeRadius = tubeRadius;
  // A tube that overlaps itself has a second surface within it.
  torus.isSealed = tubeRadius <= ringRadius;
  const reach = vec3(tubeRadius, tubeRadius, tubeRadius).plusScaled(circleReach(torus.axis), ringRadius);
  addToGroup(torus, torus.center.minus(reach).toFloats(), torus.center.plus(reach).toFloats());
  releaseScratch(mark);
}
