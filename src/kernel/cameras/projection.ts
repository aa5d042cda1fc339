import { Vec3, vec3 } from '../math/vec3';
import { create } from '../memory/arena';
import { Ray } from '../ray';
import { Curve } from '../shared/air-kinds';
import { world } from '../world';
import { Camera } from './camera';

/** See `Projection` in the scene model. */
@unmanaged
export class Projection {
  curve: Curve = Curve.Fisheye;
  spanX: f64 = 0;
  spanY: f64 = 0;
  limit: f64 = 0;

  /** `across` and `upward` are in halves of the picture. The direction is not made a unit vector. */
  aim(ray: Ray, camera: Camera, across: f64, upward: f64): void {
    const x = across * this.spanX;
    const y = upward * this.spanY;
    const weights = this.weightsAt(x, y);
    if (this.isBlankAt(x, y, weights)) ray.tMax = -1;
    if (camera.isParallel && this.curve === Curve.UprightCylinder) {
      ray.origin.copy(ray.origin.plusScaled(camera.up, y));
      weights.y = 0;
    } else if (camera.isParallel) {
      ray.origin.copy(ray.origin.plusScaled(camera.right, x));
      weights.x = 0;
    }
    ray.direction.copy(
      camera.right.times(weights.x).plusScaled(camera.up, weights.y).plusScaled(camera.forward, weights.z),
    );
  }

  /** Where a camera's ripple is looked up. */
  chartAt(across: f64, upward: f64): Vec3 {
    const x = across * this.spanX;
    const y = upward * this.spanY;
    if (!this.isDisc) return vec3(this.curve === Curve.Panorama ? Math.PI / 2 - x : x, y, 0);
    const around = Math.atan2(y, x);
    return vec3(around < -Math.PI / 2 ? around + 2 * Math.PI : around, this.angleAt(sqrt(x * x + y * y)), 0);
  }

  private get isDisc(): bool {
    return this.curve === Curve.Fisheye || this.curve === Curve.Dome;
  }

  private isBlankAt(x: f64, y: f64, weights: Vec3): bool {
    if (!this.isDisc) return abs(y) > this.limit;
    // A dome's screen ends 45° below its axis.
    return x * x + y * y > this.limit * this.limit || (this.curve === Curve.Dome && weights.y < -weights.z);
  }

  /** How much of right, up and forward a ray has. */
  private weightsAt(x: f64, y: f64): Vec3 {
    if (this.isDisc) {
      const radius = sqrt(x * x + y * y);
      const angle = this.angleAt(radius);
      const outward = radius > 0 ? sine(angle) / radius : 0;
      return vec3(x * outward, y * outward, cosine(angle));
    }
    switch (this.curve) {
      case Curve.Wide:
        return vec3(sine(x), sine(y), cosine(x) * cosine(y));
      case Curve.Panorama:
        return vec3(sine(x), sine(y) / abs(cosine(y)), cosine(x));
      case Curve.Sphere:
        return vec3(sine(x) * cosine(y), sine(y), cosine(x) * cosine(y));
      case Curve.UprightCylinder:
        return vec3(sine(x), y, cosine(x));
      default:
        return vec3(x, sine(y), cosine(y));
    }
  }

  /** A dome's is the Omnimax lens, as fitted in Max, "Computer Graphics Distortion for IMAX and OMNIMAX", 1983. */
  private angleAt(radius: f64): f64 {
    if (this.curve === Curve.Fisheye) return radius;
    const square = radius * radius;
    return radius * (1.411269 + square * (0.25674 * square - 0.09439));
  }
}

function sine(angle: f64): f64 {
  return Mathf.sin(<f32>angle);
}

function cosine(angle: f64): f64 {
  return Mathf.cos(<f32>angle);
}

export function setProjection(curve: Curve, spanX: f64, spanY: f64, limit: f64): void {
  const projection = create<Projection>();
  projection.curve = curve;
  projection.spanX = spanX;
  projection.spanY = spanY;
  projection.limit = limit;
  world.camera.projection = projection;
  world.camera.isPinhole = false;
}
