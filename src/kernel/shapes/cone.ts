import { addToGroup } from '../bvh/group';
import { Vec3, vec3, vec3In } from '../math/vec3';
import { markScratch, releaseScratch } from '../memory/scratch';
import { Ray } from '../ray';
import { Faces } from '../shared/kinds';
import { createShape, Shape, ShapeKind } from './shape';

const NEARLY_PARALLEL = 1e-6;

export enum Wall {
  Hit,
  Missed,
  /** The ray's whole line is outside the wall, however far that is carried on. */
  PassedOutside,
}

/** A cone or cylinder with open ends. */
@unmanaged
export class Cone extends Shape {
  middleX: f64 = 0;
  middleY: f64 = 0;
  middleZ: f64 = 0;
  axisX: f64 = 0;
  axisY: f64 = 0;
  axisZ: f64 = 0;
  halfLength: f64 = 0;
  middleRadius: f64 = 0;
  /** The radius gained for each unit along the axis. */
  taper: f64 = 0;

  @inline get middle(): Vec3 {
    return vec3In(this, offsetof<Cone>('middleX'));
  }

  @inline get axis(): Vec3 {
    return vec3In(this, offsetof<Cone>('axisX'));
  }

  @inline intersect(ray: Ray): bool {
    return this.meetWall(ray) === Wall.Hit;
  }

  @inline protected meetWall(ray: Ray): Wall {
    // Solve from the ray's closest approach to the middle, so that a distant origin costs no digits.
    let x = ray.originX - this.middleX;
    let y = ray.originY - this.middleY;
    let z = ray.originZ - this.middleZ;
    const tClosest = -(x * ray.directionX + y * ray.directionY + z * ray.directionZ);
    x += tClosest * ray.directionX;
    y += tClosest * ray.directionY;
    z += tClosest * ray.directionZ;

    const height = x * this.axisX + y * this.axisY + z * this.axisZ;
    const climb = ray.direction.dot(this.axis);
    const radius = this.middleRadius + this.taper * height;
    const widening = this.taper * climb;

    // The squared distance from the axis, less the squared radius, is a·s² − 2b·s + c.
    const a = 1 - climb * climb - widening * widening;
    const b = height * climb + radius * widening;
    const c = x * x + y * y + z * z - height * height - radius * radius;
    const discriminant = b * b - a * c;
    if (discriminant <= 0) return a > NEARLY_PARALLEL ? Wall.PassedOutside : Wall.Missed;

    // This pair of quotients stays exact as the ray turns parallel to the wall and `a` vanishes.
    const q = b + copysign(sqrt(discriminant), b);
    const entry = q > 0 ? c / q : q / a;
    const exit = q > 0 ? q / a : c / q;
    const faces = ray.facesOf(this);
    let outcome = Wall.Missed;
    if (
      faces & Faces.Front &&
      abs(height + entry * climb) <= this.halfLength &&
      ray.spans(tClosest + entry)
    ) {
      ray.endAt(tClosest + entry, false);
      outcome = Wall.Hit;
    }
    if (faces & Faces.Back && abs(height + exit * climb) <= this.halfLength && ray.spans(tClosest + exit)) {
      ray.endAt(tClosest + exit, true);
      outcome = Wall.Hit;
    }
    return outcome;
  }

  /** As if its ends were closed. */
  contains(point: Vec3): bool {
    const offset = point.minus(this.middle);
    const height = offset.dot(this.axis);
    const radius = this.middleRadius + this.taper * height;
    return abs(height) <= this.halfLength && offset.dot(offset) - height * height <= radius * radius;
  }

  normalAt(point: Vec3): Vec3 {
    const offset = point.minus(this.middle);
    const outward = offset.plusScaled(this.axis, -offset.dot(this.axis));
    if (outward.dot(outward) === 0) return this.axis.times(copysign(1, -this.taper));
    // The wall's own radius at this height spares a square root.
    const radius = this.middleRadius + this.taper * offset.dot(this.axis);
    return outward.plusScaled(this.axis, -this.taper * radius).unit();
  }
}

/** How far a unit circle round an axis reaches along x, y and z. */
export function circleReach(axis: Vec3): Vec3 {
  return vec3(Math.hypot(axis.y, axis.z), Math.hypot(axis.z, axis.x), Math.hypot(axis.x, axis.y));
}

export function addCone(
  material: usize,
  faces: Faces,
  baseX: f64,
  baseY: f64,
  baseZ: f64,
  baseRadius: f64,
  apexX: f64,
  apexY: f64,
  apexZ: f64,
  apexRadius: f64,
  isCapped: bool,
): void {
  const mark = markScratch();
  const base = vec3(baseX, baseY, baseZ);
  const apex = vec3(apexX, apexY, apexZ);
  const length = apex.minus(base).length();
  if (length > 0 && baseRadius + apexRadius > 0) {
    const cone = createShape<Cone>(isCapped ? ShapeKind.CappedCone : ShapeKind.Cone, material, faces);
    cone.middle.copy(base.plus(apex).times(0.5));
    const axis = cone.axis.copy(apex.minus(base).unit());
    cone.halfLength = length / 2;
    cone.middleRadius = (baseRadius + apexRadius) / 2;
    cone.taper = (apexRadius - baseRadius) / length;

    const reach = circleReach(axis);
    addToGroup(
      cone,
      f32x4.pmin(
        base.plusScaled(reach, -baseRadius).toFloats(),
        apex.plusScaled(reach, -apexRadius).toFloats(),
      ),
      f32x4.pmax(
        base.plusScaled(reach, baseRadius).toFloats(),
        apex.plusScaled(reach, apexRadius).toFloats(),
      ),
    );
  }
  releaseScratch(mark);
}
