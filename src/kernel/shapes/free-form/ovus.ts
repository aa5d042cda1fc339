import { Vec3, vec3 } from '../../math/vec3';
import { markScratch, releaseScratch } from '../../memory/scratch';
import { turnsOf } from '../../patterns/curves';
import { Ray } from '../../ray';
import { Faces } from '../../shared/kinds';
import { addInBox, Intricate } from '../intricate';
import { wholeLine } from '../stretch';
import { intersectConvex } from './convex';

/** An egg. See `Ovus` and `Flank` in the scene model. */
@unmanaged
export class Ovus extends Intricate {
  bottomRadius: f64 = 0;
  topRadius: f64 = 0;
  flankRadius: f64 = 0;
  flankSetback: f64 = 0;
  flankHeight: f64 = 0;

  intersect(ray: Ray): bool {
    const mark = markScratch();
    const run = wholeLine().keepInBall(ray, 1.001 * (this.bottomRadius + this.topRadius));
    const isHit = intersectConvex(this, ray, run);
    releaseScratch(mark);
    return isHit;
  }

  /** The distance from the surface. The lines from the flank's centre through the balls' centres divide its three parts. */
  excessAt(point: Vec3, gradient: Vec3): f64 {
    const radius = sqrt(point.x * point.x + point.z * point.z);
    const aboveTop = point.y - this.bottomRadius;
    if (point.y * this.flankSetback <= -radius * this.flankHeight)
      return distanceFrom(gradient, point.x, point.y, point.z) - this.bottomRadius;
    if (aboveTop * this.flankSetback >= radius * (this.bottomRadius - this.flankHeight))
      return distanceFrom(gradient, point.x, aboveTop, point.z) - this.topRadius;
    const widening = 1 + this.flankSetback / (radius + 1e-100);
    const x: f64 = radius > 0 ? point.x * widening : this.flankSetback;
    return distanceFrom(gradient, x, point.y - this.flankHeight, point.z * widening) - this.flankRadius;
  }

  normalAt(point: Vec3, _u: f64, _v: f64): Vec3 {
    const normal = vec3(0, 0, 0);
    this.excessAt(point, normal);
    return normal;
  }

  contains(point: Vec3): bool {
    return this.excessAt(point, vec3(0, 0, 0)) < 0;
  }

  uvAt(point: Vec3, _u: f64, _v: f64): Vec3 {
    const latitude = Math.atan2(point.y - this.topRadius / 2, sqrt(point.x * point.x + point.z * point.z));
    return vec3(turnsOf(point.x, point.z), 0.5 + latitude / Math.PI, 0);
  }
}

function distanceFrom(gradient: Vec3, x: f64, y: f64, z: f64): f64 {
  gradient.setUnit(x, y, z);
  return sqrt(x * x + y * y + z * z);
}

export function addOvus(
  material: usize,
  faces: Faces,
  box: usize,
  bottomRadius: f64,
  topRadius: f64,
  flankRadius: f64,
  flankSetback: f64,
  flankHeight: f64,
): void {
  const ovus = addInBox<Ovus>(material, faces, box);
  ovus.isSealed = true;
  ovus.bottomRadius = bottomRadius;
  ovus.topRadius = topRadius;
  ovus.flankRadius = flankRadius;
  ovus.flankSetback = flankSetback;
  ovus.flankHeight = flankHeight;
}
